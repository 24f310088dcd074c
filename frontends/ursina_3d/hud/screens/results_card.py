"""Beside the end card, this tells what the last wave cost and why, and which pieces did most."""

from functools import lru_cache

from frontends.common.presenters.screens.end_screen import EndScreen
from frontends.ursina_3d.hud.drawing.card import RIGHT, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, pill
from frontends.ursina_3d.hud.drawing.table import columns_for, draw_row
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, GAP, INK, SOFT, WELL
from frontends.ursina_3d.hud.layout import BOTTOM, Layout

_WIDTH, _PAD, _ROW, _BUTTON, _BUTTONS_WIDTH = 668, 18, 22, 34, 170


def draw_results(layout: Layout, style: Style, content: EndScreen, floor: float) -> None:
    if not (content.cause or content.leaders):
        return
    card = _card(style, content.cause, content.leaders, len(content.more))
    box = layout.put(card, EDGE, floor, down=BOTTOM)
    for n, button in enumerate(content.more[::-1]):
        y = box.bottom - 14 - n * (_BUTTON + GAP)
        layout.put(pill(style, button, WELL, _BUTTON), box.right - 14, y, RIGHT, BOTTOM)


@lru_cache(maxsize=1)
def _card(style: Style, cause: str, table: tuple[tuple[str, ...], ...], buttons: int) -> Card:
    inner = _WIDTH - 2 * _PAD
    lines = wrap(cause or "These did the most", 15, inner * 0.94)
    top = 14 + _ROW * len(lines) + GAP
    height = top + max(_ROW * len(table), buttons * (_BUTTON + GAP) - GAP) + 14
    card = Card(style.scale, _WIDTH, height, radius=20)
    for n, line in enumerate(lines):
        card.text(
            _PAD, 14 + _ROW * (n + 0.5), line, 15, BAD if cause else INK, bold=True, room=inner
        )
    if table:
        columns = columns_for(table[0], table[1:], 13, _PAD, inner - _BUTTONS_WIDTH + _PAD)
        card.rounded_rect(Box(_PAD, top + _ROW - 1, inner - _BUTTONS_WIDTH, 1), WELL, 0)
        for n, cells in enumerate(table):
            draw_row(
                card, columns, cells, top + _ROW * (n + 0.5), 13, INK if n else SOFT, bold=not n
            )
    return card.clickable()
