"""Draws the card of options, with a switch for each."""

from functools import lru_cache

from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.screens.options import Options
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, button_stack, key_cap
from frontends.ursina_3d.hud.drawing.theme import BAD, FOCUS, LINE, SOFT, WELL
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.screens.veil import draw_veil

_WIDTH, _PAD, _ROW, _TOP = 480, 20, 64, 62


def draw_options(layout: Layout, style: Style, options: Options) -> None:
    draw_veil(layout)
    layout.block_clicks()
    box = layout.put(_card(style, options), layout.width / 2, layout.height / 4, MIDDLE)
    button_stack(layout, style, [options.back], box)


@lru_cache(maxsize=2)
def _card(style: Style, options: Options) -> Card:
    inner, foot = _WIDTH - 2 * _PAD, _TOP + _ROW * len(options.switches)
    notice = wrap(options.notice.text, 13, inner)
    card = Card(style.scale, _WIDTH, foot + 19 * len(notice) + 100, radius=24).clickable()
    card.text(_WIDTH / 2, 34, "Options", 20, bold=True, align=MIDDLE)
    for n, option in enumerate(options.switches):
        row = Box(_PAD, _TOP + _ROW * n, inner, _ROW - 8)
        card.rounded_rect(row, WELL, 14)
        x = card.text(row.x + 16, row.y + 19, option.button.label, 15, bold=True)
        key_cap(card, x + 10, row.y + 19, option.button.key)
        card.text(row.x + 16, row.y + 39, option.note, 12, SOFT, room=inner - 96)
        card.rounded_rect(Box(row.right - 64, row.y + 15, 48, 26), FOCUS if option.on else LINE, 13)
        card.rounded_rect(Box(row.right - 61 + 22 * option.on, row.y + 18, 20, 20), WHITE, 10)
        card.clickable(option.button.action, row, 14)
    ink = BAD if options.notice.tone == "bad" else SOFT
    for n, line in enumerate(notice):
        card.text(_WIDTH / 2, foot + 10 + 19 * n, line, 13, ink, align=MIDDLE, room=inner)
    return card
