"""The help card: the rules in short, the keys and the mouse, and who is who."""

from functools import lru_cache

from frontends.common.controller import Controller
from frontends.common.presenters import panels, screens
from frontends.common.presenters.screens import KeyHelp
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, wrap
from frontends.ursina_3d.hud.layout import Sheet
from frontends.ursina_3d.hud.parts import Style, button_stack, key_cap
from frontends.ursina_3d.hud.theme import SOFT, WELL
from frontends.ursina_3d.scene.actors import figure
from td_rules.text import title_of

_WIDTH, _PAD, _COLUMNS, _ABREAST = 900, 32, 3, 12
_MOUSE = (
    ("Click", "a tile, for its panel"),
    ("Right-click", "cancel"),
    ("Drag", "turn, or mark out"),
    ("Wheel", "zoom"),
)


def draw_help(sheet: Sheet, style: Style, c: Controller) -> None:
    level = c.game.level
    leave = [] if c.watching else [(c.keys.label("first_screen"), "first screen, when paused")]
    keys = (*screens.key_help(c), *leave, (c.keys.label("mute"), "sound off or on"), *_MOUSE)
    pieces = tuple((kind, offer.label) for kind, offer in panels.wares(c).items())
    enemies = tuple(dict.fromkeys(arrival.kind for wave in c.view.forecast for arrival in wave))
    card = _card(style, level.rules.goal, level.world.manual, keys, pieces, enemies)
    sheet.only_from_here()
    box = sheet.put(card, sheet.width / 2, sheet.height / 2, MIDDLE, MIDDLE)
    button_stack(sheet, style, screens.buttons(c), box)


@lru_cache(maxsize=1)
def _card(
    style: Style,
    goal: str,
    manual: tuple[str, ...],
    keys: tuple[KeyHelp, ...],
    pieces: tuple[tuple[str, str], ...],
    enemies: tuple[str, ...],
) -> Card:
    inner = _WIDTH - 2 * _PAD
    rules = [line for rule in manual for line in wrap(rule, 15, inner)]
    cast = [(style.art.piece(kind).whole, label) for kind, label in pieces]
    cast += [(figure(style.art.enemy(kind)), title_of(kind)) for kind in enemies]
    cast = cast[-2 * _ABREAST :]
    rows, keys_top = -(-len(keys) // _COLUMNS), 82 + 23 * len(rules)
    cast_top = keys_top + 27 * rows + 30
    card = Card(style.scale, _WIDTH, cast_top + 74 * -(-len(cast) // _ABREAST) + 84, radius=24)
    card.text(_WIDTH / 2, 40, goal, 22, bold=True, align=MIDDLE, room=inner)
    for n, line in enumerate(rules):
        card.text(_WIDTH / 2, 76 + 23 * n, line, 15, align=MIDDLE)
    card.slab(Box(16, keys_top, _WIDTH - 32, 27 * rows + 18), WELL, 14)
    for n, (key, does) in enumerate(keys):
        x, y = _PAD + inner / _COLUMNS * (n // rows), keys_top + 22 + 27 * (n % rows)
        key_cap(card, x, y, key)
        card.text(x + 96, y, does, 13, room=inner / _COLUMNS - 102)
    step = min(100, inner / min(len(cast), _ABREAST))
    for n, (mesh, name) in enumerate(cast):
        row, column = divmod(n, _ABREAST)
        x = _WIDTH / 2 + step * (column + 0.5 - min(_ABREAST, len(cast) - row * _ABREAST) / 2)
        card.figure(x, cast_top + 26 + 74 * row, mesh, 48)
        card.text(x, cast_top + 61 + 74 * row, name, 12, SOFT, align=MIDDLE, room=step - 4)
    return card
