"""All that changes in a run on the farm. Lists are in order of age, and so of id."""

import dataclasses
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct, field

from td_rules.plugin import Cell, Point, Run, rectangle
from td_rules.worlds.farm.kinds import KINDS, Family

COINS = "coins"
NOWHERE = -1


class Piece(Struct):
    id: int
    kind: str
    cell: Cell
    spent: int = 0
    hp: int = 0  # Only a wall has any. With none left it is rubble.
    tier: int = 0
    growth: int = 0  # A crop has grown for this many waves.
    fed: bool = False  # A hive was fed by hand, for one wave.
    ready_at: int = 0
    dealt: int = 0
    kills: int = 0
    carried: int = 0  # The fraction of a tick by which its last reload was cut short.

    @property
    def family(self) -> Family:
        return KINDS[self.kind].family

    @property
    def rubble(self) -> bool:
        return self.hp == 0 and self.family == "wall"

    @property
    def cells(self) -> tuple[Cell, ...]:
        return footprint(self.kind, self.cell)


# Walkers are written in every tick, which is slower for a `Struct`.
@dataclass(slots=True, kw_only=True, eq=False)
class Walker:
    """A walker steps from the middle of one tile to that of the next."""

    tile: int  # It last stood on this tile.
    to: int  # It is entering this tile, which is `tile` while it stands.
    gone: int = 0  # Thousandths of the step.
    stride: int = 0  # How far it moved in the last tick.
    back: int = NOWHERE  # The tile before `tile`.


@dataclass(slots=True, kw_only=True, eq=False)
class Bug(Walker):
    id: int
    kind: str
    hp: int
    max_hp: int
    on: int  # Whichever of `tile` and `to` is nearer.
    speed: int = 0  # This is its kind's, kept here since every tick needs it.
    steps: int = 0
    slow: int = 0
    killer: int = 0
    way: list[int] = dataclasses.field(default_factory=list)  # Only a wall breaker has one.
    wall: int = NOWHERE  # The tile that it is biting.
    in_doubt: bool = False  # The board has changed since it chose that wall.
    chewed: int = 0  # Ticks toward its next bite.


@dataclass(slots=True, kw_only=True, eq=False)
class Farmer(Walker):
    goal: int = NOWHERE
    ordered: bool = False  # He has had his order for this wave, or for the coming one.
    on_guard: bool = False
    ready_at: int = 0


class Spray(Struct):
    """A spray is only to be seen: its damage was done when it was fired."""

    kind: str
    tier: int
    start: Point
    end: Point
    fired: int


class FarmState(Run, kw_only=True, dict=True):
    """Its `__dict__` holds the survey, which is no part of a snapshot."""

    seed: int
    farmer: Farmer
    pieces: list[Piece] = field(default_factory=list)
    bugs: list[Bug] = field(default_factory=list)
    sprays: list[Spray] = field(default_factory=list)
    road: list[int] = field(default_factory=list)  # The termites take it in the running wave.
    fallow: dict[int, int] = field(default_factory=dict)  # Each tile is ready for this wave.
    rested: dict[str, int] = field(default_factory=dict)  # Each landmark is ready for this wave.
    unlocked: list[tuple[str, int]] = field(default_factory=list)  # Kinds and tiers.
    expanded: int = 0
    sent: int = 0  # Bugs of this wave that have taken their turn at a place.
    thaws_at: int = 0
    owed: int = 0  # Thousandths of a coin that the barn's bonus has earned, but not yet paid.


@lru_cache(maxsize=4096)
def footprint(kind: str, at: Cell) -> tuple[Cell, ...]:
    more = KINDS[kind].size - 1
    return tuple(rectangle(at, (at[0] + more, at[1] + more)))
