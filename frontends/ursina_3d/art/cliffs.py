"""The layered rock that hangs under a floating piece of land."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, sin
from random import Random

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.mesh import Face, Mesh, Spot, Vec, ball, group, mix

HAZE = 0xC9CDEB
# Each layer has a colour, the share of the depth at which it ends, and its width there.
_LAYERS = (
    (0x7A5140, 0.085, 0.972),
    (0xE09A5C, 0.19, 0.985),
    (0xF7CD92, 0.27, 0.965),
    (0xD98E62, 0.36, 0.945),
    (0xC79A90, 0.47, 0.905),
    (0x9F8CAE, 0.63, 0.82),
    (0x827EB0, 0.82, 0.62),
    (0x6F6FA5, 1.0, 0.08),
)
_TURF, _LEAF = 0x5BA94B, 0x8FD060


def cliffs(outline: Sequence[Spot], depth: float, seed: int = 0) -> Mesh:
    """The outline is anticlockwise from above."""
    rng = Random(seed)
    rock = strata(outline, depth, rng)
    return rock + _turf(outline, rng) + _ivy(_coarse(outline, depth / 10), depth / 6, rng)


def strata(outline: Sequence[Spot], depth: float, rng: Random) -> Mesh:
    """Builds the bare rock."""
    rough = _coarse(outline, depth / 10)
    mid_x, mid_z = (sum(axis) / len(rough) for axis in zip(*rough, strict=True))
    ribs = [rng.uniform(-1, 1) for _ in rough]  # The ribs run down through every layer.
    rings: list[list[Vec]] = [
        [(_lerp(mid_x, x, 0.985), -0.05, _lerp(mid_z, z, 0.97)) for x, z in rough]
    ]
    for _, drop, width in _LAYERS:
        ring = []
        for (x, z), rib in zip(rough, ribs, strict=True):
            reach = width + (rib * 0.13 + rng.uniform(-0.07, 0.07)) * min(drop + 0.06, 0.45)
            sag = 1 + 0.1 * sin(x * 0.9 + z) + rng.uniform(-0.08, 0.08) + rib * drop * 0.2
            ring.append((_lerp(mid_x, x, reach), -depth * drop * sag, _lerp(mid_z, z, reach)))
        rings.append(ring)
    faces = []
    for (colour, _, _), (high, low) in zip(_LAYERS, pairwise(rings), strict=True):
        for n in range(len(rough)):
            for facet in ((low[n - 1], low[n], high[n]), (low[n - 1], high[n], high[n - 1])):
                faces.append(Face.of(mix(colour, WHITE, rng.uniform(0, 0.08)), *facet))
    return Mesh(faces).graded(HAZE, -depth * 0.4, -depth * 1.2, 0.55)


def _turf(outline: Sequence[Spot], rng: Random) -> Mesh:
    top = [(x, 0.0, z) for x, z in outline]
    hem = [(x, -rng.uniform(0.14, 0.3), z) for x, z in outline]
    return Mesh(Face.of(_TURF, hem[n - 1], hem[n], top[n], top[n - 1]) for n in range(len(top)))


def _ivy(outline: Sequence[Spot], size: float, rng: Random) -> Mesh:
    """Strands of leaves hang from the edge, where it faces the camera."""
    leaf = ball(_TURF, 0.15 * size, 0.15).front()
    return group(
        *(
            leaf.sized(1 - 0.13 * n)
            .tinted(_LEAF, rng.random())
            .at(x + rng.uniform(-0.07, 0.07), -(0.2 + 0.17 * n) * size, z + 0.02)
            for (x, z), (next_x, _) in pairwise(outline)
            if next_x > x and rng.random() < 0.4
            for n in range(rng.randint(2, 6))
        )
    )


def _coarse(outline: Sequence[Spot], gap: float) -> Sequence[Spot]:
    kept = [outline[0]]
    for spot in outline:
        if dist(spot, kept[-1]) >= gap:
            kept.append(spot)
    return kept if len(kept) > 4 else outline


def _lerp(middle: float, edge: float, share: float) -> float:
    return middle + (edge - middle) * share
