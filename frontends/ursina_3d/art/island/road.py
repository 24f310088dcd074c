"""The path, and the pads beside it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from random import Random

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh import Face, Mesh, Spot, flat, group, lathe, mix, prism

SAND, VERGE, COBBLE = 0xF0DDAE, 0xC9A873, 0xDCC28E
SLAB, KERB, INLAY = 0xEFEBE2, 0xA9A6B8, 0xD3CABE
PAD_HEIGHT = 0.07


def plain_road(route: Sequence[Spot]) -> Mesh:
    """From far off, each straight stretch is one strip."""
    turns = zip(route, route[1:], route[2:], strict=False)
    bends = [
        route[0],
        *(here for before, here, after in turns if dist(before, after) < 1.9),
        route[-1],
    ]
    strips = []
    for (x, z), (x2, z2) in pairwise(bends):
        (west, east), (south, north) = sorted((x, x2)), sorted((z, z2))
        west, east, south, north = west - 0.42, east + 0.42, south - 0.42, north + 0.42
        strips.append(flat(SAND, (west, south), (east, south), (east, north), (west, north)))
    return group(*strips).up(0.04)


def plain_pad() -> Mesh:
    return flat(SLAB, (0, -0.46), (0.46, 0), (0, 0.46), (-0.46, 0)).up(PAD_HEIGHT)


def road(route: Sequence[Spot]) -> Mesh:
    line, rng = _rounded(route), Random(2)
    cobbles = (
        prism(mix(VERGE, SAND, rng.uniform(0.3, 0.75)), rng.uniform(0.045, 0.1), 0.012, 5)
        .turned(rng.uniform(0, 70))
        .at(x + rng.uniform(-0.24, 0.24), 0.02, z + rng.uniform(-0.24, 0.24))
        for x, z in line
        if rng.random() < 0.8
    )
    return group(
        _ribbon(line, VERGE, 0.46, rng).up(0.01), _ribbon(line, SAND, 0.39, rng).up(0.02), *cobbles
    )


def pad() -> Mesh:
    kerb = lathe(KERB, (0.46, 0), (0.44, PAD_HEIGHT - 0.02))
    slab = lathe(SLAB, (0.42, PAD_HEIGHT - 0.02), (0.39, PAD_HEIGHT))
    inlay = (
        prism(INLAY, 0.27, 0.002)
        + prism(SLAB, 0.22, 0.004)
        + prism(INLAY, 0.09, 0.006, 4).turned(45)
    )
    return group(kerb, slab, inlay.up(PAD_HEIGHT))


def _rounded(route: Sequence[Spot]) -> list[Spot]:
    line = [route[0]]
    for before, here, after in zip(route, route[1:], route[2:], strict=False):
        bends = dist(before, after) < 1.9
        for t in (0, 0.25, 0.5, 0.75) if bends else (0, 0.5):
            back, on = (1 - t) ** 2 / 2, t**2 / 2
            x, z = (
                h + (b - h) * back + (a - h) * on
                for b, h, a in zip(before, here, after, strict=True)
            )
            line.append((x, z))
    return [*line, route[-1]]


def _ribbon(line: Sequence[Spot], colour: Colour, half: float, rng: Random) -> Mesh:
    rungs = []
    for n, (x, z) in enumerate(line):
        before, after = line[max(0, n - 1)], line[min(n + 1, len(line) - 1)]
        dx, dz = ((a - b) / dist(before, after) for a, b in zip(after, before, strict=True))
        right, left = (half + rng.uniform(-0.025, 0.025) for _ in range(2))
        rungs.append(((x + dz * right, 0.0, z - dx * right), (x - dz * left, 0.0, z + dx * left)))
    return Mesh(
        Face.of(mix(colour, COBBLE, rng.uniform(0, 0.3)), *facet)
        for (right, left), (next_right, next_left) in pairwise(rungs)
        for facet in ((right, next_right, next_left), (right, next_left, left))
    )
