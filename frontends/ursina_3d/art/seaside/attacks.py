"""What a castle's blow looks like, and what is left of one that falls."""

from collections.abc import Iterator
from math import pi, sin

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import Cue, Pose, Shows
from frontends.ursina_3d.art.seaside.props import LINEN, SLATE, TEAK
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
_TRACER = box(0xFFF3B0, 0.07, 1).glowing()


def unseen(cue: Cue) -> Iterator[Pose]:
    """Shows nothing in place of a muzzle flash, since nothing here burns powder."""
    yield from ()


def _reach(cue: Cue) -> float:
    """A blow goes out at once, and comes back more slowly."""
    return 1 if cue.calm else sin(pi * cue.age**0.55)


def jab(cue: Cue) -> Iterator[Pose]:
    (x, _, z), reach = cue.subject.at, 0.3 + 0.7 * _reach(cue)
    yield Pose(_SLEEVE, (x + 0.1, 0.27, z), size=(reach - 0.15, 1, 1))
    yield Pose(GLOVE, (x + reach, 0.27, z), size=1.1 + 0.5 * reach)
    yield Pose(RIPPLE, (x + 1, 0.09, z), size=0.5, opacity=1 - cue.age)


def flurry(cue: Cue) -> Iterator[Pose]:
    x, _, z = cue.subject.at
    yield Pose(_GLOVES, (x, 0.3, z), 0 if cue.calm else 45 * cue.age, 0.4 + 0.7 * _reach(cue))
    yield Pose(RIPPLE, (x, 0.09, z), size=1.45, opacity=1 - cue.age)


def ray(cue: Cue) -> Iterator[Pose]:
    (first, lane), (last, _) = cue.corners
    at, length = (first - 0.6, 0.42, -lane), last - first + 1.1
    width = 1 if cue.calm else 1.3 * (1.01 - cue.age**2)
    yield Pose(_RAY, at, size=(length, width, width))
    yield Pose(_BLAZE, at, size=(length, width, width))
    yield Pose(_STAR, at, size=width)


def flak(cue: Cue) -> Iterator[Pose]:
    (x, _, z), (column, lane) = cue.subject.at, cue.corners[0]
    yield Pose(_TRACER, (x, 0.65, z), size=(1.01 - cue.age, 0.8, 1.01 - cue.age))
    yield Pose(_STAR, (column, 1.25, -lane), size=0.4 + 0.8 * _reach(cue))


def _thud(cue: Cue) -> Iterator[Pose]:
    (x, z), age = cue.spot, cue.age
    yield Pose(RIPPLE, (x, 0.09, z), size=0.6 if cue.calm else 0.3 + 0.4 * age, opacity=1 - age**2)
    if not cue.calm:
        yield Pose(DROPS, (x, 0.45 * sin(pi * age), z), size=0.8 + age)


def crumble(cue: Cue) -> Iterator[Pose]:
    """A fallen castle slumps and spreads, as wet sand does."""
    (x, _, z), age = cue.subject.at, 0.7 if cue.calm else cue.age
    yield cue.subject._replace(size=(1 + age / 4, 1.01 - age**1.5, 1 + age / 4))
    if not cue.calm:
        yield Pose(DUST, (x, 0.25 * age, z), 20 * age, (0.7 + 0.6 * age) * (1 - age**5))


LOB: Shows = {"flash": unseen, "splash": _thud}
