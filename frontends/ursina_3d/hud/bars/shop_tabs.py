"""Draws the tabs of a shop that has several pages, as a list at its left end."""

from functools import lru_cache

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.hud.drawing.card import Box, Card
from frontends.ursina_3d.hud.drawing.parts import Style, cap_width, key_cap
from frontends.ursina_3d.hud.drawing.theme import INK, NIGHT, SOFT

TABS_WIDTH, _ROW, _PAD = 80, 26, 4


@lru_cache(maxsize=8)
def tabs_card(style: Style, tabs: tuple[Button, ...], turn: Button) -> Card:
    """Its last row turns the page, and shows the key for that."""
    card = Card(style.scale, TABS_WIDTH, _ROW * (len(tabs) + 1) + 2 * _PAD).clickable()
    rows = [Box(_PAD, _PAD + _ROW * n, TABS_WIDTH - 2 * _PAD, _ROW) for n in range(len(tabs) + 1)]
    for tab, row in zip(tabs, rows, strict=False):
        if tab.chosen:
            card.rounded_rect(row, NIGHT, 10)
        ink = WHITE if tab.chosen else INK
        card.text(row.x + 6, row.y + _ROW / 2, tab.label, 13, ink, bold=True, room=row.width - 10)
        card.clickable(tab.action, row, 10)
    last, cap = rows[-1], cap_width(turn.key)
    card.text(last.x + 6, last.y + _ROW / 2, "Next", 12, SOFT, room=max(12, last.width - cap - 14))
    key_cap(card, last.right - 4 - cap, last.y + _ROW / 2, turn.key)
    return card.clickable(turn.action, last, 10)
