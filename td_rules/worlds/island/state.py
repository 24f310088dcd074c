"""All that changes in a run on the island. Lists are in order of age, and so of id."""

from msgspec import Struct, field

from td_rules.grid import Cell, Point
from td_rules.mechanics.targeting import Mode
from td_rules.run import Run

GOLD = "gold"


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


class Enemy(Struct):
    id: int
    kind: str
    hp: int
    max_hp: int
    left: int  # The way left to walk.
    step: int = 0  # How far it moved in the last tick.
    slow: int = 0
    killer: int = 0


class Missile(Struct):
    """A shot in flight. It keeps the tier that fired it, even if its tower is upgraded or sold."""

    tower: int
    kind: str
    tier: int
    at: Point
    was: Point


class Arrow(Missile, tag=True):
    enemy: int


class Shell(Missile, tag=True):
    goal: Point
    lands_at: int


class IslandState(Run, kw_only=True):
    towers: list[Tower] = field(default_factory=list)
    enemies: list[Enemy] = field(default_factory=list)
    shots: list[Arrow | Shell] = field(default_factory=list)
    boss_leaked: bool = False

    def tower_at(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers if tower.cell == cell), None)
