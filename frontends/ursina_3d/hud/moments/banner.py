"""Paints the ribbon that announces a wave, its end, a sweep or a boss."""

from functools import lru_cache
from math import cos, tau

from frontends.common.modes.feedback.moment import Kind
from frontends.common.presenters.messages.moments import Announcement
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.looks import EnemyLook
from frontends.ursina_3d.hud.drawing import icons, theme
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.mesh import faded, mix
from frontends.ursina_3d.scene.actors import figure


def _ripple(y: float) -> tuple[tuple[float, float], ...]:
    crest = [(n / 2, y + 0.8 * cos(tau * n / 10)) for n in range(21)]
    return (*crest, *((x, top + 1.6) for x, top in crest[::-1]))


_RIPPLES: icons.Symbol = (_ripple(1.2), _ripple(4.2), _ripple(7.2))
_LEFT_TAIL: icons.Symbol = (((0, 0), (10, 0), (10, 10), (0, 10), (3.4, 5)),)
_RIGHT_TAIL: icons.Symbol = (tuple((10 - x, y) for x, y in _LEFT_TAIL[0]),)
# Each has the colour of its ribbon and of its rim, and its emblem.
_LOOKS: dict[Kind, tuple[Colour, Colour, icons.Symbol]] = {
    "wave": (theme.FOCUS, WHITE, icons.FLAG),
    "last_wave": (0x7A2FD0, theme.SUNNY, icons.FLAG),
    "cleared": (theme.GOOD, WHITE, icons.CHECK),
    "survived": (0xC46A08, WHITE, icons.FLAG),
    "sweep": (0x0878B8, WHITE, _RIPPLES),
    "boss": (0x2A0F33, theme.BOSS, ()),
    "boss_down": (theme.NIGHT, theme.SUNNY, icons.CROSS),
}
_HEIGHT, _TAIL, _DROP, _WIDEST_TEXT = 74, 56, 10, 380


def banner_card(style: Style, banner: Announcement) -> Card:
    boss = banner.moment.enemy
    look = style.art.enemy(boss.kind, boss.details) if boss else None
    return _banner(style, banner.moment.kind, banner.title.upper(), banner.detail, look)


@lru_cache(maxsize=2)
def _banner(style: Style, kind: Kind, title: str, detail: str, boss: EnemyLook | None) -> Card:
    fill, rim, emblem = _LOOKS[kind]
    size, disc = (32, 104) if boss else (36, 54)
    room = min(_WIDEST_TEXT, max(170, measure(title, size, True), measure(detail, 15)))
    top = max(0, (disc - _HEIGHT) / 2)
    body = Box(_TAIL * 0.7, top, room + disc + 58, _HEIGHT)
    card = Card(style.scale, body.right + body.x, max(disc, body.bottom + _DROP), None)
    y, shade = body.y + _HEIGHT / 2, mix(rim if boss else fill, theme.NIGHT, 0.35)
    card.symbol(_TAIL / 2, body.bottom + _DROP - _TAIL / 2, _LEFT_TAIL, _TAIL, shade)
    card.symbol(card.width - _TAIL / 2, body.bottom + _DROP - _TAIL / 2, _RIGHT_TAIL, _TAIL, shade)
    card.rounded_rect(body, rim, 14)
    card.rounded_rect(Box(body.x + 3, top + 3, body.width - 6, _HEIGHT - 6), fill, 11)
    card.rounded_rect(Box(body.x + 7, top + 7, body.width - 14, 30), faded(WHITE, 0.1), 8)
    x = body.x + 14 + disc / 2
    card.rounded_rect(Box(x - disc / 2, y - disc / 2, disc, disc), rim, disc / 2)
    if boss:
        inner = disc - 10
        ground = mix(rim, WHITE, 0.75)
        card.rounded_rect(Box(x - inner / 2, y - inner / 2, inner, inner), ground, inner / 2)
        card.figure(x, y, figure(boss), disc - 22)
    if boss and emblem:
        card.rounded_rect(Box(x + 18, y + 16, 36, 36), theme.BAD, 18)
        card.symbol(x + 36, y + 34, emblem, 22, WHITE)
    elif emblem:
        card.symbol(x, y, emblem, disc * 0.55, fill)
    middle, ink = x + disc / 2 + 16 + room / 2, theme.SUNNY if rim == theme.SUNNY else WHITE
    card.text(middle, y - 9 * bool(detail), title, size, ink, bold=True, align=MIDDLE, room=room)
    if detail:
        card.text(middle, y + 21, detail, 15, WHITE, align=MIDDLE, room=room)
    return card
