"""Waves made of groups that run side by side."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from td_rules.table import Table

MAX_WAVES = 1000
MAX_ENEMIES = 10_000


class Group(Struct, frozen=True):
    enemy: str
    count: int
    every: int
    after: int
    hp_scale: int

    def spawned_by(self, wave_tick: int) -> int:
        """The first comes in the wave's tick `after` + 1."""
        if wave_tick <= self.after:
            return 0
        if self.every == 0:
            return self.count
        return min(self.count, (wave_tick - self.after - 1) // self.every + 1)


class Wave(Struct, frozen=True):
    groups: tuple[Group, ...]

    def due(self, wave_tick: int) -> Iterator[Group]:
        """A group for each enemy that spawns in this tick, in the order of the level file."""
        for group in self.groups:
            for _ in range(group.spawned_by(wave_tick) - group.spawned_by(wave_tick - 1)):
                yield group

    def to_come(self, wave_tick: int) -> int:
        return sum(group.count - group.spawned_by(wave_tick) for group in self.groups)


def read_waves(top: Table, enemies: Collection[str]) -> tuple[Wave, ...]:
    return tuple(_read_wave(table, enemies) for table in top.tables("waves", MAX_WAVES))


def _read_wave(table: Table, enemies: Collection[str]) -> Wave:
    groups = [
        Group(
            enemy=group.choice("enemy", enemies) or "",
            count=group.whole("count", 1, MAX_ENEMIES),
            every=group.ticks("every", 1),
            after=group.ticks("after", 0),
            hp_scale=group.milli("hp_scale", 0.001, 10_000, 1),
        )
        for group in table.tables("groups", MAX_ENEMIES)
    ]
    if (total := sum(group.count for group in groups)) > MAX_ENEMIES:
        table.complain("groups", f"hold {total:,} enemies; the limit is {MAX_ENEMIES:,} a wave")
    return Wave(tuple(group for group in groups if group.enemy))
