"""Builds the flat shapes that mark the ground: brackets, ranges, areas, routes and lines."""

from functools import lru_cache
from itertools import cycle, pairwise
from math import atan2, degrees

from frontends.common.presenters.palette import WHITE, Colour, is_light
from frontends.ursina_3d.mesh import Mesh, Spot, faded, flat, group, ring, stripe
from frontends.ursina_3d.viewpoint import spot_of
from td_rules.grid import SIDES, Cell
from td_rules.units import MILLI

INK = 0x232844
HAZARD = 0x1B1B22  # An area or a line of this colour is striped with white.


@lru_cache(maxsize=32)
def bracket_mesh(size: Cell, colour: Colour) -> Mesh:
    x, z = size[0] / 2, size[1] / 2

    def corner(ink: Colour, width: float) -> Mesh:
        over, arm = width / 2, 0.26 + width / 2
        one = stripe(ink, (x + over, z), (x - arm, z), width) + stripe(
            ink, (x, z), (x, z - arm), width
        )
        return one.paired().around(2)

    return corner(colour, 0.07) if colour >> 24 else corner(WHITE, 0.13) + corner(colour, 0.055)


@lru_cache(maxsize=32)
def reach_mesh(radius: int, colour: Colour) -> Mesh:
    return ring(faded(colour, 0.95), radius / MILLI, 0.04, glow=0.3)


@lru_cache(maxsize=32)
def area_mesh(cells: tuple[Cell, ...], colour: Colour) -> Mesh:
    """An area is tinted, with a line around the whole."""
    wash = flat(faded(colour, 0.28), (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    parts, inside = [wash.at(x, 0, -y) for x, y in cells], set(cells)
    for x, y in cells:
        for dx, dy in SIDES:
            if (x + dx, y + dy) not in inside:
                ends = (
                    spot_of((x + (dx + way * dy) / 2, y + (dy + way * dx) / 2)) for way in (-1, 1)
                )
                start, end = ends
                if colour == HAZARD:
                    # It lies inside the tile, so that a tide line beside it still shows.
                    parts.append(_striped(start, end, 6).at(-0.08 * dx, 0, 0.08 * dy))
                else:
                    parts.append(stripe(faded(colour, 0.9), start, end, 0.03))
    return group(*parts)


def _striped(start: Spot, end: Spot, count: int) -> Mesh:
    """Black and white take turns, so that one of them shows on any ground."""
    (x, z), (x2, z2) = start, end
    stops = ((x + (x2 - x) * n / count, z + (z2 - z) * n / count) for n in range(count + 1))
    inks = cycle((faded(HAZARD, 0.95), faded(WHITE, 0.95)))
    return group(*(stripe(next(inks), a, b, 0.055) for a, b in pairwise(stops)))


@lru_cache(maxsize=32)
def trail_mesh(cells: tuple[Cell, ...], colour: Colour) -> Mesh:
    """A trail has an arrowhead at each step, on a faint band that shows where it turns."""
    steps = [
        ((x2 - x, y2 - y), (x + x2) / 2, -(y + y2) / 2) for (x, y), (x2, y2) in pairwise(cells)
    ]
    return group(
        *(_band(colour, way).at(x, 0, z) for way, x, z in steps),
        *(_arrowhead(colour, way).at(x, 0, z) for way, x, z in steps),
    )


@lru_cache(maxsize=64)
def _band(colour: Colour, way: Cell) -> Mesh:
    band = flat(faded(colour, 0.3), (-0.45, -0.05), (0.55, -0.05), (0.55, 0.05), (-0.45, 0.05))
    return band.turned(degrees(atan2(-way[1], way[0])))


@lru_cache(maxsize=64)
def _arrowhead(colour: Colour, way: Cell) -> Mesh:
    """Its rim is dark if it is light, and light if it is dark, so it shows on any ground."""

    def chevron(ink: Colour, rim: float) -> Mesh:
        tip, notch, out = 0.14 + 1.4 * rim, 0.02 - 1.4 * rim, 0.15 + rim
        return flat(
            ink, (notch, 0), (tip, 0), (tip - out, out), (notch - out + 0.7 * rim, out)
        ).paired()

    both = chevron(faded(INK if is_light(colour) else WHITE, 0.75), 0.028) + chevron(colour, 0)
    return both.turned(degrees(atan2(-way[1], way[0])))


@lru_cache(maxsize=32)
def link_mesh(start: Cell, end: Cell, colour: Colour) -> Mesh:
    return stripe(faded(colour, 0.7), spot_of(start), spot_of(end), 0.08)


@lru_cache(maxsize=8)
def line_mesh(rows: int, colour: Colour) -> Mesh:
    ends = (0, 0.5), (0, 0.5 - rows)
    if colour == HAZARD:
        return _striped(*ends, 4 * rows)
    return stripe(faded(WHITE, 0.9), *ends, 0.14) + stripe(colour, *ends, 0.06)
