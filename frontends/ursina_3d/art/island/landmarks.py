"""The portal and the heart: each a still part, and an ornament that moves."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, degrees, pi, sin, tau

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art import emblems
from frontends.ursina_3d.art.looks import Moment, Ornament, Pose
from frontends.ursina_3d.mesh import (
    Face,
    Mesh,
    Spot,
    Vec,
    box,
    gem,
    group,
    halo,
    lathe,
    mix,
    prism,
)
from frontends.ursina_3d.viewpoint import PITCH

BASALT, AMETHYST, VOID, LILAC = 0x6A6094, 0xB45CFF, 0x4A16A0, 0xE2B8FF
MARBLE, ROSE_QUARTZ = 0xE9E2E0, 0xFF9DBB
_GATE = 0.66  # The portal's middle is at this height.


def portal(spot: Spot, heading: float, low: bool) -> tuple[Mesh, Ornament]:
    """The portal faces the camera. A `low` one lies flat, so that it hides nothing behind it."""
    turn = -90 + 42 * cos(heading)
    x, z = spot[0] - 0.12 * cos(heading), spot[1] + 0.15
    stones = [
        box(mix(BASALT, LILAC, 0.16 * (n % 2)), 0.3, 0.2 + 0.07 * (n % 2), 0.29)
        .up(0.47)
        .rolled(n * 31)
        for n in range(-4, 5)
    ]
    rift = lathe(AMETHYST, (0.52, 0), (0, 0.02), sides=12).graded(VOID, 0, 0.02).forward().glowing()
    keystone = gem(LILAC, 0.1, 0.34, 4).up(0.64).glowing()
    shard = gem(AMETHYST, 0.1, 0.5, 4, waist=0.6).rolled(22) + gem(LILAC, 0.06, 0.3, 4).tipped(-35)
    gate = group(
        group(*stones, rift, keystone).up(_GATE),
        box(BASALT, 0.38, 0.36, 0.3).at(z=0.5).paired(),
        shard.at(0.12, 0, 0.72).paired(),
    )
    tip, height = (90, 0.07) if low else (0, _GATE)
    if low:
        gate, (x, z) = group(*stones, rift).tipped(tip).sized(0.85).up(height), spot
        turn = degrees(heading) + 180
    dais = lathe(mix(BASALT, LILAC, 0.25), (0.72, 0), (0.66, 0.05), sides=9)
    swirls = [_swirl(-7.5 * n) for n in range(16)]
    aura = halo(AMETHYST, 1.0, 0.4)

    def whirl(moment: Moment) -> Iterator[Pose]:
        yield Pose(
            swirls[int(moment.clock * 20) % len(swirls)],
            (x, height, z),
            turn,
            0.85 if low else 1,
            tip,
        )
        yield Pose(aura, (spot[0] + 0.1, 0.06, spot[1] - 0.1))

    return (dais + gate.turned(turn)).at(x, 0, z), whirl


def _swirl(turn: float) -> Mesh:
    """Three arms wind into a bright eye."""

    def rung(step: int) -> tuple[Vec, Vec]:
        reach, way = 0.05 + 0.06 * step, 0.42 * step
        width = 0.075 * sin(pi * (step + 0.5) / 7.5)
        inner, outer = ((r * cos(way), 0.0, r * sin(way)) for r in (reach, reach + width))
        return inner, outer

    arm = Mesh(
        Face.of(mix(WHITE, LILAC, n / 4), a, b, c, d)
        for n, ((a, b), (d, c)) in enumerate(pairwise(map(rung, range(8))))
    )
    return (arm.around(3) + prism(WHITE, 0.09, 0.005)).turned(turn).up(0.03).forward().glowing()


def heart(spot: Spot, low: bool) -> tuple[Mesh, Ornament]:
    (x, z), scale = spot, 0.62 if low else 1.0
    steps = prism(mix(MARBLE, BASALT, 0.22), 0.74, 0.06, 10) + prism(MARBLE, 0.58, 0.12, 10)
    basin = prism(emblems.GOLD, 0.4, 0.04, 10).up(0.12) + prism(ROSE_QUARTZ, 0.33, 0.05, 10).up(
        0.12
    )
    column = group(
        lathe(MARBLE, (0.1, 0), (0.07, 0.08), (0.06, 0.42), (0.1, 0.48), sides=6),
        gem(ROSE_QUARTZ, 0.075, 0.24, 4).up(0.5),
    )
    shrine = group(
        steps, basin, *(column.at(0.62, 0.04).turned(way) for way in (-30, 35, 145, 210))
    )
    stone = emblems.heart().rolled(PITCH / 2)
    whole = Mesh(_lit_within(face) for face in stone.faces)
    struck, spent = stone.tinted(WHITE, 0.75).glowing(), stone.tinted(0x5A5670, 0.85)
    aura, spark = halo(0xFFE3EC, 0.8, 0.5).rolled(PITCH - 90), gem(WHITE, 0.03, 0.1, 4).glowing()

    def beat(moment: Moment) -> Iterator[Pose]:
        clock, jolt = moment.clock, 0 if moment.calm else moment.alarm
        if not moment.view.lives:
            yield Pose(spent, (x, 0.45, z), 15, 0.85, tip=-25)
            return
        at = x + 0.09 * jolt * sin(jolt * 30), (0.45 if low else 1.05) + 0.05 * sin(clock * 2), z
        size = 0.95 + 0.04 * max(0, sin(clock * 5)) ** 4 + 0.25 * jolt**2
        yield Pose(struck if moment.alarm > 0.7 else whole, at, 16 * sin(clock * 0.9), size * scale)
        yield Pose(aura, (x, at[1] - 0.2, z + 0.25), size=scale)
        for n in range(3):
            way = clock + tau * n / 3
            yield Pose(
                spark, (x + 0.62 * cos(way), at[1] - 0.2 + 0.15 * sin(2 * way), z + 0.5 * sin(way))
            )

    return shrine.sized(scale).at(x, 0, z), beat


def _lit_within(face: Face) -> Face:
    x, y, _ = face.normal
    shine = 0.6 * y - 0.6 * x
    colour = mix(0xFA2F6E, 0xFFC0D2, shine - 0.1) if shine > 0 else mix(0xFA2F6E, 0x9C1055, -shine)
    return Face.of(colour, *face.points)._replace(glows=True)
