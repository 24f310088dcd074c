"""The yard's lawn and the field's furrows. They lie on the meadow, and spread as the farm does."""

from functools import cache
from random import Random

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.farm.features import feature
from frontends.ursina_3d.art.farm.materials import OAK, SOIL, STRAW, TIMBER
from frontends.ursina_3d.art.looks import NOTHING, Tile, is_vast
from frontends.ursina_3d.art.seasons import bare_in_snow
from frontends.ursina_3d.mesh import Face, Mesh, box, cone, flat, group, mix
from td_rules.grid import SIDES, Cell
from td_rules.view import Board

LAWN, _VERGE, _PARCHED = (0xC3E283, 0xB4D974), 0xF0DDAE, 0xA08C7C
_FROSTED_LAWN = dict(zip(LAWN, (0xB4D8C4, 0xA6CDB9), strict=True))
_TURNS = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}
_BARE = Tile(NOTHING)


def tile(board: Board, cell: Cell) -> Tile:
    (x, y), terrain = cell, board[cell]
    if terrain.name == "plains":
        return (
            _wild((7 * x + 13 * y) % 23)
            if not is_vast(board) and may_be_tilled(board, cell)
            else _BARE
        )
    if found := feature(board, cell):
        return found._replace(ground=_tilled(board, cell).ground + found.ground)
    return _tilled(board, cell)


def _tilled(board: Board, cell: Cell) -> Tile:
    (x, y), terrain = cell, board[cell]
    if terrain.zone not in ("yard", "farmland"):
        return _BARE
    outside = "plains" if terrain.zone == "yard" else "yard"
    edges = tuple((dx, dy) for dx, dy in SIDES if board[x + dx, y + dy].zone == outside)
    if terrain.zone == "yard":
        return _lawn((x + y) % 2, edges)
    if not terrain.buildable:  # Furrows would stick out of a pond.
        return Tile(_square(SOIL))
    return _bed(terrain.name == "fallow", (x + y) % 2, edges)


def in_snow(colour: Colour) -> Colour:
    """The yard is swept, so that it can be told from the plains."""
    return _FROSTED_LAWN.get(colour) or bare_in_snow(colour)


def may_be_tilled(board: Board, cell: Cell) -> bool:
    """Says whether a tile lies east of the farm, where nothing lasting may stand."""
    return any(terrain.buildable for terrain in board.rows[cell[1]][: cell[0]])


def _square(colour: Colour) -> Mesh:
    return flat(colour, (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)).up(0.012)


@cache
def _wild(seed: int) -> Tile:
    rng = Random(seed)
    growth = nature.tuft(seed) if seed % 3 else nature.flowers(seed)
    placed = growth.front().at(rng.uniform(-0.25, 0.25), 0, rng.uniform(-0.25, 0.25))
    return Tile(placed) if seed % 2 else _BARE


@cache
def _lawn(odd: int, edges: tuple[Cell, ...]) -> Tile:
    verge = flat(_VERGE, (0.48, -0.56), (0.6, -0.6), (0.6, 0.6), (0.48, 0.56)).up(0.018)
    return Tile(group(_square(LAWN[odd]), *(verge.turned(_TURNS[edge]) for edge in edges)))


@cache
def _bed(fallow: bool, odd: int, edges: tuple[Cell, ...]) -> Tile:
    earth = _PARCHED if fallow else mix(SOIL, TIMBER, 0.08 * odd)
    slope = Face.of(
        earth, (-0.5, 0.012, -0.25), (0.5, 0.012, -0.25), (0.5, 0.07, 0), (-0.5, 0.07, 0)
    )
    ridge = Mesh([slope]) + Mesh([slope]).mirrored().tinted(0x3A2420, 0.22)
    board = box(mix(OAK, TIMBER, 0.5), 0.06, 0.08, 1.0).at(0.47)
    parts = [ridge.at(z=0.25).paired() if fallow else ridge.at(z=0.25) + ridge.at(z=-0.25)]
    parts += [board.turned(_TURNS[edge]) for edge in edges]
    if fallow:
        stubble = cone(mix(STRAW, OAK, 0.5), 0.04, 0.17, 3).tipped(25).at(0.24, 0.04)
        parts.append(stubble.around(5))
    return Tile(group(*parts).front())
