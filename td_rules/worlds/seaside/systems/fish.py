"""A flying fish marks a castle, waits at the waterline, and leaps at it."""

from td_rules.events import Event
from td_rules.plugin import MILLI, tile_of
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import Critter, SeasideState
from td_rules.worlds.seaside.systems import deaths


class Marked(Event, frozen=True, tag="marked"):
    enemy: int
    tower: int  # This is 0 for the flags.


def surface(level: SeasideLevel, state: SeasideState, fish: Critter) -> Marked:
    fish.x = (level.columns + 1) * MILLI
    fish.leaps_at = state.tick + level.critters[fish.kind].wait
    marked = {other.mark for other in state.critters}
    prey = [
        castle
        for castle in state.castles_in(fish.lane)
        if castle.kind not in ("wall", "mortar") and castle.id not in marked
    ]
    fish.mark = min(prey, key=_front).id if prey else 0
    return Marked(state.tick, fish.id, fish.mark)


def leap(level: SeasideLevel, state: SeasideState, fish: Critter, events: list[Event]) -> None:
    if state.tick < fish.leaps_at:
        return
    castle = state.castle(fish.mark)
    if fish.mark and castle is None:
        events.append(deaths.retreat(level, state, fish))
        return
    fish.step = level.critters[fish.kind].speed
    fish.x -= fish.step
    if castle and tile_of(fish.x) <= _front(castle):
        events += deaths.crumble(state, castle, "critter"), deaths.retreat(level, state, fish)
    elif tile_of(fish.x) == 0:
        events.append(deaths.take_flag(state, fish))


def _front(castle: Castle) -> int:
    return castle.cells[-1][0]
