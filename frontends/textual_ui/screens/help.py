"""The help card gives the rules in short, the keys, and what the signs on the board mean."""

from frontends.common.presenters.hud import Hud
from frontends.common.presenters.palette import GOLD, MIST, WHITE
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.help import Help
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import card, dialog_buttons
from frontends.textual_ui.text_cells import crop, pad, text_width, wrap

_WIDTH = 76
_COLUMN = 36
_FULL_LEGEND = 6  # Rows, which leave no room for more.


def help_card(screen: Screen, content: Help, art: Art, room: int) -> Canvas:
    keys = content.keys
    half = -(-len(keys) // 2)
    rows = [[Span(line)] for rule in content.manual for line in wrap(rule, _WIDTH - 4)]
    rows += [[], *([*_key(*keys[n]), *_key(*keys[n + half])] for n in range(len(keys) - half))]
    rows += [_key(*keys[half - 1])] if len(keys) % 2 else []
    rows += [[], *_legend(content, screen.hud, art)]
    rows = [row for row in rows if row or len(rows) <= room - 3][: room - 2]
    top = 2 if len(rows) <= room - 3 else 1
    canvas = card(_WIDTH, len(rows) + top + 1, MIST)
    canvas.write_centred(0, Span(f" {content.goal} ", GOLD, flags=BOLD))
    for y, row in enumerate(rows, top):
        canvas.write(2, y, *row)
    onward = Span(f" {screen.keys.label('right')}:", GOLD, flags=BOLD, action="right")
    tabs = (Span(f" {tab.label} ", action=tab.action) for tab in content.tabs[1:])
    buttons = [*dialog_buttons(screen), Span(" "), onward, *tabs]
    canvas.write_centred(canvas.height - 1, Span(" "), *buttons, Span(" "))
    return canvas


def _key(key: str, does: str) -> list[Span]:
    cap = Span(pad(key, 11) + " ", GOLD, flags=BOLD)
    return [cap, Span(pad(does, _COLUMN - text_width(cap.text)), MIST)]


def _legend(content: Help, hud: Hud, art: Art) -> list[list[Span]]:
    entries = [
        [
            Span(art.piece(kind).sign(0), art.piece(kind).on_dark, art.piece(kind).plate, BOLD),
            Span(f" {label}  "),
        ]
        for kind, label in content.pieces
    ]
    for enemy in content.enemies:
        look = art.enemy(enemy.kind, enemy.details)
        sign = Span(look.marks + look.sign, WHITE, look.colour, BOLD | CHIP)
        entries.append([sign, Span(f" {enemy.title}  ")])
    rows: list[list[Span]] = [[]]
    entries += [
        [Span(sign, ink, ground), Span(f" {what}  ")] for sign, ink, ground, what in art.legend
    ]
    for entry in entries:
        if width_of([*rows[-1], *entry]) > _WIDTH - 3:
            rows.append([])
        rows[-1] += entry
    pays, costs = hud.bounty_currency, hud.lives.label.lower()
    note = f"Under Next: $ is {pays} for a kill, and ♥ is {costs} lost if it gets in."
    return [*rows, [Span(crop(note, _WIDTH - 3), MIST)]] if len(rows) < _FULL_LEGEND else rows
