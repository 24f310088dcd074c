"""Draws the help card: the rules in short, the keys and the mouse, and who is who."""

from functools import lru_cache

from frontends.common.presenters.help import Help, KeyHelp
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, wrap
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.parts import Style, button_stack, key_cap
from frontends.ursina_3d.hud.theme import SOFT, WELL
from frontends.ursina_3d.hud.veil import draw_veil
from frontends.ursina_3d.scene.actors import figure

_WIDTH, _PAD, _COLUMNS, _ABREAST = 900, 32, 3, 12
_MOUSE = (
    ("Click", "a tile, for its panel"),
    ("Right-click", "cancel"),
    ("Drag", "turn, or mark out"),
    ("Wheel", "zoom"),
)


def draw_help(layout: Layout, style: Style, screen: Screen, content: Help) -> None:
    key = screen.keys.label
    leave = [] if screen.timeline else [(key("first_screen"), "first screen, when paused")]
    card = _card(style, content, (*content.keys, *leave, (key("mute"), "sound off or on"), *_MOUSE))
    draw_veil(layout)
    layout.block_clicks()
    box = layout.put(card, layout.width / 2, layout.height / 2, MIDDLE, MIDDLE)
    button_stack(layout, style, screen.dialog_buttons, box)


@lru_cache(maxsize=1)
def _card(style: Style, content: Help, keys: tuple[KeyHelp, ...]) -> Card:
    inner = _WIDTH - 2 * _PAD
    rules = [line for rule in content.manual for line in wrap(rule, 15, inner)]
    pictures = [(style.art.piece(kind).whole, label) for kind, label in content.pieces]
    pictures += [(figure(style.art.enemy(e.kind, e.details)), e.title) for e in content.enemies]
    pictures = pictures[-2 * _ABREAST :]
    rows, keys_top = -(-len(keys) // _COLUMNS), 82 + 23 * len(rules)
    pictures_top = keys_top + 27 * rows + 30
    card = Card(
        style.scale, _WIDTH, pictures_top + 74 * -(-len(pictures) // _ABREAST) + 84, radius=24
    )
    card.text(_WIDTH / 2, 40, content.goal, 22, bold=True, align=MIDDLE, room=inner)
    for n, line in enumerate(rules):
        card.text(_WIDTH / 2, 76 + 23 * n, line, 15, align=MIDDLE)
    card.rounded_rect(Box(16, keys_top, _WIDTH - 32, 27 * rows + 18), WELL, 14)
    for n, (key, does) in enumerate(keys):
        x, y = _PAD + inner / _COLUMNS * (n // rows), keys_top + 22 + 27 * (n % rows)
        key_cap(card, x, y, key)
        card.text(x + 96, y, does, 13, room=inner / _COLUMNS - 102)
    step = min(100, inner / min(len(pictures), _ABREAST))
    for n, (mesh, name) in enumerate(pictures):
        row, column = divmod(n, _ABREAST)
        x = _WIDTH / 2 + step * (column + 0.5 - min(_ABREAST, len(pictures) - row * _ABREAST) / 2)
        card.figure(x, pictures_top + 26 + 74 * row, mesh, 48)
        card.text(x, pictures_top + 61 + 74 * row, name, 12, SOFT, align=MIDDLE, room=step - 4)
    return card
