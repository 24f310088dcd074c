"""What each castle does when it is ready, and what becomes of its shots."""

from collections.abc import Iterator

from td_rules.events import Event, Shot, Splash, Strike
from td_rules.grid import Cell, centre
from td_rules.units import MILLI
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import in_front_of, tiles_reached
from td_rules.worlds.seaside.state import Boulder, Bullet, Castle, Critter, SeasideState
from td_rules.worlds.seaside.systems import deaths
from td_rules.worlds.seaside.systems.critters import column_after
from td_rules.worlds.seaside.systems.eyes import has_sight, is_hidden, sees


def fire(level: SeasideLevel, state: SeasideState, events: list[Event]) -> None:
    """In order of id; a castle that a beam has just destroyed does not fire."""
    if not state.critters:
        return
    trodden = {critter.cell for critter in state.critters}
    columns, lanes = {x for x, _ in trodden}, {lane for _, lane in trodden}
    for castle in [c for c in state.castles if c.ready_at <= state.tick and c.kind in _ATTACKS]:
        # Most castles are far from any critter, which is quick to tell.
        x, lane = castle.aim or castle.cells[0]
        if castle.kind in ("punch", "mortar"):
            if columns.isdisjoint((x - 1, x, x + 1)) or trodden.isdisjoint(
                tiles_reached(level, castle)
            ):
                continue
        elif lane not in lanes:
            continue
        seen = [
            c for c in state.critters if abs(c.lane - lane) <= 1 and sees(level, state, castle, c)
        ]
        if seen and castle in state.castles:
            seen.sort(key=lambda critter: (critter.x, critter.id))
            if attack := list(_ATTACKS[castle.kind](level, state, castle, seen)):
                castle.ready_at = state.tick + level.castles[castle.kind].reloads[castle.tier]
                events += attack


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
        then, later = (column_after(level, state, critter, flight + n) for n in (0, 1))
        if then == goal[0] != later:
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
    for other in [other for other in state.castles if in_front_of(castle, other)]:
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
    """The critters of a lane that a shot can hit."""
    walkers = (c for c in state.critters if c.lane == lane and not c.leaps_at)
    return [critter for critter in walkers if sighted or not is_hidden(state, critter)]
