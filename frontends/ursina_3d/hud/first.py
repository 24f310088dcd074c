"""The first screen: the name above the level, and below it the goal, the controls and the best."""

from functools import lru_cache

from frontends.common import screens
from frontends.common.controller import Controller
from frontends.common.log import Line
from frontends.common.screens import FirstScreen
from frontends.ursina_3d.hud import signs
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.logo import logo
from frontends.ursina_3d.hud.parts import Style, button_row, cap_width, key_cap
from frontends.ursina_3d.hud.sheet import BOTTOM, Sheet
from frontends.ursina_3d.hud.theme import EDGE, GAP, GOOD, INK, SOFT, WELL
from frontends.ursina_3d.hud.top import note

HEIGHT = 196


def draw_first(sheet: Sheet, style: Style, c: Controller) -> None:
    content, middle = screens.first_screen(c), sheet.width / 2
    sheet.put(logo(style.scale), middle, EDGE + 4, MIDDLE)
    card = _card(style, content, bool(c.lobby.best.wave))
    box = sheet.put(card, middle, sheet.height - EDGE, MIDDLE, BOTTOM)
    button_row(sheet, style, screens.buttons(c), box.bottom - 40)
    if trouble := content.trouble or (c.notice.text if c.notice else ""):
        sheet.put(note(style, Line(trouble, "bad"), 900), middle, box.y - GAP, MIDDLE, BOTTOM)


@lru_cache(maxsize=2)
def _card(style: Style, content: FirstScreen, has_best: bool) -> Card:
    keys = sum(cap_width(key) + measure(does, 13) + 24 for key, does in content.controls) - 18
    width = min(1100, max(680, keys + 48, measure(content.goal, 24, True) + 64))
    card, middle = Card(style.scale, width, HEIGHT, radius=22), width / 2
    half = max(110, min(measure(content.place, 14, True), 300) / 2 + 40)
    left = 28 + half
    card.slab(Box(28, 16, 2 * half, 30), WELL, 15)
    card.text(left, 31, content.place, 14, bold=True, align=MIDDLE, room=300)
    for action, sign, way in (("left", signs.BACK, -1), ("right", signs.PLAY, 1)):
        if content.other_worlds:
            x = left + way * (half - 17)
            card.sign(x, 31, sign, 11, INK)
            card.clickable(action, Box(x - 17, 16, 34, 30), 15)
    card.text(
        width - 30,
        31,
        content.best,
        13,
        GOOD if has_best else SOFT,
        align=1,
        room=width - 2 * half - 70,
    )
    card.text(middle, 72, content.goal, 24, bold=True, align=MIDDLE, room=width - 40)
    x = middle - keys / 2
    for key, does in content.controls:
        x = card.text(key_cap(card, x, 106, key) + 6, 106, does, 13, SOFT) + 18
    return card
