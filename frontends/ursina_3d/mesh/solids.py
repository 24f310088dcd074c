"""Closed shapes. Each stands on the origin, except the ball, which is centred on it."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from math import cos, dist, hypot, sin, tau
from random import Random

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh.body import Face, Mesh, Spot, Vec


def lathe(colour: Colour, *profile: tuple[float, float], sides: int = 8) -> Mesh:
    """The profile is pairs of radius and height, bottom first. A flat side faces forward."""
    ways = [(cos(tau * (n + 0.5) / sides), sin(tau * (n + 0.5) / sides)) for n in range(sides)]
    rings = [[(x * radius, y, z * radius) for x, z in ways] for radius, y in profile]
    faces = [
        Face.of(colour, *dict.fromkeys((low[n - 1], low[n], high[n], high[n - 1])))
        for low, high in pairwise(rings)
        for n in range(sides)
    ]
    lids = [(profile[0][0], rings[0][::-1]), (profile[-1][0], rings[-1])]
    return Mesh([*faces, *(Face.of(colour, *lid) for radius, lid in lids if radius)])


def prism(
    colour: Colour, radius: float, height: float, sides: int = 8, top: float | None = None
) -> Mesh:
    return lathe(colour, (radius, 0), (radius if top is None else top, height), sides=sides)


def cone(colour: Colour, radius: float, height: float, sides: int = 6) -> Mesh:
    return prism(colour, radius, height, sides, top=0)


def gem(colour: Colour, radius: float, height: float, sides: int = 5, waist: float = 0.4) -> Mesh:
    return lathe(colour, (0, 0), (radius, height * waist), (0, height), sides=sides)


def box(colour: Colour, length: float, height: float, width: float | None = None) -> Mesh:
    x, z = length / 2, (length if width is None else width) / 2
    return plate(colour, ((-x, -z), (x, -z), (x, z), (-x, z)), height)


def plate(colour: Colour, outline: Sequence[Spot], height: float) -> Mesh:
    """The outline is convex, and anticlockwise from above."""
    low, high = ([(x, y, z) for x, z in outline] for y in (0.0, height))
    sides = (Face.of(colour, low[n - 1], low[n], high[n], high[n - 1]) for n in range(len(low)))
    return Mesh([*sides, Face.of(colour, *high), Face.of(colour, *low[::-1])])


def ball(
    colour: Colour, radius: float, jitter: float = 0, seed: int = 0, fine: bool = False
) -> Mesh:
    """A ball has twenty facets, or eighty if `fine`. The same seed gives the same lumps."""
    rng, facets = Random(seed), _sphere(fine)
    moved: dict[Vec, Vec] = {}
    for x, y, z in dict.fromkeys(point for facet in facets for point in facet):
        reach = radius * (1 + rng.uniform(-jitter, jitter))
        moved[x, y, z] = x * reach, y * reach, z * reach
    return Mesh(Face.of(colour, moved[a], moved[b], moved[c]) for a, b, c in facets)


@cache
def _sphere(fine: bool) -> list[tuple[Vec, Vec, Vec]]:
    if fine:
        quarters = []
        for a, b, c in _sphere(False):
            ab, bc, ca = _halfway(a, b), _halfway(b, c), _halfway(c, a)
            quarters += [(a, ab, ca), (ab, b, bc), (ca, bc, c), (ab, bc, ca)]
        return quarters
    short, long = 0.525731, 0.850651
    pairs = [(a, b) for a in (-short, short) for b in (-long, long)]
    corners = [point for a, b in pairs for point in ((0.0, a, b), (a, b, 0.0), (b, 0.0, a))]
    facets = []
    for a, b, c in combinations(corners, 3):
        if max(dist(a, b), dist(b, c), dist(c, a)) < 1.1:
            outward = dist(Face.of(0, a, b, c).normal, a) < 1
            facets.append((a, b, c) if outward else (a, c, b))
    return facets


def _halfway(a: Vec, b: Vec) -> Vec:
    x, y, z = a[0] + b[0], a[1] + b[1], a[2] + b[2]
    length = hypot(x, y, z)
    return x / length, y / length, z / length
