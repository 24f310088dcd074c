"""All that changes in a run on the farm. Lists are in order of age, and so of id."""

from functools import lru_cache

from msgspec import Struct, field

from td_rules.grid import Cell, Point, rectangle
from td_rules.run import Run
from td_rules.worlds.farm.kinds import KINDS, Family

COINS = "coins"
NOWHERE = -1


class Piece(Struct):
    id: int
    kind: str
    cell: Cell
    spent: int = 0
    hp: int = 0  # Of a wall; with none left it is rubble.
    tier: int = 0
    growth: int = 0  # Of a crop, in waves.
    fed: bool = False  # A hive, by hand and for one wave.
    ready_at: int = 0
    dealt: int = 0
    kills: int = 0

    @property
    def family(self) -> Family:
        return KINDS[self.kind].family

    @property
    def rubble(self) -> bool:
        return self.hp == 0 and self.family == "wall"

    @property
    def cells(self) -> tuple[Cell, ...]:
        return footprint(self.kind, self.cell)


class Walker(Struct, kw_only=True):
    """Steps from the middle of one tile to that of the next."""

    tile: int  # That it last stood on.
    to: int  # That it is entering; `tile` while it stands.
    gone: int = 0  # Thousandths of the step.
    stride: int = 0  # How far it moved in the last tick.
    back: int = NOWHERE  # The tile before `tile`.


class Bug(Walker, kw_only=True):
    id: int
    kind: str
    hp: int
    max_hp: int
    on: int  # Whichever of `tile` and `to` is nearer.
    steps: int = 0
    slow: int = 0
    killer: int = 0
    way: list[int] = field(default_factory=list)  # A wall breaker's, from `to` to its crop.
    wall: int = NOWHERE  # The tile that it is biting.
    in_doubt: bool = False  # The board has changed since it chose that wall.
    chewed: int = 0  # Ticks toward its next bite.


class Farmer(Walker, kw_only=True):
    goal: int = NOWHERE
    ordered: bool = False  # In this wave, or for the coming one.
    on_guard: bool = False
    ready_at: int = 0


class Spray(Struct):
    """Only to be seen: its damage was done when it was fired."""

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
    road: list[int] = field(default_factory=list)  # The termites', from the forest.
    fallow: dict[int, int] = field(default_factory=dict)  # By tile, the wave that it is ready for.
    rested: dict[str, int] = field(default_factory=dict)  # The same, by landmark.
    unlocked: list[tuple[str, int]] = field(default_factory=list)  # Kinds and tiers.
    expanded: int = 0
    sent: int = 0  # Bugs of this wave that have taken their turn at a place.
    thaws_at: int = 0

    def of_kind(self, kind: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind == kind]


@lru_cache(maxsize=4096)
def footprint(kind: str, at: Cell) -> tuple[Cell, ...]:
    more = KINDS[kind].size - 1
    return tuple(rectangle(at, (at[0] + more, at[1] + more)))
