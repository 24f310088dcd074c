"""This turns the art table of a plug-in's world into the window's looks."""

from dataclasses import replace
from functools import cache, partial

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art import defaults
from frontends.ursina_3d.art.looks import Art, EnemyLook, Form, PieceLook, Tile
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, mix, prism
from td_rules import art as declared
from td_rules.grid import Cell
from td_rules.view import Board

# Each fills a cube of one tile, standing on the origin.
_FORMS = {
    "box": lambda colour: box(colour, 1, 1),
    "cylinder": lambda colour: prism(colour, 0.5, 1),
    "cone": lambda colour: cone(colour, 0.5, 1, 8),
    "ball": lambda colour: ball(colour, 0.5).up(0.5),
    "gem": lambda colour: gem(colour, 0.5, 1),
}
_GROWTH = 0.15  # Each tier is this much taller.


def from_table(table: declared.Art) -> Art:
    @cache
    def ground(name: str, odd: int) -> Tile:
        look = table.tiles[name]
        return Tile(defaults.ground(mix(look.colour, WHITE, 0.05 * odd)), _mesh(look))

    def tile(board: Board, cell: Cell) -> Tile:
        name = board[cell].name
        return ground(name, sum(cell) % 2) if name in table.tiles else defaults.tile(board, cell)

    return replace(
        defaults.PLAIN,
        tile=tile,
        pieces={kind: partial(_piece, kind, look) for kind, look in table.pieces.items()},
        enemies={kind: _enemy(kind, look) for kind, look in table.enemies.items()},
    )


def _mesh(look: declared.Look) -> Mesh:
    return group(*(_FORMS[s.form](s.colour).sized(*s.size).at(*s.at) for s in look.shapes))


def _piece(kind: str, look: declared.Look, form: Form) -> PieceLook:
    if not look.shapes or form.condition == "rubble":
        return defaults.piece(kind, form, look.colour)
    body = _mesh(look).sized(1, 1 + _GROWTH * min(form.tier, 3), 1)
    return PieceLook(body, neck=0.8 * body.height, shot=ball(look.colour, 0.09))


def _enemy(kind: str, look: declared.Look) -> EnemyLook:
    if not look.shapes:
        return defaults.enemy(kind, look.colour)
    body = _mesh(look)
    return EnemyLook(look.colour, lambda stride: body.rolled(8 * stride))
