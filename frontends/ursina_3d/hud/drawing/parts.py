"""Draws key caps, prices, bars and buttons, which several cards use."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art import defaults, emblems
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card, measure
from frontends.ursina_3d.hud.drawing.icons import LOCK, STAR, Symbol
from frontends.ursina_3d.hud.drawing.theme import (
    BAD,
    GAP,
    GO,
    GOOD,
    INK,
    LINE,
    PAPER,
    PRICE,
    SOFT,
    SUNNY,
    WELL,
)
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.mesh import Mesh, faded, mix
from td_rules.replay.results.stars import MOST_STARS

BUTTON_ROW = 44


class Style(NamedTuple):
    """A style holds all that a card's look depends on, besides what it says."""

    scale: float
    art: Art
    currency: str  # This is the main currency.
    colour_blind: bool = False

    def icon(self, meter: str = "") -> Mesh:
        return _icon(self.art, meter or self.currency, meter in ("", self.currency))


@cache
def _icon(art: Art, meter: str, main: bool) -> Mesh:
    if meter in art.icons:
        return art.icons[meter]
    return (
        emblems.heart() if meter == "lives" else emblems.coin() if main else defaults.token(meter)
    )


def cap_width(key: str) -> float:
    return max(20, round(measure(key, 11, True)) + 12) if key else 0


def key_cap(card: Card, x: float, y: float, key: str, on: Colour = PAPER) -> float:
    """Returns the x at which the cap ends."""
    if width := cap_width(key):
        light = on in (PAPER, WELL)
        rim = 1 if light else 0
        card.rounded_rect(
            Box(x, y - 10, width, 21), mix(LINE, INK, 0.12) if light else mix(on, INK, 0.35), 6
        )
        card.rounded_rect(
            Box(x + rim, y - 10 + rim, width - 2 * rim, 19 - rim),
            WHITE if light else mix(on, WHITE, 0.22),
            5,
        )
        card.text(
            x + width / 2, y - 0.5, key, 11, SOFT if light else WHITE, bold=True, align=MIDDLE
        )
    return x + width


def _amount(button: Button) -> str:
    return f"{-button.price:+}" if button.price < 0 else str(button.price)


def price_width(button: Button) -> float:
    if button.hindrance and not button.lock:
        return measure(button.hindrance, 12, True)
    return measure(_amount(button), 15, True) + 20 if button.price else 0


def price(card: Card, style: Style, right: float, y: float, button: Button) -> None:
    """A price that is too high is struck through, so colour is not the only sign."""
    if button.hindrance and not button.lock:
        card.text(right, y, button.hindrance, 12, SOFT, bold=True, align=RIGHT)
    elif button.price:
        ink = BAD if button.dear else GOOD if button.price < 0 else PRICE
        ink = ink if button.allowed or button.dear else SOFT
        left = right - price_width(button)
        card.icon(left + 8, y, style.icon(button.currency), 16)
        card.text(right, y, _amount(button), 15, ink, bold=True, align=RIGHT)
        if button.dear:
            card.rounded_rect(Box(left + 18, y, right - left - 17, 1), faded(BAD, 0.8), 0)


def stars(card: Card, x: float, y: float, count: int, size: float, empty: Colour = LINE) -> None:
    """They are centred on (x, y). A missing one is smaller, so colour is not the only sign."""
    for n in range(MOST_STARS):
        middle = x + (n - 1) * size * 1.1
        if n < count:
            card.symbol(middle, y, STAR, size * 1.14, PRICE)
            card.symbol(middle, y, STAR, size * 0.9, SUNNY)
        else:
            card.symbol(middle, y, STAR, size * 0.72, empty)


def bar(card: Card, box: Box, share: float, colour: Colour, track: Colour = LINE) -> None:
    card.rounded_rect(box, track, box.height / 2)
    if share > 0:
        card.rounded_rect(
            box._replace(width=max(box.height, box.width * share)), colour, box.height / 2
        )


@lru_cache(maxsize=48)
def pill(
    style: Style,
    button: Button,
    fill: Colour = PAPER,
    height: int = 40,
    symbol: Symbol = (),
    symbol_colour: Colour | None = None,
) -> Card:
    """A pill is a button that is as wide as what it says."""
    symbol = symbol or (LOCK if button.lock else ())
    size, pad = (18, 26) if height > 44 else (14, 14)
    parts = (
        15 if symbol else 0,
        measure(button.label, size, True),
        price_width(button),
        cap_width(button.key),
    )
    width = 2 * pad + sum(part + GAP for part in parts if part) - GAP
    card, x, y = Card(style.scale, width, height, fill, height / 2), float(pad), height / 2
    ink = WHITE if fill not in (PAPER, WELL) else INK if button.allowed else mix(SOFT, PAPER, 0.3)
    if symbol:
        card.symbol(x + 7, y, symbol, 15, symbol_colour or ink)
        x += 15 + GAP
    if button.label:
        x = card.text(x, y, button.label, size, ink, bold=True) + GAP
    if button.price:
        price(card, style, x + price_width(button), y, button)
        x += price_width(button) + GAP
    key_cap(card, x, y, button.key, fill)
    return card.clickable(button.action)


def rows_under(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """The buttons after the first stand in one row, or in two if they are many."""
    others = buttons[1:]
    rows = (
        [others] if len(others) <= 3 else [others[: len(others) // 2], others[len(others) // 2 :]]
    )
    return [row for row in rows if row]


def button_stack(layout: Layout, style: Style, buttons: Sequence[Button], card: Box) -> None:
    """At the foot of a card stands the button to press, and under it the others."""
    middle, foot = card.x + card.width / 2, card.bottom - 20
    for row in rows_under(buttons)[::-1]:
        pills = [pill(style, button, WELL, 36) for button in row]
        x = middle - (sum(each.width + GAP for each in pills) - GAP) / 2
        for each in pills:
            x = layout.put(each, x, foot, down=BOTTOM).right + GAP
        foot -= BUTTON_ROW
    layout.put(pill(style, buttons[0], GO, 52), middle, foot - GAP, MIDDLE, BOTTOM)
