"""Builds what is around the floating land: the sky, clouds and islets."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, cos, degrees, hypot, sin, tau
from random import Random

from frontends.common.presenters.palette import WHITE, Colour, is_light
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.cliffs import HAZE, cliffs
from frontends.ursina_3d.art.looks import Moment, Ornament, Pose
from frontends.ursina_3d.mesh import Face, Mesh, ball, flat, gem, group, mix, plate
from td_rules.view import Board

DAY = (0x55A4EC, 0x86C8F6, 0xBDE2F8, 0xE4D9F2, 0xFFD6C6)
DUSK = (0x2E3470, 0x54529A, 0x8C6FAE, 0xD288A6, 0xF5A989)
_SUNSHINE, _CLOUD_SHADE = 0xE9FAFF, 0xCBC6EE


def sky(colours: tuple[Colour, ...]) -> Mesh:
    """The sky runs from -1 to 1 each way, and is paler toward the sun."""

    def shade(x: float, y: float) -> Colour:
        band = (1 - y) / 2 * (len(colours) - 1)
        upper = min(int(band), len(colours) - 2)
        from_sun = hypot(x + 0.9, (y - 0.8) * 0.7)
        sunny = max(0, 1 - from_sun / 1.2) ** 2 if is_light(colours[2]) else 0
        return mix(mix(colours[upper], colours[upper + 1], band - upper), _SUNSHINE, 0.7 * sunny)

    steps = list(pairwise(n / 6 - 1 for n in range(13)))
    squares = [((a, c), (b, c), (b, d), (a, d)) for a, b in steps for c, d in steps]
    return Mesh(
        Face(tuple((x, y, 0) for x, y in square), tuple(shade(x, y) for x, y in square))
        for square in squares
    )


def cloud(seed: int) -> Mesh:
    """A cloud is about three tiles long, and flat beneath."""
    rng = Random(seed)
    puffs = [
        ball(WHITE, radius * rng.uniform(0.88, 1.12), 0.07, seed + n, fine=radius > 0.5)
        .turned(rng.uniform(0, 90))
        .at(x, radius * 0.25, rng.uniform(-0.3, 0.3))
        for n, (x, radius) in enumerate(
            ((-1.35, 0.38), (-0.8, 0.6), (0, 0.82), (0.85, 0.58), (1.42, 0.36))
        )
    ]
    heap = group(*puffs).bent(lambda x, y, z: (x, max(y * 0.8, y * 0.25), z))
    return Mesh(_softened(face) for face in heap.front().faces)


def _softened(face: Face) -> Face:
    """A cloud scatters light, so its facets differ far less than a rock's."""
    x, y, _ = face.normal
    return Face.of(mix(_CLOUD_SHADE, WHITE, 0.42 + 0.5 * y - 0.36 * x), *face.points)._replace(
        glows=True
    )


def islet(seed: int, tree: Mesh) -> Mesh:
    rng = Random(seed)
    reaches = [(tau * n / 8, rng.uniform(0.85, 1.1)) for n in range(8)]
    outline = [(cos(way) * reach, sin(way) * reach) for way, reach in reaches]
    rock = nature.rock(seed).sized(0.6).at(0.45, 0, -0.35)
    top = flat(nature.GRASS[1], *outline) + tree.at(-0.15, 0, 0.1) + rock
    return (top + cliffs(outline, 3.0, seed)).front()


def swallows(board: Board) -> Ornament:
    """A few birds circle below the land's edge, where they hide nothing."""
    wing = plate(WHITE, ((-0.1, 0), (0.06, 0), (0.04, 0.13), (-0.12, 0.3)), 0.01)
    body = gem(WHITE, 0.04, 0.34, 4, waist=0.7).forward().at(-0.2)
    beats = [(body + wing.rolled(-lift).paired()).glowing() for lift in (35, 15, -10, 15)]
    across, deep = board.width / 2, board.height / 2

    def circle(moment: Moment) -> Iterator[Pose]:
        for n in range(0 if moment.calm else 5):
            way, out = moment.clock * 0.13 - 2.1 - 0.05 * n, 1.8 + 0.3 * (n % 2)
            x, z = across + (across + out) * cos(way), -deep + (deep + out) * sin(way)
            heading = atan2((deep + out) * cos(way), -(across + out) * sin(way))
            beat = beats[int(moment.clock * 7 + n) % len(beats)]
            yield Pose(beat, (x - 0.5, -0.9 - 0.12 * n, z + 0.5), degrees(heading), 0.75)

    return circle


def clouds_and_islets(board: Board) -> Mesh:
    """Clouds and islets are placed by shares of the board, so that they frame one of any size."""
    across, deep = board.width / 2, board.height / 2
    scale = max(across / 7.5, deep / 4.5, 0.85)

    def hung(mesh: Mesh, east: float, north: float, drop: float, size: float, haze: float) -> Mesh:
        x, z = across - 0.5 + east * 7.5 * scale, 0.5 - deep + north * 4.5 * scale
        return mesh.tinted(HAZE, haze).sized(size * scale).at(x, -drop * scale, z)

    clouds = [cloud(seed) for seed in (1, 20, 40)]
    return group(
        hung(clouds[0], -1.42, 1.3, 3.6, 1.1, 0.05),
        hung(clouds[1], 1.25, 2.1, 4, 1.15, 0.05),
        hung(clouds[2], -0.55, 3.5, 7, 0.9, 0.3),
        hung(clouds[0], 0.62, 3.7, 8, 1.0, 0.3),
        hung(clouds[1], -0.85, -0.35, 9, 1.5, 0),
        hung(clouds[0], 1.45, 0.2, 8, 1.3, 0),
        hung(clouds[2], 0.85, -0.2, 10.5, 1.6, 0),
        hung(clouds[1], -1.75, 1.5, 9, 1.6, 0.3),
        hung(clouds[2], 1.85, 1.3, 10, 1.6, 0.3),
        hung(clouds[1], -1.7, 6.6, 7, 1.5, 0.25),
        hung(clouds[2], 0.95, 6.2, 6, 1.5, 0.2),
        hung(clouds[0], -0.3, 9.5, 9, 1.2, 0.4),
        hung(clouds[0], -2.3, -0.1, 10, 1.8, 0.1),
        hung(islet(3, nature.pine(1)), -1.45, 2.2, 4.4, 0.6, 0.2),
        hung(islet(5, nature.round_tree(2, nature.BLOSSOM)), 1.45, 1.25, 5, 0.55, 0.15),
        hung(islet(8, nature.pine(4)), -1.13, -0.5, 3.4, 0.42, 0.15),
    )
