"""A spiral maze for land of any size: rings of wall round the field, with a lane between each two.

Each lane is barred at its north-west corner, and the gates lie on either side of that bar, so a bug
walks all the way round. The other corners stay open, so that a lane can bend round a big building.
"""

from functools import lru_cache
from typing import NamedTuple

from td_rules.plugin import Cell, rectangle
from td_rules.worlds.farm.board.zones import Land

type Line = tuple[Cell, ...]


class Spiral(NamedTuple):
    rings: tuple[tuple[Line, ...], ...]  # These are the straight walls of each ring, from inside.
    plots: tuple[Cell, ...]  # A big building fits at each of these corners of the yard.


def most_rings(land: Land) -> int:
    return (land.yard + 1) // 2


@lru_cache(maxsize=64)
def spiral(land: Land, expanded: int, side: str = "") -> Spiral:
    """If a `side` is named, the inner ring has its gate in the middle of that one."""
    first, east = land.field_line, land.seam(expanded)
    south, rings = first + land.farmland - 1, []
    for ring in range(most_rings(land)):
        out = 1 + 2 * ring
        w, e, s = first - out, east + out, south + out
        # The gates take turns on the west side and the north side.
        gate = (w + 2, w) if ring % 2 else (w, w + (2 if ring else 1))
        if side and not ring:
            x, y = (w + e) // 2, (w + s) // 2
            gate = {"north": (x, w), "east": (e, y), "south": (x, s), "west": (w, y)}[side]
        sides = [
            rectangle((w, w), (e - 1, w)),
            rectangle((e, w + 1), (e, s - 1)),
            rectangle((w + 1, s), (e - 1, s)),
            rectangle((w, w + 1), (w, s - 1)),
            [(w + 1, w + 1)] if ring else [],
        ]
        rings.append(tuple(tuple(cell for cell in line if cell != gate) for line in sides))
    edge, e, s = land.fence_line, east + land.yard - 1, south + land.yard - 1
    return Spiral(tuple(rings), ((e, edge), (e, s), (edge, s)))
