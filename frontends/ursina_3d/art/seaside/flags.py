"""The flags on their boardwalk: one for each life."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import sin, tau

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import Moment, Pose
from frontends.ursina_3d.art.seaside.props import DRIFTWOOD, LEMON, LINEN, ROSE, TEAK
from frontends.ursina_3d.art.seaside.shore import grain
from frontends.ursina_3d.mesh import Face, Mesh, Vec, ball, box, cone, group, mix, prism

_DECK = 0.05
_FLUTTERS, _RANKS = 12, 3
_FOLD = 0xC9225A


def boardwalk(lanes: int) -> Mesh:
    planks = (
        box(mix(DRIFTWOOD, TEAK, 0.15 + 0.35 * grain(n, 0)), 0.92, _DECK, 0.225).at(
            0.05 * grain(n, 1) - 0.02, 0, 0.625 - n / 4
        )
        for n in range(4 * lanes + 2)
    )
    return group(box(TEAK, 0.8, 0.01, lanes + 0.4).at(z=(1 - lanes) / 2), *planks).front()


def railing(lanes: int) -> Mesh:
    post = prism(TEAK, 0.05, 0.3, 5) + prism(LINEN, 0.06, 0.05, 5).up(0.19)
    rope = box(LINEN, 0.025, 0.025, lanes).at(0, 0.2, (1 - lanes) / 2)
    return group(rope, *(post.at(z=0.5 - y) for y in range(lanes + 1))).at(-0.47).front()


@cache
def flag(flutter: int = 0) -> Mesh:
    def rib(n: int) -> tuple[Vec, Vec]:
        x, half, z = 0.15 * n, 0.21 - 0.05 * n, 0.035 * n**0.7 * sin(tau * flutter / _FLUTTERS - n)
        return (x, 0.72 - half, z), (x, 0.72 + half, z)

    cloth = Mesh(
        Face.of(mix(ROSE, WHITE if b[2] > a[2] else _FOLD, 9 * abs(b[2] - a[2]) / 2), a, b, c, d)
        for (a, d), (b, c) in pairwise(map(rib, range(5)))
    )
    pole = prism(LINEN, 0.032, 0.96, 4) + ball(LEMON, 0.06).up(0.99)
    return group(prism(TEAK, 0.11, 0.08, 6, top=0.07), pole, cloth.glowing())


def emblem() -> Mesh:
    """The HUD's flag is bolder than the one on the beach."""
    cloth = cone(ROSE, 0.34, 0.85, 4).turned(45).sized(1, 1, 0.4).forward().at(0.05, 0.66)
    return cloth + box(TEAK, 0.13, 1.05)


def flags(moment: Moment) -> Iterator[Pose]:
    """Flags stand from the middle lane outward. The one that has just been taken topples."""
    lanes, lives = moment.view.board.height, moment.view.lives

    def place(n: int) -> Vec:
        rank, order = divmod(n, lanes)
        lane = (lanes - 1) // 2 + (order + 1) // 2 * (1 if order % 2 else -1)
        return -0.2 + 0.1 * rank, _DECK, -0.15 + 0.3 * rank - lane

    for n in range(min(lives, _RANKS * lanes)):
        yield Pose(flag(int(moment.clock * 12 + 5 * n) % _FLUTTERS), place(n))
    if (moment.alarm or not lives) and lives < _RANKS * lanes:
        fallen = 1 if moment.calm else min(1, 2.2 * (1 - moment.alarm)) ** 2
        yield Pose(flag(), place(lives), tip=84 * fallen)
