"""Draws Help's tabs, and its first page: the rules in short, the controls, and who is who."""

from functools import lru_cache

from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.about import about
from frontends.common.presenters.screens.help import Help, KeyHelp
from frontends.ursina_3d.hud.drawing.card import MIDDLE, RIGHT, Box, Card, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, key_cap, pill
from frontends.ursina_3d.hud.drawing.theme import FOCUS, GAP, GO, NIGHT, PAPER, SOFT, WELL
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.screens.help_page import HEIGHT, WIDTH, HelpRows
from frontends.ursina_3d.hud.screens.veil import draw_veil
from frontends.ursina_3d.scene.actors import figure

_PAD, _COLUMNS, _ABREAST, _TAB, _RIM, _KEY_ROW = 32, 3, 16, 36, 7, 26
_MOUSE = (
    ("Click", "a tile, for its panel"),
    ("Right-click", "cancel"),
    ("Drag", "turn, or mark out"),
    ("Wheel", "zoom"),
)


def draw_help(layout: Layout, style: Style, screen: Screen, content: Help, rows: HelpRows) -> None:
    """The tabs stay put, whatever the height of the page under them."""
    draw_veil(layout)
    layout.block_clicks()
    left, top = (layout.width - WIDTH) / 2, max(GAP, (layout.height - HEIGHT - _TAB - 3 * _RIM) / 2)
    strip = layout.put(_strip(style), left, top)
    x, y = left + _RIM, top + _RIM
    for tab in content.tabs:
        x = layout.put(pill(style, tab, FOCUS if tab.chosen else PAPER, _TAB), x, y).right + GAP
    layout.put(pill(style, screen.dialog_buttons[0], GO, _TAB), strip.right - _RIM, y, RIGHT)
    if content.page:
        rows.draw(layout, style, content.page, screen.scene.view, left, strip.bottom + _RIM)
    else:
        layout.put(_card(style, content, _controls(screen, content)), left, strip.bottom + _RIM)


@lru_cache(maxsize=1)
def _strip(style: Style) -> Card:
    return Card(style.scale, WIDTH, _TAB + 2 * _RIM, NIGHT, _TAB / 2 + _RIM)


def _controls(screen: Screen, content: Help) -> tuple[KeyHelp, ...]:
    key = screen.keys.label
    return (
        *content.keys,
        *([] if screen.timeline else [(key("first_screen"), "first screen, when paused")]),
        (" ".join(map(key, ("mute", "quieter", "louder"))), "mute; quieter; louder"),
        (key("full_screen"), "full screen"),
        (key("reset_view"), "reset the view"),
        *_MOUSE,
    )


@lru_cache(maxsize=1)
def _card(style: Style, content: Help, keys: tuple[KeyHelp, ...]) -> Card:
    inner = WIDTH - 2 * _PAD
    rules = [line for rule in content.manual for line in wrap(rule, 15, inner)]
    pictures = [
        (style.art.piece(k).whole, label, about("pieces", k)) for k, label in content.pieces
    ]
    pictures += [
        (figure(style.art.enemy(e.kind, e.details)), e.title, about("enemies", e.kind))
        for e in content.enemies
    ]
    pictures = pictures[-2 * _ABREAST :]
    rows, keys_top = -(-len(keys) // _COLUMNS), 78 + 23 * len(rules)
    pictures_top, shelves = keys_top + _KEY_ROW * rows + 30, -(-len(pictures) // _ABREAST)
    card = Card(style.scale, WIDTH, pictures_top + 76 * shelves + 14, radius=24)
    card.text(WIDTH / 2, 38, content.goal, 22, bold=True, align=MIDDLE, room=inner)
    for n, line in enumerate(rules):
        card.text(WIDTH / 2, 74 + 23 * n, line, 15, align=MIDDLE)
    card.rounded_rect(Box(16, keys_top, WIDTH - 32, _KEY_ROW * rows + 18), WELL, 14)
    for n, (key, does) in enumerate(keys):
        x, y = _PAD + inner / _COLUMNS * (n // rows), keys_top + 22 + _KEY_ROW * (n % rows)
        key_cap(card, x, y, key)
        card.text(x + 96, y, does, 13, room=inner / _COLUMNS - 102)
    abreast = -(-len(pictures) // shelves)
    step = min(100, inner / abreast)
    for n, (mesh, name, action) in enumerate(pictures):
        row, column = divmod(n, abreast)
        x = WIDTH / 2 + step * (column + 0.5 - min(abreast, len(pictures) - row * abreast) / 2)
        y = pictures_top + 76 * row
        card.figure(x, y + 27, mesh, 46)
        card.text(x, y + 62, name, 12, SOFT, align=MIDDLE, room=step - 4)
        card.clickable(action, Box(x - step / 2, y, step, 74), 10)
    return card
