"""What each castle does when it is ready, and what becomes of its shots."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from td_rules.events import Event, Kill, Shot, Splash, Strike
from td_rules.plugin import MILLI, Cell, centre
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import ahead_of, reaches, tiles_reached, watchers
from td_rules.worlds.seaside.state import Boulder, Bullet, Critter, SeasideState
from td_rules.worlds.seaside.systems import deaths
from td_rules.worlds.seaside.systems.critters import column_after
from td_rules.worlds.seaside.systems.eyes import has_sight, is_hidden, sees

_HALF = MILLI // 2
_FROM_THE_FRONT = attrgetter("x", "id")


def fire(level: SeasideLevel, state: SeasideState, events: list[Event]) -> None:
    """Castles fire in order of id. One that a beam has just destroyed does not fire."""
    if not (near := _ready_castles(level, state)):
        return
    dead: set[int] = set()
    for id in sorted(near):
        if (castle := state.castle(id)) is None:
            continue
        seen = [c for c in near[id] if c.id not in dead and sees(level, state, castle, c)]
        seen.sort(key=_FROM_THE_FRONT)
        attacks = _two_attacks if castle.tier and level.format.second_attack else _one_attack
        if seen and (attack := attacks(level, state, castle, seen)):
            dead.update(event.enemy for event in attack if isinstance(event, Kill))
            events += attack


def _one_attack(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> list[Event]:
    if events := list(_ATTACKS[castle.kind](level, state, castle, seen)):
        reload = level.castles[castle.kind].reloads[castle.tier]
        castle.ready_at = castle.second_at = state.tick + reload
    return events


def _two_attacks(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> list[Event]:
    """The first attack is the plain castle's, and the second never makes it wait."""
    attack, reloads = _ATTACKS[castle.kind], level.castles[castle.kind].reloads
    plain, events = replace(castle, tier=0), list[Event]()
    old_job = [critter for critter in seen if reaches(level, plain, critter)]
    if old_job and castle.ready_at <= state.tick:
        castle.ready_at = state.tick + reloads[0]
        events += attack(level, state, plain, old_job)
    if castle.kind == "punch":  # Kills on the tile in front would put the first arm out of step.
        seen = [critter for critter in seen if critter not in old_job]
    left = list(filter(state.has_critter, seen))
    if left and castle.second_at <= state.tick:
        castle.second_at = state.tick + reloads[1]
        events += attack(level, state, castle, left)
    return events


def _ready_castles(level: SeasideLevel, state: SeasideState) -> dict[int, list[Critter]]:
    """Returns the critters near each ready castle, by its id. Idle castles are never looked at."""
    near: dict[int, list[Critter]] = {}
    known, tick = state.index.watchers, state.tick
    for critter in state.critters:
        castles = known[critter.lane].get(((critter.x + _HALF) // MILLI, critter.kind))
        for castle in watchers(level, state, critter) if castles is None else castles:
            if castle.ready_at <= tick or castle.second_at <= tick:
                near.setdefault(castle.id, []).append(critter)
    return near


def _strike(state: SeasideState, castle: Castle, first: Critter, a: Cell, b: Cell) -> list[Event]:
    return [Shot(state.tick, castle.id, first.id), Strike(state.tick, *a, *b, castle.id)]


def _punch(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> Iterator[Event]:
    tiles = tiles_reached(level, castle)
    yield from _strike(state, castle, seen[0], tiles[0], tiles[-1])
    for critter in seen:
        yield from deaths.defeat(level, state, critter, castle.id)


def _archer(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> Iterator[Event]:
    x, lane = castle.cells[0]
    flying = sum(bullet.lane == lane for bullet in state.bullets)
    if len(seen) > flying:
        state.bullets.append(Bullet(castle.id, lane, x * MILLI, has_sight(state, castle)))
        yield Shot(state.tick, castle.id, seen[flying].id)


def _trebuchet(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> Iterator[Event]:
    """It meets a critter in its last tick on the tile, when most of those behind are there too."""
    flight, goal = level.castles[castle.kind].flight, castle.aim or castle.cells[0]
    for critter in seen:
        then = column_after(level, state, critter, flight)
        if then == goal[0] and column_after(level, state, critter, flight + 1) != then:
            sighted = has_sight(state, castle)
            state.boulders.append(
                Boulder(castle.id, castle.cells[1], goal, state.tick + flight, sighted)
            )
            yield Shot(state.tick, castle.id, critter.id)
            return


def _beam(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> Iterator[Event]:
    x, lane = castle.cells[-1]
    yield from _strike(state, castle, seen[0], (x + 1, lane), (level.width - 1, lane))
    for critter in [c for c in state.critters if c.lane == lane and c.x > x * MILLI]:
        if not critter.leaps_at:
            yield from deaths.defeat(level, state, critter, castle.id)
    for other in ahead_of(state, castle):
        yield deaths.crumble(state, other, "beam")


def _mortar(
    level: SeasideLevel, state: SeasideState, castle: Castle, seen: list[Critter]
) -> Iterator[Event]:
    yield from _strike(state, castle, seen[0], seen[0].cell, seen[0].cell)
    yield from deaths.defeat(level, state, seen[0], castle.id)


_ATTACKS = {
    "punch": _punch,
    "archer": _archer,
    "trebuchet": _trebuchet,
    "beam": _beam,
    "mortar": _mortar,
}


def land(level: SeasideLevel, state: SeasideState, events: list[Event]) -> None:
    state.bullets = [bullet for bullet in state.bullets if _flies_on(level, state, bullet, events)]
    for boulder in [boulder for boulder in state.boulders if boulder.lands_at == state.tick]:
        state.boulders.remove(boulder)
        events.append(Splash(state.tick, boulder.castle, *centre(boulder.goal), MILLI // 2))
        for critter in _open_to(state, boulder.goal[1], boulder.sighted):
            if critter.cell == boulder.goal:
                events += deaths.defeat(level, state, critter, boulder.castle)


def _flies_on(
    level: SeasideLevel, state: SeasideState, bullet: Bullet, events: list[Event]
) -> bool:
    start = bullet.x
    bullet.x += level.castles["archer"].shot_speed
    # A critter that has just stepped past the bullet's old place has met it too.
    met = [
        c for c in _open_to(state, bullet.lane, bullet.sighted) if start - c.step <= c.x <= bullet.x
    ]
    if met:
        events += deaths.defeat(level, state, min(met, key=lambda c: (c.x, c.id)), bullet.castle)
    return not met and bullet.x < level.width * MILLI - MILLI // 2


def _open_to(state: SeasideState, lane: int, sighted: bool) -> list[Critter]:
    """Lists the critters of a lane that a shot can hit."""
    walkers = (c for c in state.critters if c.lane == lane and not c.leaps_at)
    return [critter for critter in walkers if sighted or not is_hidden(state, critter)]
