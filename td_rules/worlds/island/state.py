"""All that changes in a run on the island. Things are in order of age, and so of id."""

from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from msgspec import Struct, field

from td_rules.plugin import Cell, Point, Run
from td_rules.worlds.island.systems.targeting import Mode
from td_rules.worlds.island.systems.wakeups import Wakeups

GOLD = "gold"
ID = attrgetter("id")


class Tower(Struct):
    id: int
    kind: str
    cell: Cell
    spent: int
    tier: int = 0
    mode: Mode = "first"
    ready_at: int = 0
    dealt: int = 0
    kills: int = 0


@dataclass(slots=True)  # It is written in every tick, which is slower for a `Struct`.
class Enemy:
    id: int
    kind: str
    hp: int
    max_hp: int
    left: int  # The way left to walk.
    steady_to: int  # Its slow and step hold while it has this much left.
    hp_scale: int  # Its parts take this on, if it splits.
    step: int = 0  # How far it moved in the last tick.
    slow: int = 0
    incoming: int = 0  # Shots in flight will do this much damage to it.


class Missile(Struct):
    """A shot in flight. It keeps the tier that fired it, even if its tower is upgraded or sold."""

    tower: int
    kind: str
    tier: int
    at: Point
    was: Point


class Arrow(Missile, tag=True):
    enemy: int
    speed: int
    counted: int = 0  # This much of the enemy's `incoming` is this arrow.


class Shell(Missile, tag=True):
    goal: Point
    lands_at: int
    counted: dict[int, int] = field(default_factory=dict)  # Its share of `incoming`, by enemy.


class SlowZones(Struct):
    """The path is cut into parts, from the heart. Each has its least way left, and its slow."""

    lows: list[int]
    slows: list[int]


class IslandState(Run, kw_only=True, dict=True):
    """The cached properties follow from the fields, and are no part of a snapshot."""

    towers: dict[int, Tower] = field(default_factory=dict)
    enemies: dict[int, Enemy] = field(default_factory=dict)
    shots: list[Arrow | Shell] = field(default_factory=list)
    slow_zones: SlowZones | None = None  # They are worked out when next needed.
    sold: list[Tower] = field(default_factory=list)  # These were sold while they were reloading.
    leaked_boss: str = ""  # This is the kind of the last boss that reached the heart.

    @cached_property
    def wakeups(self) -> Wakeups:
        return Wakeups(self.towers)

    @cached_property
    def _by_cell(self) -> dict[Cell, Tower]:
        return {tower.cell: tower for tower in self.towers.values()}

    def tower_at(self, cell: Cell) -> Tower | None:
        return self._by_cell.get(cell)

    def reloaded_at(self, cell: Cell) -> int:
        """Returns the tick in which the tower that was sold on this pad would have been ready."""
        return max((tower.ready_at for tower in self.sold if tower.cell == cell), default=0)

    def add(self, tower: Tower) -> None:
        self._by_cell[tower.cell] = self.towers[tower.id] = tower
        self.tower_changed(tower)

    def remove(self, tower: Tower) -> None:
        del self._by_cell[tower.cell], self.towers[tower.id]
        self.sold = [sold for sold in (*self.sold, tower) if sold.ready_at > self.tick]
        self.tower_changed(tower)

    def tower_changed(self, tower: Tower) -> None:
        """A tower came, went or was upgraded. A slow lasts only as long as its cause."""
        self.wakeups.wake(tower.id)
        if tower.kind == "frost":
            self.slow_zones = None
            for enemy in self.enemies.values():
                enemy.steady_to = enemy.left + 1

    def end_wave(self) -> None:
        self.shots.clear()
        self.sold.clear()
        for tower in self.towers.values():
            tower.ready_at = 0
        vars(self).pop("wakeups", None)
