"""Draws the window's own buttons: the volume, and full screen."""

from functools import lru_cache

from frontends.common.presenters.buttons import button
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card
from frontends.ursina_3d.hud.drawing.parts import Style, key_cap, pill
from frontends.ursina_3d.hud.drawing.theme import INK, PAPER, SOFT

HEIGHT = 34


def window_buttons(style: Style, screen: Screen) -> list[Card]:
    """Full screen keeps its label either way, so that nothing moves under the mouse."""
    keys = screen.keys
    return [
        _volume(style, screen.volume, keys.label("mute"), muted=screen.muted),
        pill(style, button(keys, "full_screen"), PAPER, HEIGHT, icons.FULL_SCREEN),
    ]


@lru_cache(maxsize=2)
def _volume(style: Style, volume: int, key: str, *, muted: bool) -> Card:
    card, y = Card(style.scale, 168, HEIGHT, PAPER, HEIGHT / 2), HEIGHT / 2
    card.symbol(19, y, icons.MINUS, 11, SOFT)
    card.symbol(46, y, icons.SILENCE if muted else icons.SOUND, 15, SOFT if muted else INK)
    card.text(81, y, "off" if muted else f"{volume}%", 14, bold=True, align=MIDDLE)
    key_cap(card, 106, y, key)
    card.symbol(149, y, icons.PLUS, 11, SOFT)
    card.clickable("quieter", Box(0, 0, 34, HEIGHT))
    card.clickable("louder", Box(134, 0, 34, HEIGHT))
    return card.clickable("mute", Box(34, 0, 100, HEIGHT), 12)
