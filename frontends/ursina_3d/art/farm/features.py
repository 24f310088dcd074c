"""The ground that a level's map adds: rocks, ponds, burrows, and mounds that will be burrows."""

from functools import cache

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.farm.materials import INK, OAK, SLATE, SOIL, STONE, TIMBER
from frontends.ursina_3d.art.looks import NOTHING, Tile
from frontends.ursina_3d.art.water import SHALLOWS, SHORE, WATER
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, flat, gem, group, lathe, mix, prism
from td_rules.grid import SIDES, Cell
from td_rules.view import Board

_EARTH = mix(SOIL, TIMBER, 0.3)
_VARIANTS = 12


def feature(board: Board, cell: Cell) -> Tile | None:
    (x, y), name = cell, board[cell].name
    variant = (7 * x + 5 * y + x * y) % _VARIANTS
    if name == "pond":
        wet = tuple(side for side in SIDES if board[x + side[0], y + side[1]].name == name)
        corners = [(dx, dy) for dx, _ in wet for _, dy in wet if dx and dy]
        deep = tuple((dx, dy) for dx, dy in corners if board[x + dx, y + dy].name == name)
        return _pond(wet, deep, variant)
    if name == "rock":
        return _rock(variant)
    return {"burrow": _BURROW, "mound": _MOUND}.get(name)


@cache
def _rock(variant: int) -> Tile:
    """It fills its tile, so that it is seen to block, and is low, so that it hides no bug."""
    grey = mix(STONE, SLATE, 0.45 + 0.1 * (variant % 3))
    boulder = ball(grey, 0.5, 0.16, variant).sized(1.05, 0.75 + 0.08 * (variant % 4), 1).up(0.12)
    chip = ball(mix(grey, STONE, 0.5), 0.22, 0.2, variant + 1).at(0.34, 0.06)
    stones = group(boulder, chip, chip.sized(0.8).turned(150)).turned(67 * variant)
    return Tile(prism(mix(SLATE, INK, 0.15), 0.62, 0.02, 7), stones.graded(SLATE, 0.25, 0).front())


@cache
def _pond(wet: tuple[Cell, ...], deep: tuple[Cell, ...], variant: int) -> Tile:
    """The water reaches the tile's edge only where the next tile is water too."""

    def sheet(colour: int, reach: float, height: float) -> Mesh:
        points = []
        for dx, dy in ((-1, 1), (1, 1), (1, -1), (-1, -1)):
            across, down = (dx, 0) in wet, (0, dy) in wet
            x, z = dx * (0.5 if across else reach), -dy * (0.5 if down else reach)
            cut = 0.0 if across != down or (dx, dy) in deep else 0.5 - reach if across else 0.2
            pair = [(x, z + dy * max(0, cut)), (x - dx * max(0, cut), z)]
            points += (pair if dx != dy else pair[::-1]) if cut > 0 else [(x, z)]
        return flat(colour, *points).up(height)

    parts = [sheet(SHORE, 0.52, 0.022), sheet(mix(WATER, SHALLOWS, 0.25), 0.41, 0.03)]
    if variant < 4:
        pad = prism(nature.MOSS, 0.14, 0.01, 7)
        bloom = gem(nature.BLOSSOM, 0.07, 0.09, 5) if variant < 2 else NOTHING
        parts.append((pad + bloom).at(0.14, 0.035, 0.1).turned(100 * variant))
    elif variant < 7:
        ripple = box(mix(SHALLOWS, WHITE, 0.4), 0.26, 0.004, 0.03)
        parts.append(ripple.at(0.08 * variant - 0.4, 0.032, 0.15 * variant - 0.75))
    return Tile(group(*parts).front())


def _clods() -> Mesh:
    return ball(_EARTH, 0.09, 0.2).at(0.52, 0.03).around(7)


_BURROW = Tile(prism(mix(_EARTH, INK, 0.25), 0.6, 0.024, 9), _clods().front())
_MOUND = Tile(
    prism(mix(_EARTH, INK, 0.25), 0.52, 0.024, 9),
    group(
        lathe(_EARTH, (0.44, 0), (0.3, 0.2), (0.12, 0.32), (0, 0.34), sides=8),
        cone(OAK, 0.07, 0.1, 4).at(0.2, 0.24).around(3),
        _clods().sized(0.85),
    ).front(),
)
