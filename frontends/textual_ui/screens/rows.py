"""The side panel and the bottom panel are both made of these rows of text."""

import re

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import (
    ALLOWED,
    CORAL,
    GOLD,
    MINT,
    MIST,
    NIGHT,
    PAPER,
    WHITE,
)
from frontends.common.presenters.selection import Selection
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.labels import pips
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Span, width_of
from frontends.textual_ui.screens.parts import key_cap
from frontends.textual_ui.text_cells import crop, text_width
from td_rules.plans import Delta

type Row = list[Span]

NARROW = 24  # A row with less room than this leaves out what it can.


def spread(left: Row, right: Row, width: int, filler: Span | None = None) -> Row:
    gap = " " * max(1, width - width_of(left) - width_of(right))
    return [*left, filler._replace(text=gap) if filler else Span(gap), *right]


def title(selection: Selection, art: Art) -> tuple[Row, Row]:
    """Gives the selection's name, and its tier."""
    ink = art.piece(selection.kind).on_dark if selection.kind else PAPER
    tier = [
        Span(f"tier {selection.tier + 1} ", MIST),
        Span(pips(selection.tier, selection.tiers), ink),
    ]
    return [Span(selection.title, ink, flags=BOLD)], tier if selection.tiers > 1 else []


def value(stat: Delta, selection: Selection) -> Row:
    if stat.before in ("", stat.after):
        return [Span(stat.after)]
    after = Span(stat.after, MINT if selection.kind else GOLD, flags=BOLD)
    return [Span(stat.before), Span(" → ", MIST), after]


def button(b: Button, art: Art, width: int, focus: str | None) -> Row:
    """With no `width`, it is as wide as its words."""
    narrow, look, price = 0 < width < NARROW, art.piece(b.kind) if b.kind else None, _price(b)
    key = (b.key or " ") if narrow else f" {b.key} "
    label = f"{look.sign(0) if look else ''} {b.label}"
    if narrow:
        price = re.sub(r"^([a-z])[a-z]+ (?=\d)", r"\1", price.rstrip())  # "wave 10" is "w10".
    if width:  # The sign gives way before the name does.
        room = max(0, width - text_width(key + price) - 1)
        label = next(
            (s for s in (label, f" {b.label}") if text_width(s) <= room), crop(b.label, room)
        )
    if b.action == focus or b.chosen:
        base = Span("", NIGHT, GOLD if b.action == focus else PAPER, BOLD | CHIP, b.action)
        key = f"▸{key[1:]}" if b.action == focus else key
        return spread([base._replace(text=key + label)], [base._replace(text=price)], width, base)
    base = Span("", look.on_dark if look else PAPER, action=b.action)
    if not b.allowed:
        base = base._replace(ink=MIST, flags=FAINT)
    elif b.action == "start_wave":
        base = Span("", WHITE, ALLOWED, BOLD, b.action)
    ink = MIST if b.hindrance else CORAL if not b.allowed else MINT if b.price < 0 else GOLD
    left = [key_cap(b.key, b.action)._replace(text=key), base._replace(text=label)]
    return spread(left, [base._replace(text=price, ink=ink)], width, base)


def _price(b: Button) -> str:
    if b.lock:
        return f"{b.lock} "
    if b.hindrance:
        return f"({b.hindrance})"
    price = f"{-b.price:+}" if b.price < 0 else str(b.price)
    price = f"{price} {b.currency}".strip() if b.price else ""
    return f"({price})" if price and not b.allowed else f"{price} "
