"""Says that what is on the board is the last wave again, and leads back to the game."""

from functools import lru_cache

from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import Box, Card, measure
from frontends.ursina_3d.hud.drawing.parts import Style, cap_width, key_cap
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP, GO, NIGHT, SUNNY
from frontends.ursina_3d.hud.layout import BOTTOM, Layout

_HEIGHT = 60


def draw_review_chip(layout: Layout, style: Style, screen: Screen) -> float:
    """Returns the top of what it draws."""
    floor = layout.height - EDGE
    for back in (button for button in screen.toolbar if button.action == "end_review"):
        floor = layout.put(_chip(style, screen.hud.wave, back), EDGE, floor, down=BOTTOM).y - GAP
    return floor


@lru_cache(maxsize=1)
def _chip(style: Style, wave: int, back: Button) -> Card:
    left, wide = 170, measure(back.label, 15, True) + cap_width(back.key) + 44
    card, y = Card(style.scale, left + wide + 10, _HEIGHT, NIGHT, _HEIGHT / 2), _HEIGHT / 2
    card.symbol(34, y, icons.REWIND, 26, SUNNY)
    card.text(58, y - 8, "REPLAY", 20, SUNNY, bold=True)
    card.text(58, y + 13, f"of wave {wave}", 13, WHITE)
    card.rounded_rect(Box(left, 10, wide, _HEIGHT - 20), GO, 20)
    key_cap(card, card.text(left + 18, y, back.label, 15, WHITE, bold=True) + GAP, y, back.key, GO)
    return card.clickable(back.action)
