"""The ground that no tide changes: shingle, pools and ledges. All are low, and hide nothing."""

from functools import lru_cache
from itertools import product

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.looks import Tile
from frontends.ursina_3d.art.seaside.props import CORAL, starfish
from frontends.ursina_3d.art.seaside.shore import grain
from frontends.ursina_3d.mesh import Mesh, box, flat, group, mix, prism
from td_rules.grid import Cell
from td_rules.view import Board

NAMES = ("shingle", "pool", "ledge")
_GRAVEL, _WATER, _ROCK, _ROCK_FOOT = 0xB4B9C6, 0x2AA6D8, 0x9488AE, 0x5E5678
_PEBBLES = (0x8B92A6, 0xE6E8EE, 0x9FA8BC, 0x757C92)
_SIDES = ((1, 0), (0, -1), (-1, 0), (0, 1))


def tile(board: Board, cell: Cell, pattern: Cell) -> Tile:
    (x, y), name = cell, board[cell].name
    if name == "shingle":
        return _shingle(pattern)
    if name == "ledge":
        return _ledge(pattern)
    beyond = {side: (x + side[0], y + side[1]) for side in _SIDES}
    banks = (side for side, at in beyond.items() if at not in board or board[at].name != name)
    return _pool(tuple(banks), pattern)


def _floor(colour: Colour) -> Mesh:
    return flat(colour, (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


def _pebble(radius: float, chance: float) -> Mesh:
    colour = _PEBBLES[int(chance * len(_PEBBLES))]
    return prism(colour, radius, radius * 0.5, 5, top=radius * 0.6).turned(360 * chance).front()


@lru_cache(maxsize=16)
def _shingle(pattern: Cell) -> Tile:
    x, y = pattern
    pebbles = []
    for n, (across, along) in enumerate(product((-0.31, 0, 0.31), repeat=2)):
        a, b = grain(x + n, y), grain(y + 5, x - n)
        pebbles.append(
            _pebble(0.06 + 0.06 * b, a).at(across + a / 6 - 0.08, 0, along + b / 6 - 0.08)
        )
    return Tile(group(_floor(mix(_GRAVEL, WHITE, 0.12 * ((x + y) % 2))), *pebbles))


@lru_cache(maxsize=16)
def _ledge(pattern: Cell) -> Tile:
    """The slab is thin, since castles and critters stand at the height of the sand."""
    x, y = pattern
    slab = prism(mix(_ROCK, WHITE, 0.15 * grain(x, y)), 0.69, 0.045, 4, top=0.6)
    crack = box(_ROCK_FOOT, 0.34, 0.047, 0.025).turned(180 * grain(y, x)).at(0.1, 0, -0.12)
    corners = (
        prism(_ROCK, 0.1, 0.1 + 0.08 * grain(x + dx, y + dz), 5, top=0.06).at(dx, 0, dz)
        for dx, dz in product((-0.4, 0.4), repeat=2)
    )
    return Tile(group(_floor(_ROCK_FOOT), slab, crack, *corners).front())


@lru_cache(maxsize=256)
def _pool(banks: tuple[Cell, ...], pattern: Cell) -> Tile:
    x, y = pattern
    stones = (
        _pebble(0.11 + 0.04 * (chance := grain(x + n, y + dx - 2 * dy)), chance).at(
            0.42 * dx + 0.26 * (n - 1.5) * abs(dy), 0, -0.42 * dy + 0.26 * (n - 1.5) * abs(dx)
        )
        for (dx, dy), n in product(banks, range(4))
    )
    glint = box(mix(_WATER, WHITE, 0.6), 0.22, 0.004, 0.03).at(grain(x, y) / 4 - 0.1, 0, 0.12)
    star = starfish(CORAL).sized(0.7, 0.2, 0.7).at(-0.1, 0, -0.12)
    water = _floor(mix(_WATER, WHITE, 0.1 * ((x + y) % 2)))
    return Tile(group(water, star if grain(y, x) < 0.35 else glint, *stones))
