"""The bugs' half of a tick: spawn, slow, walk, bite, eat."""

from td_rules.events import Damaged, Destroyed, Event, Leak, Slow, Spawn
from td_rules.grid import Point, between
from td_rules.units import MILLI, TICKS_PER_SECOND
from td_rules.worlds.farm.board.layout import Survey, board_changed, survey
from td_rules.worlds.farm.board.paths import next_tile, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import NOWHERE, Bug, FarmState, Piece, Walker
from td_rules.worlds.farm.systems import termites
from td_rules.worlds.farm.systems.damage import hurt

_HALF = MILLI // 2


def position(farm: Survey, walker: Walker, ticks_ago: int = 0) -> Point:
    centres, gone = farm.centres, walker.gone - ticks_ago * walker.stride
    if gone < 0:
        return between(centres[walker.tile], centres[walker.back], -gone, MILLI)
    return between(centres[walker.tile], centres[walker.to], gone, MILLI)


def way_left(farm: Survey, bug: Bug) -> int:
    steps = _to_first_crop(farm, bug.way) if bug.way else farm.field[bug.to]
    return (steps + (bug.to != bug.tile)) * MILLI - bug.gone


def _to_first_crop(farm: Survey, way: list[int]) -> int:
    """A termite's road may cross other crops, and it stops at the first."""
    field = farm.field
    return next((steps for steps, tile in enumerate(way) if not field[tile]), len(way) - 1)


def spawn(level: FarmLevel, state: FarmState, events: list[Event]) -> None:
    """Termites come from the first place; the others take the places in turn."""
    for group in level.waves[state.wave - 1].due(state.wave_tick):
        kind, hp = group.enemy, level.hp_of(group, state.wave)
        starts = places(level, state, state.wave)
        if kind == "termite":
            start, way = starts[0], list(state.road)
        else:
            start, way = starts[state.sent % len(starts)], []
            state.sent += 1
        bug = Bug(id=state.new_id(), kind=kind, hp=hp, max_hp=hp, tile=start, to=start, on=start)
        bug.way = way
        state.bugs.append(bug)
        events.append(Spawn(state.tick, bug.id, kind))


def move(level: FarmLevel, state: FarmState, events: list[Event]) -> None:
    farm, frozen = survey(level, state), state.tick < state.thaws_at
    slows, breeds = farm.slows, level.bugs
    for bug in list(state.bugs):
        slow = MILLI if frozen else slows[bug.on]
        if slow != bug.slow:
            bug.slow = slow
            events.append(Slow(state.tick, bug.id, slow))
        if frozen or not bug.hp:
            bug.stride = 0
            continue
        if bug.to == bug.tile:
            if bug.wall == NOWHERE or bug.in_doubt:
                _choose(level, farm, bug)
            if bug.wall != NOWHERE:
                bug.stride, bug.chewed = 0, (bug.chewed + 1) % TICKS_PER_SECOND
                if not bug.chewed:
                    _bite(level, state, bug, farm.at[bug.wall], events)
                    farm = survey(level, state)
                continue
        speed = breeds[bug.kind].speed
        # Never a standstill, so every wave ends.
        bug.stride = stride = (speed * (MILLI - slow) // MILLI or 1) if slow else speed
        bug.gone = gone = bug.gone + stride
        astir = gone >= _HALF and (gone >= MILLI or bug.on != bug.to)
        if astir and (crop := _walk_on(level, state, farm, bug, events)):
            _eat(level, state, bug, crop, events)
            if not state.lives:
                return
            farm = survey(level, state)


def _walk_on(
    level: FarmLevel, state: FarmState, farm: Survey, bug: Bug, events: list[Event]
) -> Piece | None:
    """Onto the next tile, to its middle, and perhaps on again. Gives the crop that it reaches."""
    while bug.hp and bug.gone >= _HALF:
        piece = farm.at.get(bug.to)
        if bug.on != bug.to:
            bug.on = bug.to
            if piece and piece.kind == "spikes":
                events.append(hurt(state, bug, piece, level.version(piece).damage))
        elif bug.gone < MILLI:
            break
        elif piece and piece.family == "crop":
            return piece
        else:
            bug.back, bug.tile = bug.tile, bug.to
            bug.gone -= MILLI
            bug.steps += 1
            _choose(level, farm, bug)
    return None


def _choose(level: FarmLevel, farm: Survey, bug: Bug) -> None:
    """The next tile to enter, or the wall to bite."""
    breed, bug.wall, bug.in_doubt = level.bugs[bug.kind], NOWHERE, False
    if not breed.wood:
        bug.to = next_tile(farm.sides, farm.field, bug.tile, bug.back)
        return
    if bug.kind != "termite":
        bug.way = route(level.land, farm.smashing(breed), bug.tile, bug.back)
    if farm.blocked[bug.way[1]]:
        bug.wall, bug.stride, bug.gone = bug.way[1], bug.stride - bug.gone, 0
    else:
        del bug.way[0]
        bug.to, bug.chewed = bug.way[0], 0


def _bite(level: FarmLevel, state: FarmState, bug: Bug, wall: Piece, events: list[Event]) -> None:
    damage = min(wall.hp, level.bugs[bug.kind].bite(wall.kind))
    wall.hp -= damage
    events.append(Damaged(state.tick, wall.id, bug.id, damage, wall.hp))
    survey(level, state).note_damage()
    if wall.rubble:
        events.append(Destroyed(state.tick, wall.id, bug.kind))
        board_changed(state)


def _eat(level: FarmLevel, state: FarmState, bug: Bug, crop: Piece, events: list[Event]) -> None:
    state.bugs.remove(bug)
    state.pieces.remove(crop)
    state.fallow[bug.to] = state.wave + 1 + level.fallow
    events.append(Leak(state.tick, bug.id, state.lose_lives(1)))
    events.append(Destroyed(state.tick, crop.id, bug.kind))
    board_changed(state)
    termites.mend_road(level, state)
