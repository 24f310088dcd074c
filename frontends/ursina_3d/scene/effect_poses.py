"""Poses the effects: flashes, splashes, shards, rubble and sweeps."""

from collections.abc import Iterator
from functools import cache
from math import cos, pi, radians, sin, tau

from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.palette import GOLD, ROSE, WHITE, Colour
from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.art.looks import NOTHING, Art, EffectDrawers, EffectState, Pose
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, faded, gem, halo, ring
from frontends.ursina_3d.scene.actors import Actors, look_of, middle
from frontends.ursina_3d.viewpoint import PITCH, spot_at
from td_rules.units import MILLI

_FLAME, _SMOKE, _ALARM, _WATER = 0xFF9A2E, 0xFFF1DC, 0xFF3355, 0x3DB4E6
FLASH = (cone(_FLAME, 0.1, 0.34, 4) + ball(0xFFF6C2, 0.12)).forward().glowing()
SPLASH = ring(faded(_FLAME, 0.95), 1, 0.08, glow=0.45, sides=24)
_GLARE = halo(0xFFE9A0, 0.42, 0.8).rolled(PITCH - 90)
_FIREBALL = ball(0xFFC445, 0.3, 0.2, 1).graded(0xFF6A2B, 0.2, -0.2).glowing()
_PUFFS = ball(_SMOKE, 0.13, 0.15).at(0.6, 0.12).around(6)
_SHOCK = ring(faded(_ALARM, 0.9), 1, 0.09, glow=0.5, sides=32)
_GLINT = ring(faded(WHITE, 0.9), 1, 0.1, sides=24)
_BEAM = box(faded(0xFFE36B, 0.75), 1, 0.2, 1)
_FLOOD, _SURF = box(faded(_WATER, 0.85), 1, 0.22, 1), box(WHITE, 0.22, 0.28, 1).glowing()
_CONFETTI = [box(ink, 0.2, 0.015, 0.11).glowing() for ink in (GOLD, ROSE, WHITE, _WATER, _FLAME)]


def effect_poses(scene: Scene, art: Art, actors: Actors) -> Iterator[Pose]:
    calm = scene.timing.calm
    for effect in scene.effects:
        # `moment_poses` shows what a sweep takes. A sweep's first frame has much else to do.
        if effect.swept or (effect.kind == "sweep" and effect.age == 0):
            continue
        (x, z), age = spot_at(effect.at), effect.age
        out = 1 if calm else 1 - (1 - age) ** 3  # It is quick at first.
        effect_drawers, subject = _subject(scene, art, actors, effect)
        if show := effect_drawers.get(effect.kind) or art.effect_drawers.get(effect.kind):
            yield from (
                show(EffectState(subject, (x, z), age, effect.corners, calm)) if age >= 0 else ()
            )
            continue
        match effect.kind:
            case "flash":
                yield from _flash(scene, art, actors, effect)
            case "splash":
                radius = effect.amount / MILLI
                yield Pose(
                    SPLASH, (x, 0.09, z), size=radius * (0.4 + 0.6 * out), opacity=1 - age**3
                )
                if not calm:
                    yield Pose(
                        _FIREBALL, (x, 0.25, z), 200 * age, 0.95 * radius * sin(pi * age**0.6)
                    )
                    yield Pose(_PUFFS, (x, 0.3 * age, z), 60 * age, radius * out * (1 - age**4))
            case "burst":
                seen = actors.last_seen.get(effect.subject)
                yield from _scatter(seen[0].colour if seen else WHITE, effect, 0.55, 0.35)
            case "sparkle":
                yield Pose(_GLINT, (x, 0.09, z), size=0.4 + 0.5 * out, opacity=1 - age)
                yield from _scatter(GOLD, effect, 0.6, 0.9)
            case "leak":
                yield Pose(_SHOCK, (x, 0.14, z), size=0.3 + 1.1 * out, opacity=1 - age)
            case "crumble" if age >= 0:
                yield subject._replace(size=(1, 0.3 if calm else 1.01 - age, 1))
            case "strike" | "sweep":
                yield from _pass_over(effect, calm)


def _subject(scene: Scene, art: Art, actors: Actors, effect: Effect) -> tuple[EffectDrawers, Pose]:
    """Enemies and pieces take their ids from one count, so an id names one or the other."""
    if seen := actors.last_seen.get(effect.subject):
        return seen[0].effect_drawers, seen[1]
    if piece := effect.piece or next(
        (p for p in scene.view.pieces if p.id == effect.subject), None
    ):
        look = look_of(art, piece)
        return look.effect_drawers, Pose(look.whole, middle(piece))
    return {}, Pose(NOTHING, (0, 0, 0))


def confetti(scene: Scene) -> Iterator[Pose]:
    """It begins with the first star, and thickens until that has come to rest."""
    board, clock = scene.view.board, scene.timing.clock
    for n in range(round(70 * scene.moments.stars[0])):
        fallen = (clock * 0.16 + n * 0.377) % 1
        x, z = board.width * (n * 0.618 % 1) + 0.3 * sin(clock + n), -board.height * (n * 0.273 % 1)
        size = board.width / 15 * min(1, 8 * fallen, 8 * (1 - fallen))
        at = x - 0.5, 4.5 * (1 - fallen), z + 0.5
        yield Pose(
            _CONFETTI[n % len(_CONFETTI)], at, 90 * clock + 50 * n, size, 140 * clock + 70 * n
        )


def _flash(scene: Scene, art: Art, actors: Actors, effect: Effect) -> Iterator[Pose]:
    for piece in (piece for piece in scene.view.pieces if piece.id == effect.subject):
        look, (x, _, z), turn = look_of(art, piece), middle(piece), actors.headings.get(piece.id, 0)
        if not piece.damage:  # It did not fire: it was struck.
            yield from _scatter(_SMOKE, effect, 0.4, 0.2)
            return
        way = radians(turn)
        at = (
            x + look.muzzle * cos(way),
            look.neck + 0.2 * look.muzzle + 0.4 * look.lob,
            z + look.muzzle * sin(way),
        )
        size = (0.6 + 1.4 * look.lob) * (1 - effect.age / 2)
        yield Pose(FLASH, at, turn, size)
        yield Pose(_GLARE, at, size=size, opacity=1 - effect.age / 2)


@cache
def _shard(colour: Colour) -> Mesh:
    return gem(colour, 0.09, 0.2, 3).up(-0.1)


def _scatter(colour: Colour, effect: Effect, reach: float, rise: float) -> Iterator[Pose]:
    (x, z), age = spot_at(effect.at), effect.age
    for n in range(6):
        way, far = tau * n / 6 + effect.subject, reach * age**0.6
        at = x + far * cos(way), 0.3 + rise * sin(age * 2.4) * (1 + n % 2 / 2), z + far * sin(way)
        yield Pose(_shard(colour), at, 60 * n, 1.2 * (1 - age**2), 400 * age)


def _pass_over(effect: Effect, calm: bool) -> Iterator[Pose]:
    """A sweep runs from its first corner to its second, and back."""
    (x, y), (x2, y2) = effect.corners
    z, rows, columns = -(y + y2) / 2, abs(y2 - y) + 1, abs(x2 - x) + 1
    if effect.kind == "strike":
        at, size = ((x + x2) / 2, 0.15, z), (columns, 1, rows - 0.55)
        yield Pose(_BEAM, at, size=size, opacity=1 - effect.age)
        return
    covered = columns * max(0.001, effect.covered(calm))
    way = 1 if x2 > x else -1
    start = x - way / 2
    yield Pose(_FLOOD, (start + way * covered / 2, 0, z), size=(covered, 1, rows))
    yield Pose(_SURF, (start + way * covered, 0, z), size=(1, 1, rows))
