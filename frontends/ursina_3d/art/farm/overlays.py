"""The farm's own ways to draw what is coming and what feeds what."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, degrees, dist, pi, sin
from random import Random

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.farm.materials import BRASS, INK, SOIL, TIMBER
from frontends.ursina_3d.art.looks import Pose
from frontends.ursina_3d.mesh import Mesh, box, faded, flat, gem, group, lathe, mix, prism, ring
from frontends.ursina_3d.viewpoint import PITCH, spot_of
from td_rules.grid import Cell
from td_rules.view import Area, Link, Overlay, Route

BREACH, _OMEN, _GNAWED, _SAWDUST = 0x232844, WHITE, 0x4A3428, 0xF3E2BC
_MOLEHILL = group(
    lathe(mix(SOIL, TIMBER, 0.3), (0.5, 0), (0.36, 0.13), (0.28, 0.06), sides=9),
    prism(INK, 0.3, 0.07, 9),
    gem(BRASS, 0.05, 0.07, 4).at(0, 0.08, 0.1).paired().turned(90).glowing(),
)
_WARNING = ring(faded(_OMEN, 0.95), 0.62, 0.07, glow=0.5, sides=18)
_CROSS = (
    group(
        box(WHITE, 0.5, 0.01, 0.16).turned(45).paired(),
        box(BREACH, 0.43, 0.03, 0.09).turned(45).paired(),
    )
    .rolled(PITCH - 90)
    .glowing()
)


def molehills(overlay: Overlay) -> Iterator[Pose]:
    for x, z in map(spot_of, overlay.cells if isinstance(overlay, Area) else ()):
        yield Pose(_MOLEHILL, (x, 0, z))
        yield Pose(_WARNING, (x, 0.04, z))


def crosses(overlay: Overlay) -> Iterator[Pose]:
    """Puts a cross over each wall that beetles will smash."""
    for x, z in map(spot_of, overlay.cells if isinstance(overlay, Area) else ()):
        yield Pose(_CROSS, (x, 0.8, z - 0.15))


def breach_road(overlay: Overlay) -> Iterator[Pose]:
    if isinstance(overlay, Route):
        yield Pose(_road(overlay.cells), (0, 0.074, 0))


@lru_cache(maxsize=8)
def _road(cells: tuple[Cell, ...]) -> Mesh:
    """The road is a furrow of dark earth, strewn with the sawdust that termites leave."""
    rng, bed, dust = Random(1), list[Mesh](), list[Mesh]()
    for (x, z), (x2, z2) in pairwise(map(spot_of, cells)):
        way = degrees(atan2(z2 - z, x2 - x))
        bed.append(_furrow(rng.randrange(4)).turned(way).at(x, 0, z))
        dust.append(_sawdust(rng.randrange(4)).turned(way).at(x, 0, z))
    return group(*bed, *dust)


@cache
def _furrow(seed: int) -> Mesh:
    rng, earth = Random(seed), faded(_GNAWED, 0.42)
    ribs = (0, 0.15), (0.35, rng.uniform(0.1, 0.22)), (0.7, rng.uniform(0.1, 0.22)), (1, 0.15)
    sides = (((a, -w), (b, -v), (b, v), (a, w)) for (a, w), (b, v) in pairwise(ribs))
    return group(*(flat(earth, *outline) for outline in sides))


@cache
def _sawdust(seed: int) -> Mesh:
    rng = Random(seed)
    chips = (
        flat(_SAWDUST if n % 3 else _GNAWED, (-0.07, 0), (0.045, -0.045), (0.045, 0.045))
        .turned(rng.uniform(0, 120))
        .at(0.08 + 0.17 * n, 0, rng.uniform(0.09, 0.19) * (-1) ** n)
        for n in range(6)
    )
    return group(*chips)


def honey_line(overlay: Overlay) -> Iterator[Pose]:
    if isinstance(overlay, Link):
        yield Pose(_arc(overlay.start, overlay.end), (0, 0, 0))


@lru_cache(maxsize=32)
def _arc(start: Cell, end: Cell) -> Mesh:
    """The link goes through the air, since walls would hide it on the ground."""
    (x, z), (x2, z2), drops = spot_of(start), spot_of(end), round(4 * dist(start, end))
    drop = gem(WHITE, 0.055, 0.11, 4, waist=0.5).front()
    shares = (n / drops for n in range(1, drops))
    return group(
        *(drop.at(x + (x2 - x) * t, 0.65 + 0.5 * sin(pi * t), z + (z2 - z) * t) for t in shares)
    ).glowing()
