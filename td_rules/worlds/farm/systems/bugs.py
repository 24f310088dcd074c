"""The bugs' half of a tick: spawn, slow, walk, bite, eat."""

from td_rules.events import Damaged, Destroyed, Event, Leak, Slow, Spawn
from td_rules.plugin import MILLI, TICKS_PER_SECOND, Group, Point
from td_rules.worlds.farm.board.layout import Survey, board_changed, remove_piece
from td_rules.worlds.farm.board.paths import next_tile, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.kinds import CROPS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import NOWHERE, Bug, FarmState, Piece, Walker
from td_rules.worlds.farm.systems import termites
from td_rules.worlds.farm.systems.damage import hurt

_HALF = MILLI // 2


def position(farm: Survey, walker: Walker, ticks_ago: int = 0) -> Point:
    gone, toward = walker.gone - ticks_ago * walker.stride, walker.to
    if gone < 0:
        gone, toward = -gone, walker.back
    (x, y), (next_x, next_y) = farm.centres[walker.tile], farm.centres[toward]
    return x + (next_x - x) * gone // MILLI, y + (next_y - y) * gone // MILLI


def way_left(farm: Survey, bug: Bug) -> int:
    steps = _to_first_crop(farm, bug.way) if bug.way else farm.field[bug.to]
    if bug.to != bug.tile:
        steps += 1
    return steps * MILLI - bug.gone


def _to_first_crop(farm: Survey, way: list[int]) -> int:
    """A termite's road may cross other crops, and it stops at the first."""
    field = farm.field
    for steps, tile in enumerate(way):
        if not field[tile]:
            return steps
    return len(way) - 1


def spawn(level: FarmLevel, state: FarmState, due: list[Group], events: list[Event]) -> None:
    """Termites come from the first place; the others take the places in turn."""
    for group in due:
        kind, hp = group.enemy, level.hp_of(group, state.wave)
        starts = places(level, state, state.wave)
        if kind == "termite":
            start, way = starts[0], list(state.road)
        else:
            start, way = starts[state.sent % len(starts)], []
            state.sent += 1
        bug = Bug(id=state.new_id(), kind=kind, hp=hp, max_hp=hp, tile=start, to=start, on=start)
        bug.way, bug.speed = way, level.bugs[kind].speed
        state.bugs.append(bug)
        events.append(Spawn(state.tick, bug.id, kind))


def move(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    slows, frozen = farm.slows, state.tick < state.thaws_at
    for bug in state.bugs.copy():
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
                    _bite(level, state, farm, bug, events)
                continue
        # No bug stands still, so every wave ends.
        bug.stride = stride = (bug.speed * (MILLI - slow) // MILLI or 1) if slow else bug.speed
        bug.gone = gone = bug.gone + stride
        if gone < (MILLI if bug.on == bug.to else _HALF):
            continue
        if crop := _walk_on(level, state, farm, bug, events):
            _eat(level, state, bug, crop, events)
            if not state.lives:
                return


def _walk_on(
    level: FarmLevel, state: FarmState, farm: Survey, bug: Bug, events: list[Event]
) -> Piece | None:
    """The bug enters a tile, reaches its middle, and may go on. Returns any crop that it meets."""
    while bug.hp and bug.gone >= _HALF:
        piece = farm.at.get(bug.to)
        if bug.on != bug.to:
            bug.on = bug.to
            if piece and piece.kind == "spikes":
                events.append(hurt(state, bug, piece, level.version(piece).damage))
        if bug.gone < MILLI or not bug.hp:
            break
        if piece and piece.kind in CROPS:
            return piece
        bug.back, bug.tile = bug.tile, bug.to
        bug.gone -= MILLI
        bug.steps += 1
        _choose(level, farm, bug)
    return None


def _choose(level: FarmLevel, farm: Survey, bug: Bug) -> None:
    """Chooses the next tile to enter, or the wall to bite."""
    breed, bug.wall, bug.in_doubt = level.bugs[bug.kind], NOWHERE, False
    if not breed.wood:
        bug.to = next_tile(farm.sides, farm.field, bug.tile, bug.back)
        return
    if bug.kind != "termite":
        _route_beetle(level, farm, bug)
    if farm.blocked[bug.way[1]]:
        bug.wall, bug.stride, bug.gone = bug.way[1], bug.stride - bug.gone, 0
    else:
        del bug.way[0]
        bug.to, bug.chewed = bug.way[0], 0


def _route_beetle(level: FarmLevel, farm: Survey, bug: Bug) -> None:
    """The rest of a beetle's way stays the best until a wall is bitten or the board changes."""
    if bug.id not in farm.routed:
        farm.routed.add(bug.id)
        bug.way = route(level.land, farm.smashing(level.bugs[bug.kind]), bug.tile, bug.back)


def _bite(level: FarmLevel, state: FarmState, farm: Survey, bug: Bug, events: list[Event]) -> None:
    wall = farm.at[bug.wall]
    damage = min(wall.hp, level.bugs[bug.kind].bite(wall.kind))
    wall.hp -= damage
    events.append(Damaged(state.tick, wall.id, bug.id, damage, wall.hp))
    farm.note_damage()
    if wall.rubble:
        events.append(Destroyed(state.tick, wall.id, bug.kind))
        farm.put(wall)
        board_changed(level, state)


def _eat(level: FarmLevel, state: FarmState, bug: Bug, crop: Piece, events: list[Event]) -> None:
    state.bugs.remove(bug)
    remove_piece(level, state, crop)
    state.fallow[bug.to] = state.wave + 1 + level.fallow
    events.append(Leak(state.tick, bug.id, state.lose_lives(1)))
    events.append(Destroyed(state.tick, crop.id, bug.kind))
    board_changed(level, state)
    termites.mend_road(level, state)
