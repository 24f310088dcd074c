"""Critters come in bursts: one kind in one lane. Lanes and times are drawn from the run's seed."""

from bisect import bisect_right
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from td_rules.plugin import MAX_ENEMIES, Rng, Table, read_groups

_TICK = attrgetter("tick")


class Group(Struct, frozen=True):
    enemy: str
    count: int
    burst: int
    every: int
    after: int
    within: int
    lane: int | None

    @property
    def latest(self) -> int:
        """Its last critter has come by this tick of the wave, whatever is drawn."""
        return 1 + self.after + self.within + (min(self.burst, self.count) - 1) * self.every


type Wave = tuple[Group, ...]


class Due(NamedTuple):
    tick: int  # It counts from the start of the wave.
    kind: str
    lane: int


class Timetable:
    def __init__(self, dues: Iterable[Due]) -> None:
        self._dues = tuple(dues)
        self.by_tick = {tick: list(group) for tick, group in groupby(self._dues, key=_TICK)}
        self.last_tick = self._dues[-1].tick if self._dues else 0

    def after(self, wave_tick: int) -> tuple[Due, ...]:
        return self._dues[bisect_right(self._dues, wave_tick, key=_TICK) :]


@lru_cache(maxsize=16)
def timetable(wave: Wave, number: int, seed: int, lanes: int, without: str) -> Timetable:
    """Draws a wave with a generator of its own, and leaves out the kind `without`.

    Critters that come in one tick keep the order of the level file.
    """
    rng, dues = Rng(Rng(seed).below(2**64) + number), []
    for group in wave:
        for first in range(0, group.count, group.burst):
            lane = rng.below(lanes) if group.lane is None else group.lane
            start = 1 + group.after + rng.below(group.within + 1)
            size = min(group.burst, group.count - first)
            dues += [Due(start + n * group.every, group.enemy, lane) for n in range(size)]
    return Timetable(due for due in sorted(dues, key=_TICK) if due.kind != without)


def read_waves(
    top: Table, critters: Collection[str], lanes: int, most_surge: int | None
) -> tuple[tuple[Wave, ...], tuple[int, ...]]:
    """Returns the waves and the surge of each. With no `most_surge`, the format has none."""
    surges: list[int] = []

    def read_surge(wave: Table) -> None:
        if most_surge is None:
            wave.reserve(2, "surge")
        surges.append(wave.whole("surge", -most_surge, most_surge, 0) if most_surge else 0)

    def read(table: Table, enemy: str, count: int) -> Group:
        return Group(
            enemy,
            count,
            burst=table.whole("burst", 1, MAX_ENEMIES, count),
            every=table.ticks("every", 0.4),
            after=table.ticks("after", 0),
            within=table.ticks("within", 25),
            lane=table.whole("lane", 0, lanes - 1) if table.has("lane") else None,
        )

    waves = read_groups(top, critters, read, lambda group: group.latest, read_surge)
    return waves, tuple(surges)
