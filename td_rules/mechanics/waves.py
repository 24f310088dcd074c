"""Waves made of groups that run side by side."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from td_rules.levels.table import Table
from td_rules.units import MAX_TICKS
from td_rules.view import Arrival

MAX_WAVES = 1000
MAX_ENEMIES = 10_000
MAX_HP_SCALE = 10_000


class Group(Struct, frozen=True):
    enemy: str
    count: int
    every: int
    after: int
    hp_scale: int
    last: int  # The tick of the wave in which its last enemy comes.

    def spawned_by(self, wave_tick: int) -> int:
        """The first enemy comes in the wave's tick `after` + 1."""
        if wave_tick <= self.after:
            return 0
        if self.every == 0:
            return self.count
        return min(self.count, (wave_tick - self.after - 1) // self.every + 1)


class Wave(Struct, frozen=True, dict=True):
    groups: tuple[Group, ...]

    @cached_property
    def timetable(self) -> dict[int, list[Group]]:
        """This holds what `due` gives, for each tick in which anything spawns."""
        found: dict[int, list[Group]] = {}
        for group in self.groups:
            for n in range(group.count):
                found.setdefault(group.after + 1 + n * group.every, []).append(group)
        return found

    @cached_property
    def spawn_ticks(self) -> list[int]:
        return sorted(self.timetable)

    def due(self, wave_tick: int) -> list[Group]:
        """Lists a group for each enemy that spawns in this tick, in the order of the level file."""
        return list(self.timetable.get(wave_tick, ()))

    def next_spawn(self, wave_tick: int) -> int | None:
        """Returns the first tick after this one in which anything spawns, if there is one."""
        ticks = self.spawn_ticks
        place = bisect_right(ticks, wave_tick)
        return ticks[place] if place < len(ticks) else None

    def to_come(self, wave_tick: int) -> int:
        return sum(group.count - group.spawned_by(wave_tick) for group in self.groups)


def arrivals(wave: Wave, arrival_of: Callable[[Group], Arrival]) -> tuple[Arrival, ...]:
    """Groups of one kind are counted together."""
    found: dict[str, Arrival] = {}
    for arrival in map(arrival_of, wave.groups):
        if earlier := found.get(arrival.kind):
            count, hp = arrival.count + earlier.count, max(arrival.hp, earlier.hp)
            arrival = replace(arrival, count=count, hp=hp)
        found[arrival.kind] = arrival
    return tuple(found.values())


def read_waves(top: Table, enemies: Collection[str]) -> tuple[Wave, ...]:
    def read(table: Table, enemy: str, count: int) -> Group:
        every, after = table.ticks("every", 1), table.ticks("after", 0)
        hp_scale = table.milli("hp_scale", 0.001, MAX_HP_SCALE, 1)
        return Group(enemy, count, every, after, hp_scale, after + 1 + (count - 1) * every)

    return tuple(map(Wave, read_groups(top, enemies, read, lambda group: group.last)))


def read_groups[G](
    top: Table,
    enemies: Collection[str],
    read: Callable[[Table, str, int], G],
    last_tick: Callable[[G], int],
    read_wave: Callable[[Table], None] | None = None,
) -> tuple[tuple[G, ...], ...]:
    """Reads each wave's groups. All have an `enemy` and a `count`; `read` takes the rest.

    `last_tick` says when in its wave a group's last enemy comes, at the latest. `read_wave` takes
    any keys that a wave has beside its groups.
    """
    waves = []
    for wave in top.tables("waves", MAX_WAVES):
        groups, total = [], 0
        if read_wave:
            read_wave(wave)
        for table in wave.tables("groups", MAX_ENEMIES):
            enemy, count = table.choice("enemy", enemies), table.whole("count", 1, MAX_ENEMIES)
            group, total = read(table, enemy or "", count), total + count
            if enemy:
                groups.append(group)
        if total > MAX_ENEMIES:
            wave.complain("groups", f"hold {total:,} enemies; the limit is {MAX_ENEMIES:,} a wave")
        waves.append(tuple(groups))
    if (ticks := sum(max(map(last_tick, groups), default=0) for groups in waves)) > MAX_TICKS:
        top.complain("waves", f"take {ticks:,} ticks to come; a run's limit is {MAX_TICKS:,} ticks")
    return tuple(waves)
