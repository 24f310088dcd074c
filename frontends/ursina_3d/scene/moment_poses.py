"""Poses what the big moments do on the board: a boss's coming and end, alarms, a sweep's toll."""

from collections.abc import Iterator
from functools import cache
from math import cos, pi, sin, tau

from frontends.common.modes.feedback.effects import Effect
from frontends.common.modes.feedback.moment import Moment
from frontends.common.presenters.palette import GOLD, WHITE, Colour
from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.art.looks import Art, Pose
from frontends.ursina_3d.mesh import Mesh, Spot, ball, faded, gem, group, lathe, ring, stripe
from frontends.ursina_3d.scene.actors import Actors, figure, look_of, place_of
from frontends.ursina_3d.scene.wall_joints import bodies
from frontends.ursina_3d.viewpoint import spot_at
from td_rules.view import PieceView

_BOSS, _ALARM, _FOAM = 0xFF2FA8, 0xFF2440, 0xF2FBFF
_SHUDDER = 0.8  # A boss swells for so many seconds before it bursts.


def moment_poses(scene: Scene, art: Art, actors: Actors) -> Iterator[Pose]:
    moments, calm = scene.moments, scene.timing.calm
    banner = moments.banner and moments.banner.moment
    if banner and banner.kind == "boss":
        yield from _entrance(scene, banner)
    elif banner and banner.kind == "boss_down":
        yield from _death(banner, actors, calm)
    for alarm in moments.alarms:
        yield from _alarm(alarm.moment, calm)
    for mark in moments.taken:
        x, z = spot_at(mark.at)
        opacity = 1 if calm else min(1, 4 * mark.age, 4 * (1 - mark.age))
        yield Pose(_cross(), (x, 0.19, z), opacity=opacity)
    swept = [(e.piece, e) for e in scene.effects if e.swept and e.piece]
    if swept and not still_standing(scene):
        joined = bodies(art, [piece for piece, _ in swept])
        for (piece, effect), body in zip(swept, joined, strict=True):
            walled = piece.kind in art.joins  # Only a wall's body knows how it joins others.
            whole = body if walled else body._replace(mesh=look_of(art, piece).whole)
            yield from _washed_away(effect, whole, calm)


def still_standing(scene: Scene) -> tuple[PieceView, ...]:
    """Doomed pieces stay in the still scene through a sweep's first frames, which are busy."""
    early = any(effect.kind == "sweep" and effect.age < 0.06 for effect in scene.effects)
    return scene.doomed if early else ()


def _entrance(scene: Scene, moment: Moment) -> Iterator[Pose]:
    """A shaft of light strikes the boss, and each of its first steps shakes the ground."""
    boss = next((enemy for enemy in scene.view.enemies if enemy.id == moment.subject), None)
    if boss is None:
        return
    (x, z), seconds = place_of(scene, boss), moment.seconds
    if scene.timing.calm:
        yield Pose(_ring(_BOSS), (x, 0.1, z), size=1.2)
        return
    if seconds < 1.6:
        wide = 1.1 * sin(pi * (seconds / 1.6) ** 0.4) + 0.01
        yield Pose(_shaft(_BOSS), (x, 0, z), 200 * seconds, (wide, 6, wide))
    for start in (0, 0.6, 1.2, 1.8):
        yield from _shock(_BOSS, (x, z), (seconds - start) / 1.2, 4.5 - start)
    yield from _fountain(_BOSS, (x, z), seconds / 1.3, 14, 2.2)


def _death(moment: Moment, actors: Actors, calm: bool) -> Iterator[Pose]:
    """The boss shudders and swells, and then bursts into gold."""
    (x, z), seen = spot_at(moment.at), actors.last_seen.get(moment.subject)
    since = moment.seconds - _SHUDDER
    if calm:
        yield Pose(_ring(GOLD), (x, 0.1, z), size=1.2)
        return
    if seen and since < 0:
        share, shake = moment.seconds / _SHUDDER, sin(70 * moment.seconds)
        at = x + 0.08 * shake, 0.5 * share, z
        yield Pose(figure(seen[0], 0, WHITE), at, seen[1].turn, 1 + 1.1 * share, 8 * shake)
        yield Pose(_ring(GOLD), (x, 0.1, z), size=3 * (1 - share) + 0.3, opacity=share)
    if 0 <= since < 1.3:
        wide = 1.3 * (1 - since / 1.3) ** 2 + 0.01
        yield Pose(_shaft(GOLD), (x, 0, z), 200 * since, (wide, 9, wide))
    if 0 <= since < 0.5:
        yield Pose(_flash(), (x, 1, z), 120 * since, 2 * sin(pi * (since / 0.5) ** 0.5))
    for start, colour in ((0, WHITE), (0.2, GOLD), (0.45, GOLD)):
        yield from _shock(colour, (x, z), (since - start) / 1.2, 5.5)
    yield from _fountain(GOLD, (x, z), since / 1.8, 22, 3.4)
    yield from _fountain(seen[0].colour if seen else _BOSS, (x, z), since / 1.3, 11, 2.4)


def _alarm(moment: Moment, calm: bool) -> Iterator[Pose]:
    x, z = spot_at(moment.at)
    opacity = 1 if calm else min(1, moment.seconds_left / 0.3)
    yield Pose(_ring(_ALARM), (x, 0.12, z), size=0.75, opacity=opacity)
    for start in () if calm or moment.kind == "lost" else (0, 0.5, 1.0):
        yield from _shock(_ALARM, (x, z), (moment.seconds - start) / 0.8, 2.4)


def _washed_away(effect: Effect, piece: Pose, calm: bool) -> Iterator[Pose]:
    """A piece rocks until its turn. Then it is thrown up, carried off on its side, and sinks."""
    whole, (x, _, z), age = piece.mesh, piece.at, effect.age
    if age < 0:
        rocking = 0 if calm else max(0, 1 + 2 * age) * 9 * sin(34 * age + effect.subject)
        yield Pose(whole, (x, 0, z), tip=rocking)
    elif not calm:
        height = 0.75 * sin(pi * min(1, age / 0.55)) - max(0, age - 0.55) * 1.2 + 0.3 * age
        at = x + 1.9 * age, height, z
        yield Pose(whole, at, 50 * age * (effect.subject % 3 - 1), 1 - age**3, -95 * age**0.8)
        yield from _fountain(_FOAM, (x, z), age / 0.65, 6, 0.9)
        yield from _shock(_FOAM, (x, z), age / 0.6, 1.0)


def _shock(colour: Colour, spot: Spot, age: float, reach: float) -> Iterator[Pose]:
    if 0 <= age < 1:
        size = 0.3 + (reach - 0.3) * (1 - (1 - age) ** 2)
        yield Pose(_hoop(colour), (spot[0], 0.16, spot[1]), size=size, opacity=1 - age**2)


def _fountain(colour: Colour, spot: Spot, age: float, count: int, reach: float) -> Iterator[Pose]:
    for n in range(count if 0 <= age < 1 else 0):
        way, far = tau * n * 0.382, reach * age * (0.4 + 0.6 * (n * 0.618 % 1))
        height = 0.3 + reach * (0.5 + n * 0.273 % 0.6) * 4 * age * (1 - age)
        at = spot[0] + far * cos(way), height, spot[1] + far * sin(way)
        yield Pose(_shard(colour), at, 50 * n, reach**0.7 * (1 - age**4), 500 * age + 40 * n)


@cache
def _ring(colour: Colour) -> Mesh:
    return ring(faded(colour, 0.95), 1, 0.16, glow=0.45, sides=24)


@cache
def _hoop(colour: Colour) -> Mesh:
    """A hoop has no fill, which at its size would be slow to draw and would tint the fight."""
    return ring(faded(colour, 0.9), 1, 0.07, sides=36)


@cache
def _shaft(colour: Colour) -> Mesh:
    sides = lathe(colour, (0.7, 0), (1, 1), sides=10).faces[:10]
    return Mesh(sides).painted(lambda ink, point: faded(ink, 0.7 * (1 - point[1])))


@cache
def _shard(colour: Colour) -> Mesh:
    return gem(colour, 0.1, 0.26, 4).up(-0.13).glowing()


@cache
def _flash() -> Mesh:
    rays = (gem(GOLD, 0.16, 1.5, 4).tipped(lean).turned(lean).around(5) for lean in (25, 60, 95))
    return group(ball(0xFFF6C2, 0.6, 0.1, 1, fine=True), *rays).glowing()


@cache
def _cross() -> Mesh:
    ink, ends = (
        faded(_ALARM, 0.95),
        (((-0.27, -0.27), (0.27, 0.27)), ((-0.27, 0.27), (0.27, -0.27))),
    )
    return stripe(ink, *ends[0], 0.15) + stripe(ink, *ends[1], 0.15)
