"""Builds the shore. Ground is shaped as if it were dry, and then flooded to one level."""

from collections.abc import Callable, Iterator
from math import sin

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Face, Vec, mix
from td_rules.view import Board

DRY, WET, BANK, FOAM = 0xF3DFA9, 0xCBA377, 0xB08358, 0xF2FCFF
SHALLOWS, AZURE, OCEAN = 0x6FDCDA, 0x35B6E6, 0x1F7FDB
LEVEL, BED = -0.13, -0.45  # The water, and the ground under it, are at these heights.
_SURF = 0.05  # Water that is shallower than this is foam.

type Facet = tuple[Vec, ...]


def waterline(board: Board) -> float:
    """Returns the x at which the sea's tiles begin."""
    return next(x for x, terrain in enumerate(board.rows[0]) if terrain.name == "sea") - 0.5


def grain(x: float, z: float) -> float:
    """Returns noise from 0 to 1, which is the same whenever that spot is asked about."""
    return sin(x * 12.9898 + z * 78.233) * 43758.5453 % 1


def centre(facet: Facet) -> Vec:
    x, y, z = (sum(axis) / len(facet) for axis in zip(*facet, strict=True))
    return x, y, z


def speckled(colour: Colour, facet: Facet, most: float) -> Colour:
    x, _, z = centre(facet)
    return mix(colour, WHITE, most * grain(x, z))


def where(facet: Facet, field: Callable[[Vec], float]) -> Facet:
    """Returns the part of the facet in which the field is above 0."""
    kept, values = list[Vec](), [field(point) for point in facet]
    for n, (point, value) in enumerate(zip(facet, values, strict=True)):
        if (value > 0) != (values[n - 1] > 0):
            share = value / (value - values[n - 1])
            x, y, z = (a + (b - a) * share for a, b in zip(point, facet[n - 1], strict=True))
            kept.append((x, y, z))
        if value > 0:
            kept.append(point)
    return tuple(kept)


def flooded(facet: Facet, sand: Colour, water: Colour) -> Iterator[Face]:
    """Builds sand that darkens toward the water, a line of foam, and the water."""
    if above := where(facet, lambda p: p[1] - LEVEL):
        yield Face(above, tuple(mix(sand, BANK, y / LEVEL * 0.7) for _, y, _ in above))
    below = where(facet, lambda p: LEVEL - p[1])
    foam = where(below, lambda p: p[1] - LEVEL + _SURF)
    for part, colour in ((foam, FOAM), (where(below, lambda p: LEVEL - _SURF - p[1]), water)):
        if part:
            yield Face.of(colour, *((x, LEVEL, z) for x, _, z in part))


def sea_colour(out: float) -> Colour:
    """`out` is the distance from the shore, in tiles."""
    return mix(SHALLOWS, AZURE, out / 0.55) if out < 0.55 else mix(AZURE, OCEAN, (out - 0.55) / 2.4)
