"""Draws the panels beside a tile: a piece's stats and buttons, and what a picked tile can take."""

from functools import lru_cache

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.selection import Selection
from frontends.common.presenters.shop import ButtonWithStats
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import RIGHT, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, key_cap, price, price_width
from frontends.ursina_3d.hud.drawing.theme import GOOD, INK, LINE, SOFT, SUNNY, WELL
from td_rules.plans import Delta

_WIDTH, _PAD, _STAT, _BUTTON = 224, 12, 20, 36
_FEW = 4  # A panel has room for the stats of this many offers.


@lru_cache(maxsize=4)
def piece_panel(style: Style, chosen: Selection) -> Card:
    """A panel without buttons is only a tooltip, and lets clicks through."""
    note = wrap(chosen.note, 12, _WIDTH - 2 * _PAD)
    stats_end = 62 + _STAT * len(chosen.stats)
    top = stats_end + 16 * len(note) + 8
    card = Card(style.scale, _WIDTH, top + _BUTTON * len(chosen.buttons) + 4)
    card.rounded_rect(Box(8, 8, 46, 46), 0xDDEEF8, 10)
    card.figure(31, 31, style.art.piece(chosen.kind, Form(chosen.tier)).whole, 40)
    card.text(64, 22 if chosen.tiers > 1 else 31, chosen.title, 17, bold=True, room=_WIDTH - 76)
    if chosen.tiers > 1:
        x = card.text(64, 42, f"Tier {chosen.tier + 1}", 12, SOFT) + 8
        for n in range(min(chosen.tiers, 6)):
            card.rounded_rect(Box(x + 18 * n, 39, 15, 7), SUNNY if n <= chosen.tier else LINE, 3)
    for n, stat in enumerate(chosen.stats):
        _stat(card, 62 + _STAT * (n + 0.5), stat)
    for n, line in enumerate(note):
        card.text(_PAD, stats_end + 10 + 16 * n, line, 12, SOFT)
    if chosen.buttons:
        card.clickable()
    for n, button in enumerate(chosen.buttons):
        _row(card, style, Box(8, top + _BUTTON * n, _WIDTH - 16, _BUTTON - 4), button)
    return card


def _stat(card: Card, y: float, stat: Delta) -> None:
    card.text(_PAD, y, stat.name, 13, SOFT, room=84)
    if stat.before and stat.before != stat.after:
        card.text(140, y, stat.before, 13, bold=True, align=RIGHT)
        card.symbol(154, y, icons.ARROW, 11, SOFT)
        card.text(167, y, stat.after, 13, GOOD, bold=True, room=50)
    else:
        card.text(140, y, stat.after, 13, bold=True, align=RIGHT)


def _row(card: Card, style: Style, box: Box, button: Button) -> None:
    y, room = box.y + box.height / 2, box.width - 50 - price_width(button)
    card.rounded_rect(box, WELL, 9)
    x = key_cap(card, box.x + 6, y, button.key)
    if button.lock:
        card.symbol(x + 12, y, icons.LOCK, 11, SOFT)
        x, room = x + 14, room - 14
    card.text(x + 8, y, button.label, 14, INK if button.allowed else SOFT, bold=True, room=room)
    if button.lock and not (button.allowed or button.dear):
        card.text(box.right - 8, y, button.lock, 12, SOFT, align=RIGHT, room=price_width(button))
    else:
        price(card, style, box.right - 10, y, button)
    card.clickable(button.action, box, 9)


@lru_cache(maxsize=2)
def build_panel(style: Style, title: str, offers: tuple[ButtonWithStats, ...]) -> Card:
    few = sum(bool(button.kind) for button, _ in offers) <= _FEW
    width, top = 272 if few else _WIDTH, 34
    rows = [62 if few and button.kind else _BUTTON for button, _ in offers]
    card = Card(style.scale, width, 38 + sum(rows)).clickable()
    card.text(_PAD + 2, 18, title, 14, bold=True)
    for row, (button, stats) in zip(rows, offers, strict=True):
        box, top = Box(8, top, width - 16, row - 4), top + row
        if not (few and button.kind):
            _row(card, style, box, button)
            continue
        card.rounded_rect(box, WELL, 10)
        card.figure(box.x + 29, box.y + 29, style.art.piece(button.kind).whole, 46)
        x, ink = key_cap(card, box.x + 60, box.y + 15, button.key), INK if button.allowed else SOFT
        card.text(x + 7, box.y + 15, button.label, 14, ink, bold=True, room=100)
        price(card, style, box.right - 10, box.y + 15, button)
        for place, stat in enumerate(stats[:4]):
            x, y = box.x + 60 + 96 * (place % 2), box.y + 35 + 13 * (place // 2)
            x = card.text(x, y, stat.name, 11, SOFT, room=52)
            card.text(x + 4, y, stat.after, 11, bold=True, room=38)
        card.clickable(button.action, box, 10)
    return card
