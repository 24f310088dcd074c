"""The tide comes in when a wave's last critter is gone, along one straight line."""

from collections import Counter
from collections.abc import Iterable, Iterator

from td_rules.events import Event, Loss, Sweep
from td_rules.plugin import MAX_MAP_SIDE, Cell
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.ground import (
    CHANNEL,
    LEDGE,
    SOFT,
    soaked,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import SeasideState
from td_rules.worlds.seaside.systems import bursts, deaths

_TILES_COLLAPSED = {"flying_fish": 0, "fiddler": 2, "snail": MAX_MAP_SIDE}  # Others collapse one.


class Tide(Sweep, frozen=True, tag="tide"):
    pass


def line(level: SeasideLevel, state: SeasideState, dug: Iterable[Cell] = ()) -> int:
    """Returns the last column that the tide covers.

    That is one past the channel farthest from the sea, and then the wave's surge farther.
    """
    channels = [lane.index(CHANNEL) for lane in state.ground if CHANNEL in lane]
    channels += [x for x, _ in dug]
    usual = min([level.columns + 1 - level.least_tide, *(x - 1 for x in channels)])
    return max(0, min(usual - level.surges[state.wave - 1], level.columns + 1))


def line_if_unstopped(level: SeasideLevel, state: SeasideState, dug: list[Cell]) -> int:
    """Returns the line if every walker of the wave lengthened a channel, and no castle stopped it.

    The lanes of sand crabs are a secret, so each lane is taken to get them all.
    """
    wave = level.waves[state.wave - 1]
    unseen = sum(group.count for group in wave if group.enemy == "sand_crab")
    dues = bursts.timetable(wave, state.wave, state.seed, level.lanes, "sand_crab").after(0)
    ends = {lane: row.index(CHANNEL) for lane, row in enumerate(state.ground) if CHANNEL in row}
    for x, lane in dug:
        ends[lane] = min(x, ends.get(lane, x))
    steps = Counter(dict.fromkeys(ends, unseen))
    for due in dues:
        steps[due.lane] += _TILES_COLLAPSED.get(due.kind, 1)
    for lane, x in ends.items():
        row = state.ground[lane][:x]
        ends[lane] = max(x - steps[lane], len(row.rstrip(SOFT)))
    return line(level, state, ((x, lane) for lane, x in ends.items()))


def doomed(state: SeasideState, column: int) -> list[Castle]:
    near = (castle for castle in state.castles if castle.cells[-1][0] >= column)
    return [castle for castle in near if covers(state, column, castle.cells)]


def covers(state: SeasideState, column: int, tiles: Iterable[Cell]) -> bool:
    """Tells whether a tide to that column touches one of the tiles. A ledge stays above it."""
    return any(x >= column and state.ground[lane][x] != LEDGE for x, lane in tiles)


def come_in(level: SeasideLevel, state: SeasideState) -> Iterator[Event]:
    column = line(level, state)
    yield Tide(state.tick, column, 0, level.columns, level.lanes - 1)
    for castle in doomed(state, column):
        yield deaths.crumble(state, castle, "tide")
    state.ground = soaked(level.layout, level.columns + 1 - max(1, column))
    if column == 0:
        yield Loss(state.tick, state.lose_lives(1), "tide")
