"""Builds what bugs walk over or past: traps, the scarecrow and decor."""

from itertools import product

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.farm.crops import PUMPKIN
from frontends.ursina_3d.art.farm.materials import (
    BRASS,
    INK,
    LEAF,
    OAK,
    RED,
    SLATE,
    STEEL,
    STONE,
    STRAW,
)
from frontends.ursina_3d.art.looks import Form, PieceLook
from frontends.ursina_3d.art.nature import PETALS
from frontends.ursina_3d.mesh import ball, box, cone, gem, group, lathe, mix, prism

_GLUE, _SACKING, _FLAME = 0xC8F7E4, 0x1FA9B0, 0xFFE27A


def spikes(_: Form) -> PieceLook:
    boards = (box(mix(SLATE, STONE, 0.3), 0.74, 0.045, 0.17).at(z=z) for z in (-0.25, 0, 0.25))
    spike = cone(STEEL, 0.06, 0.17, 4).turned(45).up(0.045)
    points = (spike.at(x, 0, z) for x, z in product((-0.25, 0, 0.25), repeat=2))
    return PieceLook(group(*boards, *points).front())


def glue(_: Form) -> PieceLook:
    pools = (
        lathe(mix(_GLUE, _SACKING, 0.6), (radius, 0), (radius * 0.85, 0.03), sides=9).at(x, 0, z)
        + prism(_GLUE, radius * 0.78, 0.036, 9).at(x, 0, z)
        for radius, x, z in ((0.36, -0.02, 0.02), (0.2, 0.24, -0.22), (0.17, -0.28, -0.22))
    )
    bubbles = (
        lathe(mix(_GLUE, WHITE, 0.6), (radius, 0), (radius * 0.6, radius * 0.7), sides=5).at(
            x, 0.03, z
        )
        for radius, x, z in ((0.07, -0.1, 0.08), (0.045, 0.12, -0.1), (0.04, 0.1, 0.16))
    )
    return PieceLook(group(*pools, *bubbles).front())


def scarecrow(_: Form) -> PieceLook:
    coat = prism(_SACKING, 0.2, 0.34, 5, top=0.13).up(0.26) + box(RED, 0.1, 0.1, 0.02).at(
        0.04, 0.33, -0.17
    )
    sleeve = prism(_SACKING, 0.07, 0.3, 4) + lathe(STRAW, (0.03, 0.3), (0.09, 0.42), sides=4)
    eye = box(INK, 0.045, 0.05, 0.03).at(0.055, 0.7, -0.135)
    hat = prism(STRAW, 0.24, 0.025, 7) + cone(STRAW, 0.13, 0.22).up(0.02)
    return PieceLook(
        group(
            prism(OAK, 0.04, 0.3, 4),
            coat,
            sleeve.forward().up(0.53).around(2),
            ball(PUMPKIN, 0.15).up(0.72),
            eye + eye.at(-0.11),
            hat.rolled(22).at(0, 0.82, 0.03),
        ).front()
    )


def flowers(_: Form) -> PieceLook:
    bed = lathe(LEAF, (0.38, 0), (0.26, 0.09), sides=7)
    blooms = (
        (lathe(petal, (0.02, 0), (0.115, 0.07), sides=5) + cone(BRASS, 0.045, 0.04, 4).up(0.07))
        .at(0.24 if n else 0, 0.1 if n else 0.17)
        .turned(60 * n)
        for n, petal in enumerate((RED, *PETALS, RED, PETALS[2]))
    )
    return PieceLook(group(bed, *blooms).front())


def lantern(_: Form) -> PieceLook:
    post = prism(STONE, 0.14, 0.08, 6, top=0.1) + prism(SLATE, 0.04, 0.48, 4)
    glass = prism(_FLAME, 0.11, 0.2, 4, top=0.16).up(0.47).glowing()
    hood = cone(SLATE, 0.19, 0.12, 4).up(0.67) + gem(BRASS, 0.035, 0.09, 4).up(0.77)
    return PieceLook(group(post, glass, hood).front())
