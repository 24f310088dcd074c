"""The looks of whatever has no art of its own. They are chosen by name, so kinds differ."""

from functools import cache
from zlib import crc32

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.cliffs import cliffs
from frontends.ursina_3d.art.looks import NOTHING, Art, EnemyLook, Form, PieceLook, Scenery, Tile
from frontends.ursina_3d.art.seasons import SEASONS
from frontends.ursina_3d.art.sky import DAY, clouds_and_islets
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, mix, prism
from td_rules.grid import Cell
from td_rules.levels.ambience import Ambience
from td_rules.view import Board, View

_PLASTER, _INK, _BRASS = 0xF3E9D8, 0x2A2438, 0xFFC94A
_TRIMS = (0xFFB52E, 0xFF7A3D, 0x2FB8A6, 0x58B5F2, 0x8BC34A, 0xF2789F, 0x8D99B8, 0xB9783F, 0xA98BF0)
_HIDES = (0xD92B45, 0x2F5BE0, 0x7B36C9, 0x0E8F62, 0xC9258F, 0x3A3552, 0xD9571E)
_STONES = (0x8E93A6, 0xA8988C, 0x76809C)  # Green would pass for ground to build on.
# Each row has a word in a terrain's name, its colour, and how far it lies below the rest.
_GROUNDS = (
    ("sea", 0x35A8DB, 0.14),
    ("water", 0x35A8DB, 0.14),
    ("channel", 0x5CC6E6, 0.14),
    ("wet", 0xCDAE7C, 0.0),
    ("dry", 0xE8D29A, 0.0),
    ("sand", 0xE8D29A, 0.0),
    ("path", 0xEED7A0, 0.0),
    ("farm", 0x9A6B47, 0.0),
    ("forest", 0x3F8F50, 0.0),
    ("plains", nature.GRASS[0], 0.0),
)


def _pick[T](options: tuple[T, ...], name: str) -> T:
    return options[crc32(name.encode()) % len(options)]


def slab(view: View, ambience: Ambience) -> Scenery:
    right, front = view.board.width - 0.5, 0.5 - view.board.height
    outline = [
        *((x - 0.5, front) for x in range(view.board.width)),
        *((right, front + y) for y in range(view.board.height)),
        *((right - x, 0.5) for x in range(view.board.width)),
        *((-0.5, 0.5 - y) for y in range(view.board.height)),
    ]
    rock = SEASONS[ambience.season].turf(cliffs(outline, 5)).up(-0.2)
    return Scenery(surroundings=rock + clouds_and_islets(view.board, ambience))


def tile(board: Board, cell: Cell) -> Tile:
    terrain = board[cell]
    return _tile(terrain.name, terrain.buildable, sum(cell) % 2)


@cache
def _tile(name: str, buildable: bool, odd: int) -> Tile:
    plain = nature.GRASS[2] if buildable else _pick(_STONES, name)
    colour, drop = next(((c, d) for word, c, d in _GROUNDS if word in name), (plain, 0.0))
    wooded = "forest" in name or "tree" in name
    props = nature.pine(odd).sized(0.55 + 0.1 * odd) if wooded else NOTHING
    return Tile(ground(mix(colour, WHITE, 0.09 * odd), drop), props)


def ground(colour: Colour, drop: float = 0) -> Mesh:
    *sides, top, _ = box(colour, 1, 0.2 - drop).up(-0.2).faces
    return Mesh([top]) + Mesh(sides).front().up(-0.005)  # Level edges would flicker.


def piece(kind: str, form: Form, colour: Colour | None = None) -> PieceLook:
    if form.condition == "rubble":
        return PieceLook(nature.rock(1).sized(0.8, 0.4, 0.8))
    tier, size = form.tier, form.size
    trim, neck = _pick(_TRIMS, kind) if colour is None else colour, 0.36 + 0.1 * min(tier, 3)
    sides = _pick((4, 6, 8), kind[::-1])
    keep = lathe(_PLASTER, (0.42, 0), (0.34, neck - 0.1), sides=sides)
    bands = (prism(_BRASS, 0.42, 0.04, sides).up(0.08 + 0.09 * n) for n in range(min(tier, 3)))
    body = group(keep, prism(trim, 0.42, 0.1, sides).up(neck - 0.1), *bands)
    roofs = cone(trim, 0.26, 0.42, sides), ball(trim, 0.22).up(0.16), gem(trim, 0.2, 0.5, 4)
    head = _pick(roofs, kind + kind).sized(min(size))
    return PieceLook(body.sized(size[0], 1, size[1]), head, neck, shot=ball(_INK, 0.09))


@cache
def enemy(kind: str, colour: Colour | None = None) -> EnemyLook:
    hide = _pick(_HIDES, kind) if colour is None else colour
    crests = NOTHING, cone(WHITE, 0.07, 0.2, 4).at(0, 0.36), ball(_BRASS, 0.13).at(-0.08, 0.38)

    def walk(stride: float) -> Mesh:
        legs = (
            box(mix(hide, _INK, 0.4), 0.05, 0.05, 0.62).turned(stride * way).at(x, 0.04)
            for x, way in ((-0.12, 14), (0.0, -14), (0.12, 14))
        )
        eye = ball(WHITE, 0.06) + ball(_INK, 0.035).at(0.035, 0.015)
        shell = ball(hide, 0.26).sized(1.15, 0.8, 0.95).up(0.22)
        return group(shell, eye.at(0.22, 0.32, 0.09).paired(), _pick(crests, kind[::-1]), *legs)

    return EnemyLook(hide, walk)


@cache
def figure(kind: str) -> Mesh:
    coat = _pick(_TRIMS, kind)
    hat = prism(coat, 0.2, 0.03) + cone(coat, 0.12, 0.2)
    return group(prism(coat, 0.2, 0.4, 6, top=0.1), ball(0xFFD2A8, 0.14).up(0.5), hat.up(0.58))


def token(name: str) -> Mesh:
    """Builds the icon of a currency."""
    colour: Colour = _pick(_TRIMS, name)
    return gem(colour, 0.5, 1, 6, waist=0.6)


PLAIN = Art(
    scenery=slab, tile=tile, other_piece=piece, other_enemy=enemy, other_figure=figure, sky=DAY
)
