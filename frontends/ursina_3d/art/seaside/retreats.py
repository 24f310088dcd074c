"""Draws how each critter leaves when it retreats."""

from collections.abc import Iterator
from math import pi, sin

from frontends.ursina_3d.art.looks import EffectState, Pose
from frontends.ursina_3d.art.seaside.attacks import DROPS, DUST, RIPPLE
from frontends.ursina_3d.art.seaside.critters import whorl
from frontends.ursina_3d.art.seaside.shore import WET
from frontends.ursina_3d.mesh import lathe

_MOUND = lathe(WET, (0.36, 0), (0.22, 0.13), (0.15, 0.05), sides=7)
_WHORL = whorl()


def burrow(effect: EffectState) -> Iterator[Pose]:
    """The critter drills itself in."""
    (x, y, z), turn, age = effect.subject.at, effect.subject.turn, effect.age
    yield effect.subject._replace(at=(x, y - 0.55 * age**1.5, z), turn=turn + 700 * age**2)
    yield Pose(_MOUND, (x, y, z), size=sin(pi * age) ** 0.5)
    yield Pose(DUST, (x, y + 0.3 * age, z), -200 * age, 0.7 * sin(pi * age))


def melt(effect: EffectState) -> Iterator[Pose]:
    """The critter flattens into the sand, and a ripple is all that is left."""
    (x, y, z), flat = effect.subject.at, min(1, 1.6 * effect.age)
    if flat < 1:
        yield effect.subject._replace(size=(1 + flat / 3, 1 - flat, 1 + flat / 3))
    yield Pose(RIPPLE, (x, y + 0.1, z), size=0.25 + 0.45 * effect.age, opacity=sin(pi * effect.age))


def roll_away(effect: EffectState) -> Iterator[Pose]:
    """The critter pulls in its head, and bowls back toward the sea."""
    (x, y, z), age = effect.subject.at, effect.age
    bounce = 0.25 + 0.3 * abs(sin(2 * pi * age)) * (1 - age)
    yield Pose(_WHORL, (x + 1.4 * age, y + bounce, z), size=min(1, 4 * (1 - age)), tip=-600 * age)


def dance_off(effect: EffectState) -> Iterator[Pose]:
    """The critter faces the player, and hops off sideways with its claw held high."""
    (x, y, z), age = effect.subject.at, effect.age
    at = x + 1.2 * age**2, y + 0.2 * abs(sin(3 * pi * age)), z
    yield Pose(effect.subject.mesh, at, -90 + 25 * sin(6 * pi * age), min(1, 4 * (1 - age)), 15)


def dive(effect: EffectState) -> Iterator[Pose]:
    """The critter does a back flip, and lands with a splash."""
    (x, y, z), flip = effect.subject.at, effect.age / 0.6
    if flip < 1:
        at = x + 0.7 * flip, (y + 0.3) * (1 - flip) - 0.3 + 0.7 * sin(pi * flip), z
        yield effect.subject._replace(at=at, tip=270 * flip)
    else:
        after = (effect.age - 0.6) / 0.4
        yield Pose(DROPS, (x + 0.7, 0.3 * sin(pi * after) - 0.1, z), size=0.6 + 0.5 * after)
        yield Pose(RIPPLE, (x + 0.7, 0.09, z), size=0.2 + 0.4 * after, opacity=1 - after)
