"""Draws a castle's blow, and what is left of one that falls."""

from collections.abc import Iterator
from math import pi, sin

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import EffectDrawers, EffectState, Pose
from frontends.ursina_3d.art.seaside.props import LINEN, SLATE, TEAK, scallop
from frontends.ursina_3d.art.seaside.shore import DRY, FOAM
from frontends.ursina_3d.mesh import ball, box, cone, faded, gem, group, lathe, mix, prism, ring

ORANGE, _SUNLIGHT = 0xFF7A2B, 0xFFD83D
GLOVE = group(
    ball(ORANGE, 0.175).sized(1.1, 0.95, 0.95).at(0.03),
    ball(mix(ORANGE, WHITE, 0.15), 0.085).at(0, 0.03, -0.15),
    prism(LINEN, 0.12, 0.08, 6).forward().at(-0.17),
)
SPRING = lathe(SLATE, *((0.05 + 0.05 * (n % 2), n / 6) for n in range(7)), sides=5).forward()
ARROW = group(
    prism(TEAK, 0.02, 0.34, 3).up(-0.2),
    cone(SLATE, 0.055, 0.13, 3).up(0.12),
    cone(ORANGE, 0.06, 0.13, 3).up(-0.22),
).forward()
DUST = ball(mix(DRY, WHITE, 0.4), 0.14, 0.15).at(0.5, 0.05).around(6).front()
DROPS = gem(FOAM, 0.07, 0.24, 4, waist=0.7).tipped(-25).at(0.3).around(7).glowing()
RIPPLE = ring(faded(WHITE, 0.95), 1, 0.1, glow=0.35, sides=20)
_SLEEVE = SPRING.sized(1, 2, 2).tinted(ORANGE, 0.9)  # The sleeve hides the glove at rest.
_GLOVES = GLOVE.at(1).around(8)
_STAR = cone(0xFFF3B0, 0.09, 0.45, 3).rolled(90).around(7).rolled(-43).glowing()
_RAY = prism(0xFFFBE0, 0.09, 1, 4).forward().glowing()
_BLAZE = prism(faded(_SUNLIGHT, 0.6), 0.25, 1, 6).forward()
_SHELL = scallop().sized(0.45)
_TRACER = box(0xFFF3B0, 0.07, 1).glowing()


def unseen(effect: EffectState) -> Iterator[Pose]:
    """Shows nothing in place of a muzzle flash, since nothing here burns powder."""
    yield from ()


def _reach(effect: EffectState) -> float:
    """A blow goes out at once, and comes back more slowly."""
    return 1 if effect.calm else sin(pi * effect.age**0.55)


def jab(effect: EffectState) -> Iterator[Pose]:
    (x, _, z), reach = effect.subject.at, 0.3 + 0.7 * _reach(effect)
    yield Pose(_SLEEVE, (x + 0.1, 0.27, z), size=(reach - 0.15, 1, 1))
    yield Pose(GLOVE, (x + reach, 0.27, z), size=1.1 + 0.5 * reach)
    yield Pose(RIPPLE, (x + 1, 0.09, z), size=0.5, opacity=1 - effect.age)


def flurry(effect: EffectState) -> Iterator[Pose]:
    x, _, z = effect.subject.at
    yield Pose(
        _GLOVES, (x, 0.3, z), 0 if effect.calm else 45 * effect.age, 0.4 + 0.7 * _reach(effect)
    )
    yield Pose(RIPPLE, (x, 0.09, z), size=1.45, opacity=1 - effect.age)


def ray(effect: EffectState) -> Iterator[Pose]:
    (first, lane), (last, _) = effect.corners
    at, length = (first - 0.6, 0.42, -lane), last - first + 1.1
    width = 1 if effect.calm else 1.3 * (1.01 - effect.age**2)
    yield Pose(_RAY, at, size=(length, width, width))
    yield Pose(_BLAZE, at, size=(length, width, width))
    yield Pose(_STAR, at, size=width)


def flak(effect: EffectState) -> Iterator[Pose]:
    (x, _, z), (column, lane) = effect.subject.at, effect.corners[0]
    yield Pose(_TRACER, (x, 0.65, z), size=(1.01 - effect.age, 0.8, 1.01 - effect.age))
    yield Pose(_STAR, (column, 1.25, -lane), size=0.4 + 0.8 * _reach(effect))


def topple(effect: EffectState) -> Iterator[Pose]:
    """A studded wall throws its shells down the tiles that it falls on."""
    (first, lane), (last, _) = effect.corners
    for x in range(first, last + 1):
        yield Pose(RIPPLE, (x, 0.09, -lane), size=0.5, opacity=1 - effect.age)
        yield Pose(_SHELL, (x, 0.1 + 0.5 * (1 - effect.age), -lane), 50 * x)


def _thud(effect: EffectState) -> Iterator[Pose]:
    (x, z), age = effect.spot, effect.age
    yield Pose(
        RIPPLE, (x, 0.09, z), size=0.6 if effect.calm else 0.3 + 0.4 * age, opacity=1 - age**2
    )
    if not effect.calm:
        yield Pose(DROPS, (x, 0.45 * sin(pi * age), z), size=0.8 + age)


def crumble(effect: EffectState) -> Iterator[Pose]:
    """A fallen castle slumps and spreads, as wet sand does."""
    (x, _, z), age = effect.subject.at, 0.7 if effect.calm else effect.age
    yield effect.subject._replace(size=(1 + age / 4, 1.01 - age**1.5, 1 + age / 4))
    if not effect.calm:
        yield Pose(DUST, (x, 0.25 * age, z), 20 * age, (0.7 + 0.6 * age) * (1 - age**5))


LOB: EffectDrawers = {"flash": unseen, "splash": _thud}
