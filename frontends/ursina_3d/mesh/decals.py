"""Shapes that lie on the ground. Their edges fade out, so they are smooth without multisampling."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, sin, tau

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh.body import Face, Mesh, Spot, faded

_FEATHER = 0.022  # An edge fades over about a pixel and a half.


def flat(colour: Colour, *outline: Spot) -> Mesh:
    """The outline is convex, and anticlockwise from above."""
    return Mesh([Face.of(colour, *((x, 0.0, z) for x, z in outline))])


def halo(colour: Colour, radius: float, opacity: float) -> Mesh:
    """A halo is strongest in the middle."""
    middle, shoulder = faded(colour, opacity), faded(colour, opacity * 0.6)
    return _bands([(0, middle), (radius * 0.5, shoulder), (radius, faded(colour, 0))], 9)


def blot(colour: Colour, radius: float, opacity: float) -> Mesh:
    """A blot is a halo of a fifth as many triangles, for what there are crowds of."""
    rim = [(radius * cos(tau * n / 7), 0.0, radius * sin(tau * n / 7)) for n in range(8)]
    inks = faded(colour, opacity), faded(colour, 0), faded(colour, 0)
    return Mesh(Face(((0, 0, 0), a, b), inks) for a, b in pairwise(rim))


def ring(colour: Colour, radius: float, width: float, glow: float = 0, sides: int = 56) -> Mesh:
    """`glow` is the opacity of a fill that fades toward the middle."""
    clear, inner = faded(colour, 0), radius - width
    stops = [(inner - _FEATHER, faded(colour, glow)), (inner, colour), (radius, colour)]
    wash = [(max(0, inner - 0.8), clear)] if glow else []
    return _bands([*wash, *stops, (radius + _FEATHER, clear)], sides)


def stripe(colour: Colour, start: Spot, end: Spot, width: float) -> Mesh:
    length, clear, half = dist(start, end) or 1.0, faded(colour, 0), width / 2
    across = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    stops = [(-half - _FEATHER, clear), (-half, colour), (half, colour), (half + _FEATHER, clear)]
    return Mesh(
        Face(
            tuple(
                (x + across[0] * side, 0.0, z + across[1] * side)
                for (x, z), side in ((start, right), (end, right), (end, left), (start, left))
            ),
            (near, near, far, far),
        )
        for (right, near), (left, far) in pairwise(stops)
    )


def _bands(stops: Sequence[tuple[float, Colour]], sides: int) -> Mesh:
    ways = [(cos(tau * n / sides), sin(tau * n / sides)) for n in range(sides + 1)]
    return Mesh(
        Face(
            ((x * a, 0, z * a), (x * b, 0, z * b), (x2 * b, 0, z2 * b), (x2 * a, 0, z2 * a)),
            (inner, outer, outer, inner),
        )
        for (a, inner), (b, outer) in pairwise(stops)
        for (x, z), (x2, z2) in pairwise(ways)
    )
