"""Critters come in bursts: one kind in one lane. Lanes and times are drawn from the run's seed."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from td_rules.levels.table import Table
from td_rules.mechanics.rng import Rng
from td_rules.mechanics.waves import MAX_ENEMIES, check_length, read_groups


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
        """The tick of the wave by which its last critter has come, whatever is drawn."""
        return 1 + self.after + self.within + (min(self.burst, self.count) - 1) * self.every


type Wave = tuple[Group, ...]


class Due(NamedTuple):
    tick: int  # Of the wave.
    kind: str
    lane: int


@lru_cache(maxsize=16)
def schedule(wave: Wave, number: int, seed: int, lanes: int) -> tuple[Due, ...]:
    """By tick; a tie keeps the order of the level file. Each wave has a generator of its own."""
    rng, dues = Rng(Rng(seed).below(2**64) + number), []
    for group in wave:
        for first in range(0, group.count, group.burst):
            lane = rng.below(lanes) if group.lane is None else group.lane
            start = 1 + group.after + rng.below(group.within + 1)
            size = min(group.burst, group.count - first)
            dues += [Due(start + n * group.every, group.enemy, lane) for n in range(size)]
    return tuple(sorted(dues, key=lambda due: due.tick))


def read_waves(top: Table, critters: Collection[str], lanes: int) -> tuple[Wave, ...]:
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

    waves = read_groups(top, critters, read)
    check_length(top, ((group.latest for group in groups) for groups in waves))
    return waves
