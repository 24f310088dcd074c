"""All that changes in a run on the island. Things are in order of age, and so of id."""

from dataclasses import dataclass
from operator import attrgetter

from msgspec import Struct, field

from td_rules.grid import Cell, Point
from td_rules.mechanics.targeting import Mode
from td_rules.run import Run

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


@dataclass(slots=True)  # Written in every tick, which is quicker for this than for a `Struct`.
class Enemy:
    id: int
    kind: str
    hp: int
    max_hp: int
    left: int  # The way left to walk.
    steady_to: int  # Its slow and step hold while it has this much left.
    step: int = 0  # How far it moved in the last tick.
    slow: int = 0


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


class Shell(Missile, tag=True):
    goal: Point
    lands_at: int


class Chills(Struct):
    """The path in parts, from the heart: the least way left in each, and the slow there."""

    lows: list[int]
    slows: list[int]


class IslandState(Run, kw_only=True):
    towers: dict[int, Tower] = field(default_factory=dict)
    enemies: dict[int, Enemy] = field(default_factory=dict)
    shots: list[Arrow | Shell] = field(default_factory=list)
    chills: Chills | None = None  # Charted from the towers when it is next needed.
    boss_leaked: bool = False

    def tower_at(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers.values() if tower.cell == cell), None)

    def remove(self, tower: Tower) -> None:
        del self.towers[tower.id]
        self.forget_chills()

    def forget_chills(self) -> None:
        """When a tower comes, goes or changes, so that a slow lasts just as long as its cause."""
        self.chills = None
        for enemy in self.enemies.values():
            enemy.steady_to = enemy.left + 1
