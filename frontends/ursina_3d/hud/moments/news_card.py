"""Paints the card that introduces a new enemy, or what was just unlocked."""

from functools import lru_cache

from frontends.common.presenters.messages.moments import Announcement
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.hud.drawing.card import Box, Card, measure, wrap
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import BAD, GOOD, SOFT
from frontends.ursina_3d.mesh import Mesh, mix
from frontends.ursina_3d.scene.actors import figure

_WIDTH, _PICTURE, _MOST_LINES = 300, 84, 3


def news_card(style: Style, news: Announcement) -> Card:
    moment, art = news.moment, style.art
    if enemy := moment.enemy:
        model, label, tone = figure(art.enemy(enemy.kind, enemy.details)), "NEW ENEMY", BAD
    else:
        model, label, tone = art.piece(moment.name, Form(moment.number)).whole, "NEW", GOOD
    return _card(style, model, label, tone, news.title, news.detail)


@lru_cache(maxsize=1)
def _card(style: Style, model: Mesh, label: str, tone: Colour, title: str, detail: str) -> Card:
    left = _PICTURE + 20
    room = _WIDTH - left - 10
    lines = wrap(detail, 12, room)
    lines[_MOST_LINES - 1 :] = [" ".join(lines[_MOST_LINES - 1 :])] * (len(lines) >= _MOST_LINES)
    card = Card(style.scale, _WIDTH, max(_PICTURE + 16, 64 + 15 * len(lines)), radius=18)
    card.rounded_rect(Box(8, 8, _PICTURE, card.height - 16), mix(tone, WHITE, 0.85), 12)
    if model.faces:
        card.figure(8 + _PICTURE / 2, card.height / 2, model, _PICTURE - 12)
    top = (card.height - 46 - 15 * len(lines)) / 2
    card.rounded_rect(Box(left, top, measure(label, 10, True) + 16, 18), tone, 9)
    card.text(left + 8, top + 9, label, 10, WHITE, bold=True)
    card.text(left, top + 32, title, 19, bold=True, room=room)
    for n, line in enumerate(lines):
        card.text(left, top + 52 + 15 * n, line, 12, SOFT, room=room)
    return card
