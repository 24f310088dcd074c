"""Draws the top right: the buttons that a player needs often, and the tray that a pause opens."""

from collections.abc import Sequence
from functools import lru_cache

from frontends.common.presenters.buttons import Button, button
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.panels import Panels
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.bars.bottom_bar import IN_THE_BAR
from frontends.ursina_3d.hud.bars.top_bar import HEIGHT, meters_end
from frontends.ursina_3d.hud.bars.window_buttons import window_buttons
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card
from frontends.ursina_3d.hud.drawing.parts import Style, key_cap, pill
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP, GO, INK, NIGHT, PAPER, SOFT
from frontends.ursina_3d.hud.layout import Layout

_OWN_SHAPE = ("speed", "pause", "help", "mute", *IN_THE_BAR)
_RARE = ("rewind", "restart", "first_screen", "options", "jump", "quit")  # These wait in the tray.
_SMALL, _PAD, _TITLE = 34, 6, 84


def draw_toolbar(layout: Layout, style: Style, screen: Screen, panels: Panels) -> Box:
    """Returns the box of all that it draws below the first row, which may have no width.

    Rows are laid from the right, and what comes and goes is last, so that no button moves.
    """
    paused, keys = screen.hud.paused, screen.keys
    assists = {assist.action for assist in panels.assists}
    listed = () if screen.asking else screen.toolbar
    others = [b for b in listed if b.action not in assists and b.action not in _OWN_SHAPE]
    # What a pause adds to a run goes into the tray. A recording's pause adds nothing.
    passing = [] if paused and assists else [b for b in others if b.action not in _RARE]
    passing = [b for b in passing if b.action != "end_review"]  # The replay's chip has it.
    often = [*passing, *(b for b in panels.assists if b.action not in _RARE)]
    symbol = icons.PLAY if paused else icons.PAUSE
    cards = [
        _help(style),
        pill(style, button(keys, "pause", ""), GO if paused else PAPER, HEIGHT, symbol),
        _speed(style, screen.hud.speed, keys.label("speed")),
        *(pill(style, each, PAPER, HEIGHT) for each in often[::-1]),
    ]
    right = layout.width - EDGE
    first, *lower = _rows(cards, right - meters_end(screen.hud) - GAP)
    _put_row(layout, first, right, EDGE)
    below = Box(right, EDGE + HEIGHT + GAP, 0, 0)
    for row in lower:
        left = min(below.x, _put_row(layout, row, right, below.bottom))
        below = Box(left, below.y, right - left, below.height + HEIGHT + GAP)
    rare = [*(b for b in panels.assists if b.action in _RARE), *others]
    rare = [each for each in rare if each not in often and each.action != "end_review"]
    if not screen.asking and (paused or any(each.action == screen.focus for each in rare)):
        tray = _draw_tray(layout, style, screen, rare, below.bottom)
        left = min(below.x, tray.x)
        below = Box(left, below.y, right - left, tray.bottom + GAP - below.y)
    return below


def _draw_tray(
    layout: Layout, style: Style, screen: Screen, buttons: Sequence[Button], top: float
) -> Box:
    """Tab opens it too, when the focus reaches one of its buttons."""
    pills = [pill(style, each, PAPER, _SMALL) for each in buttons]
    own = [pill(style, button(screen.keys, each), PAPER, _SMALL) for each in ("log", "reset_view")]
    rows = _rows(pills[::-1], layout.width - 240 - _TITLE) if pills else []
    rows.append([*own, *window_buttons(style, screen)][::-1])
    width = _TITLE + max(sum(card.width + GAP for card in row) for row in rows) + _PAD - GAP
    title = "Paused" if screen.hud.paused else "More"
    card = _tray(style, title, width, len(rows) * (_SMALL + _PAD) + _PAD)
    box = layout.put(card, layout.width - EDGE, top, RIGHT)
    for n, row in enumerate(rows):
        _put_row(layout, row, box.right - _PAD, top + _PAD + n * (_SMALL + _PAD))
    return box


def _rows(cards: Sequence[Card], room: float) -> list[list[Card]]:
    rows: list[list[Card]] = [[]]
    for card in cards:
        if rows[-1] and sum(each.width + GAP for each in rows[-1]) + card.width > room:
            rows.append([])
        rows[-1].append(card)
    return rows


def _put_row(layout: Layout, cards: Sequence[Card], right: float, top: float) -> float:
    for card in cards:
        right = layout.put(card, right, top, RIGHT).x - GAP
    return right + GAP


@lru_cache(maxsize=2)
def _tray(style: Style, title: str, width: float, height: float) -> Card:
    card = Card(style.scale, width, height, NIGHT, _SMALL / 2 + _PAD)
    card.text(_TITLE / 2 + 3, _PAD + _SMALL / 2, title, 14, WHITE, bold=True, align=MIDDLE)
    return card.clickable()


@lru_cache(maxsize=1)
def _help(style: Style) -> Card:
    card = Card(style.scale, HEIGHT, HEIGHT, PAPER, HEIGHT / 2)
    card.text(HEIGHT / 2, HEIGHT / 2, "?", 20, bold=True, align=MIDDLE)
    return card.clickable("help")


@lru_cache(maxsize=4)
def _speed(style: Style, speed: float, key: str) -> Card:
    card, y = Card(style.scale, 142, HEIGHT, PAPER, HEIGHT / 2), HEIGHT / 2
    card.symbol(21, y, icons.MINUS, 11, SOFT)
    shown = "½x" if speed < 1 else f"{speed}x"
    card.text(57, y, shown, 16, INK if speed == 1 else GO, bold=True, align=MIDDLE)
    key_cap(card, 79, y, key)
    card.symbol(121, y, icons.PLUS, 11, SOFT)
    card.clickable("slower", Box(0, 0, 38, HEIGHT))
    card.clickable("faster", Box(104, 0, 38, HEIGHT))
    return card.clickable("speed", Box(36, 0, 70, HEIGHT), 12)
