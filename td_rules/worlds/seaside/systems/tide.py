"""The tide comes in when a wave's last critter is gone, along one straight line."""

from collections.abc import Iterable, Iterator

from td_rules.events import Event, Loss, Sweep
from td_rules.grid import Cell
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SEA_COLUMNS, SeasideLevel
from td_rules.worlds.seaside.state import CHANNEL, DRY, FLAGS, SEA, WET, SeasideState
from td_rules.worlds.seaside.systems import deaths


class Tide(Sweep, frozen=True, tag="tide"):
    pass


def line(level: SeasideLevel, state: SeasideState, dug: Iterable[Cell] = ()) -> int:
    """Returns the last column that the tide covers: one past the channel farthest from the sea."""
    channels = [lane.index(CHANNEL) for lane in state.ground if CHANNEL in lane]
    channels += [x for x, _ in dug]
    return min([level.columns + 1 - level.least_tide, *(x - 1 for x in channels)])


def doomed(state: SeasideState, column: int) -> list[Castle]:
    return [castle for castle in state.castles if castle.cells[-1][0] >= column]


def smooth_beach(level: SeasideLevel, wet: int) -> list[str]:
    return [FLAGS + DRY * (level.columns - wet) + WET * wet + SEA * SEA_COLUMNS] * level.lanes


def come_in(level: SeasideLevel, state: SeasideState) -> Iterator[Event]:
    column = line(level, state)
    yield Tide(state.tick, column, 0, level.columns, level.lanes - 1)
    for castle in doomed(state, column):
        yield deaths.crumble(state, castle, "tide")
    state.ground = smooth_beach(level, level.columns + 1 - max(1, column))
    if column == 0:
        yield Loss(state.tick, state.lose_lives(1), "tide")
