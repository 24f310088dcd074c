"""Ponds, and a spring that falls over the land's edge."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.lighting import LIGHTINGS
from frontends.ursina_3d.art.looks import Moment, Ornament, Pose
from frontends.ursina_3d.art.seasons import ICE, SEASONS
from frontends.ursina_3d.art.sky import cloud
from frontends.ursina_3d.mesh import (
    Face,
    Mesh,
    Spot,
    ball,
    box,
    cone,
    faded,
    group,
    lathe,
    mix,
    prism,
)
from td_rules.levels.ambience import Ambience

WATER, SHALLOWS, FOAM, SHORE = 0x2FA5E0, 0x7CDAF4, 0xF2FAFF, 0xE9D6A4


def _pond() -> Mesh:
    bank = prism(SHORE, 0.66, 0.012, 9)
    water = lathe(mix(WATER, SHALLOWS, 0.5), (0.57, 0.02), (0, 0.024), sides=9).graded(
        WATER, 0.02, 0.023
    )
    lily = prism(nature.MOSS, 0.08, 0.008, 6).at(-0.22, 0.03, 0.1)
    return group(bank, water, lily)


def lake(spots: list[Spot]) -> Mesh:
    """The pools overlap, and so run together."""
    pool = prism(SHORE, 0.8, 0.012, 9) + prism(mix(WATER, SHALLOWS, 0.3), 0.73, 0.024, 9)
    return group(*(pool.turned(50 * x + 20 * z).at(x, 0, z) for x, z in spots))


def waterfall(spot: Spot, brink: float, ambience: Ambience) -> tuple[Mesh, Mesh, Ornament]:
    """Builds a spring, and its fall over the land's edge at z = `brink`. In winter it is ice."""
    lighting = LIGHTINGS[ambience.light]
    x, z = spot
    run = box(SHALLOWS, 0.56, 0.028, z - brink).at(x, 0, (z + brink) / 2)
    run = run.painted(lambda colour, p: colour if p[2] < z - 0.1 else WATER)
    run += box(SHORE, 0.72, 0.01, z - brink - 0.08).at(x, 0, (z + brink) / 2)
    spring = _pond().sized(1.15, 1, 0.8).at(x, 0, z + 0.05) + run

    def course(drop: float) -> float:
        return brink - 0.02 - 0.3 * sqrt(drop)

    drops = (0, 0.1, 0.4, 1, 1.8, 2.8, 3.8)
    strands = (
        mix(WATER, SHALLOWS, 0.5),
        SHALLOWS,
        mix(WATER, SHALLOWS, 0.7),
        mix(WATER, SHALLOWS, 0.2),
    )
    sheet = Mesh(
        Face.of(
            colour,
            *(
                (x + (n + side - 2) * (0.14 + 0.012 * drop), 0.03 - drop, course(drop))
                for side, drop in ((0, low), (1, low), (1, high), (0, high))
            ),
        )
        for n, colour in enumerate(strands)
        for high, low in pairwise(drops)
    )
    surf = (
        ball(FOAM, 0.06 + 0.02 * (n % 2), 0.2, n).at(x + 0.1 * n, 0, brink) for n in range(-3, 4)
    )
    mist = cloud(7, lighting.clouds).sized(0.62).at(x, -3.85, course(3.8))
    if SEASONS[ambience.season].snowy:
        return spring, _icicles(x, brink), lambda _: ()
    streak = box(faded(WHITE, 0.7), 0.035, 0.42, 0.01)

    def pour(moment: Moment) -> Iterator[Pose]:
        for n in range(8):
            share = (moment.clock * 0.5 + n * 0.43) % 1
            drop = 0.45 + 2.5 * share**1.5
            yield Pose(streak, (x + (n * 5 % 8 - 3.5) * 0.066, -drop, course(drop) - 0.03))

    fall = group(sheet.graded(FOAM, -0.3, -4.4), *surf).glowing()
    return spring, lighting.mirrored_in(fall) + mist, pour


def _icicles(x: float, brink: float) -> Mesh:
    lengths = 0.7, 1.5, 2.3, 3.1, 1.9, 2.5, 1.1, 0.6
    spikes = (
        cone(mix(SHALLOWS, ICE, 0.35 + 0.5 * (n % 2)), 0.12, length, 5)
        .tipped(180)
        .rolled(7)
        .at(x + 0.11 * (n - 3.5), 0.03, brink - 0.04 - 0.04 * (n % 2))
        for n, length in enumerate(lengths)
    )
    return group(*spikes).graded(WHITE, -0.5, -3.5).front()
