"""Turns the land's square tiles into a meadow of facets with a natural edge."""

from collections.abc import Iterator, Set
from math import ceil, exp, floor, sin
from random import Random

from frontends.ursina_3d.art.nature import GRASS
from frontends.ursina_3d.mesh import Face, Mesh, Spot, mix
from td_rules.grid import Cell

_SHORE = 0.33  # A lower value lets the land reach farther beyond its tiles.


def inland(land: Set[Cell], x: float, z: float) -> float:
    """The result is above 0 on the land."""
    left, top, weight = floor(x) - 1, floor(-z) - 1, 0.0
    across = [(a, exp(-1.7 * (a - x) ** 2)) for a in range(left, left + 4)]
    for b in range(top, top + 4):
        weight += exp(-1.7 * (b + z) ** 2) * sum([share for a, share in across if (a, b) in land])
    return weight - _SHORE - 0.07 * sin(2.1 * x + 1.3 * z)


def meadow(land: Set[Cell]) -> tuple[Mesh, list[list[Spot]]]:
    """Returns the ground, and the anticlockwise outline of each separate piece of land."""
    rng, faces, shore = Random(1), [], dict[Spot, Spot]()
    for corners in _lattice(land, rng):
        kept, leaves, returns = [], None, None
        for (a, at_a), (b, at_b) in zip(corners, (*corners[1:], corners[0]), strict=True):
            if at_a > 0:
                kept.append(a)
            if at_a > 0 >= at_b:
                kept.append(leaves := _crossing(a, at_a, b, at_b))
            elif at_b > 0 >= at_a:
                kept.append(returns := _crossing(b, at_b, a, at_a))
        if leaves and returns:
            shore[leaves] = returns
        if kept:
            x, z = kept[0]
            sun = 0.5 + 0.25 * sin(0.7 * x + 0.4 * z) + 0.2 * sin(1.1 * z - 0.35 * x + 1)
            rim = max(0, 0.9 - corners[0][1]) * 0.22  # Grass is lusher at the edge, to round it.
            sun = 2 * (sun + 0.06 - rim + rng.uniform(-0.08, 0.08))
            green = mix(*GRASS[:2], sun) if sun < 1 else mix(*GRASS[1:], sun - 1)
            faces.append(Face.of(green, *((x, 0.0, z) for x, z in kept)))
    return Mesh(faces), list(_loops(shore))


def _lattice(land: Set[Cell], rng: Random) -> Iterator[tuple[tuple[Spot, float], ...]]:
    """Covers the land with triangles, and says how far inland each corner is."""
    step = 0.62 if len(land) < 1200 else 1.2 if len(land) < 5000 else 1.7
    xs, ys = zip(*land, strict=True)
    columns, rows = (ceil((max(axis) - min(axis) + 4) / step) + 1 for axis in (xs, ys))

    west, south = min(xs) - 2, -max(ys) - 2

    def corner(column: int, row: int) -> tuple[Spot, float]:
        x = west + (column + row % 2 / 2 + rng.uniform(-0.2, 0.2)) * step
        z = south + (row + rng.uniform(-0.2, 0.2)) * step
        return (x, z), inland(land, x, z)

    grid = [[corner(column, row) for column in range(columns)] for row in range(rows)]
    for row in range(rows - 1):
        for column in range(columns - 1):
            (a, b), (d, c) = grid[row][column : column + 2], grid[row + 1][column : column + 2]
            yield from ((a, b, c), (a, c, d)) if row % 2 else ((a, b, d), (b, c, d))


def _crossing(inside: Spot, depth: float, outside: Spot, beyond: float) -> Spot:
    share = (depth / (depth - beyond)) ** 1.25  # The weight falls off faster than in a line.
    return inside[0] + (outside[0] - inside[0]) * share, inside[1] + (
        outside[1] - inside[1]
    ) * share


def _loops(shore: dict[Spot, Spot]) -> Iterator[list[Spot]]:
    while shore:
        loop = [next(iter(shore))]
        while (spot := shore.pop(loop[-1], None)) and spot != loop[0]:
            loop.append(spot)
        yield loop
