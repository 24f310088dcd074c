"""Builds what is around the floating land: the sky, its sun or moon, clouds and islets."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, hypot, sin, tau
from random import Random

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.cliffs import HAZE, cliffs
from frontends.ursina_3d.art.lighting import LIGHTINGS, Lighting
from frontends.ursina_3d.art.looks import Moment, Ornament, Pose
from frontends.ursina_3d.art.seasons import SEASONS, Season
from frontends.ursina_3d.mesh import (
    Face,
    Mesh,
    ball,
    faded,
    flat,
    gem,
    group,
    halo,
    mix,
    plate,
    ring,
)
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

DAY = (0x55A4EC, 0x86C8F6, 0xBDE2F8, 0xE4D9F2, 0xFFD6C6)
_CLOUD = 0xCBC6EE, WHITE  # These are its shade, and its lit side.
# Each cloud is so far east, north and down, of such a size, and so hazy. All are below the land.
_MIST = tuple(
    (east, north, 2.9 + 0.5 * (n % 2), 1.25, 0.3)
    for n, (east, north) in enumerate(
        ((-1.25, 0.2), (-1.0, -0.75), (-0.5, -0.95), (0.75, -0.9), (1.2, -0.3), (1.35, 0.9))
    )
)
_GREY_SKY = (
    *((-1.9 + 0.62 * n, 3.1 + 0.7 * (n % 2), 5.5 + n % 3, 2.0, 0.15) for n in range(7)),
    *((-2.4 + 0.95 * n, 7.6 - 0.9 * (n % 2), 8, 2.6, 0.35) for n in range(6)),
    (-1.55, 0.3, 5.5, 1.7, 0.05),
    (1.6, 0.9, 6, 1.8, 0.05),
)


def sky(colours: tuple[Colour, ...], sun: Lighting | None) -> Mesh:
    """The sky runs from -1 to 1 each way, and is paler toward the sun, if there is one."""

    def shade(x: float, y: float) -> Colour:
        band = (1 - y) / 2 * (len(colours) - 1)
        upper = min(int(band), len(colours) - 2)
        colour = mix(colours[upper], colours[upper + 1], band - upper)
        if sun is None:
            return colour
        from_sun = hypot(x - sun.sun_at[0], (y - sun.sun_at[1]) * 0.7)
        return mix(colour, sun.glare, 0.7 * max(0, 1 - from_sun / 1.2) ** 2)

    steps = list(pairwise(n / 6 - 1 for n in range(13)))
    squares = [((a, c), (b, c), (b, d), (a, d)) for a, b in steps for c, d in steps]
    return Mesh(
        Face(tuple((x, y, 0) for x, y in square), tuple(shade(x, y) for x, y in square))
        for square in squares
    )


def sun_and_stars(lighting: Lighting, aspect: float) -> Mesh:
    """They lie over the sky, which is stretched to a window that is `aspect` times as wide."""

    def placed(shape: Mesh, x: float, y: float) -> Mesh:
        return shape.bent(lambda a, _, b: (x + a / aspect, y + b, 0))

    rng, parts = Random(6), list[Mesh]()
    for n in range(lighting.stars):
        size, y = 0.016 if n % 9 == 0 else rng.uniform(0.005, 0.009), 1 - 2 * rng.random() ** 1.5
        colour = faded(rng.choice((WHITE, 0xFFE9B8, 0xBFD4FF)), 0.65 + 0.3 * y)
        ray = flat(colour, (-1, 0), (0, -0.3), (1, 0), (0, 0.3)).sized(size)
        parts.append(placed(ray + ray.turned(90), rng.uniform(-1, 1), y))
    if lighting.disc is not None:
        disc = halo(lighting.disc, 3, 0.3) + ring(lighting.disc, 1, 0.98)
        if lighting.stars > 100:  # In so dark a sky, the disc is the moon.
            crater = ring(mix(lighting.disc, 0x8A94B8, 0.3), 1, 0.98, sides=12)
            spots = (-0.35, 0.3, 0.24), (0.3, -0.3, 0.3), (0.35, 0.45, 0.13), (-0.4, -0.45, 0.12)
            disc += group(*(crater.sized(size).at(x, 0, z) for x, z, size in spots))
        parts.append(placed(disc.sized(0.085), *lighting.sun_at))
    return group(*parts)


@cache
def cloud(seed: int, colours: tuple[Colour, Colour] | None = None) -> Mesh:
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
    return Mesh(_softened(face, *colours or _CLOUD) for face in heap.front().faces)


def _softened(face: Face, shade: Colour, lit: Colour) -> Face:
    """A cloud scatters light, so its facets differ far less than a rock's."""
    x, y, _ = face.normal
    return Face.of(mix(shade, lit, 0.42 + 0.5 * y - 0.36 * x), *face.points)._replace(glows=True)


@lru_cache(maxsize=16)
def islet(seed: int, tree: Mesh, season: Season) -> Mesh:
    rng = Random(seed)
    reaches = [(tau * n / 8, rng.uniform(0.85, 1.1)) for n in range(8)]
    outline = [(cos(way) * reach, sin(way) * reach) for way, reach in reaches]
    rock = nature.rock(seed).sized(0.6).at(0.45, 0, -0.35)
    top = season.turf(flat(nature.GRASS[1], *outline)) + tree.at(-0.15, 0, 0.1) + season.props(rock)
    return (top + season.turf(cliffs(outline, 3.0, seed))).front()


def swallows(board: Board, ambience: Ambience) -> Ornament:
    """A few birds circle below the land's edge, where they hide nothing."""
    away = ambience.season == "winter" or ambience.light == "night"
    wing = plate(WHITE, ((-0.1, 0), (0.06, 0), (0.04, 0.13), (-0.12, 0.3)), 0.01)
    body = gem(WHITE, 0.04, 0.34, 4, waist=0.7).forward().at(-0.2)
    beats = [(body + wing.rolled(-lift).paired()).glowing() for lift in (35, 15, -10, 15)]
    across, deep = board.width / 2, board.height / 2

    def circle(moment: Moment) -> Iterator[Pose]:
        for n in range(0 if moment.calm or away else 5):
            way, out = moment.clock * 0.13 - 2.1 - 0.05 * n, 1.8 + 0.3 * (n % 2)
            x, z = across + (across + out) * cos(way), -deep + (deep + out) * sin(way)
            heading = atan2((deep + out) * cos(way), -(across + out) * sin(way))
            beat = beats[int(moment.clock * 7 + n) % len(beats)]
            yield Pose(beat, (x - 0.5, -0.9 - 0.12 * n, z + 0.5), degrees(heading), 0.75)

    return circle


_hazy = lru_cache(maxsize=128)(Mesh.tinted)


def clouds_and_islets(board: Board, ambience: Ambience) -> Mesh:
    """Clouds and islets are placed by shares of the board, so that they frame one of any size."""
    across, deep = board.width / 2, board.height / 2
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    far = lighting.sky[2] if lighting.sky else HAZE
    scale = max(across / 7.5, deep / 4.5, 0.85)

    def hung(mesh: Mesh, east: float, north: float, drop: float, size: float, haze: float) -> Mesh:
        x, z = across - 0.5 + east * 7.5 * scale, 0.5 - deep + north * 4.5 * scale
        return _hazy(mesh, far if mesh in clouds else HAZE, haze).placed(
            size * scale, x, -drop * scale, z
        )

    clouds = [cloud(seed, lighting.clouds) for seed in (1, 20, 40)]
    more = _MIST if lighting.mist else _GREY_SKY if lighting.more_clouds else ()
    return group(
        *(hung(clouds[n % len(clouds)], *place) for n, place in enumerate(more)),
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
        hung(islet(3, season.pine(1), season), -1.45, 2.2, 4.4, 0.6, 0.2),
        hung(islet(5, season.tree(2, nature.BLOSSOM), season), 1.45, 1.25, 5, 0.55, 0.15),
        hung(islet(8, season.pine(4), season), -1.13, -0.5, 3.4, 0.42, 0.15),
    )
