"""All that changes in a run at the seaside. Lists are in order of age, and so of id.

A lane is a row. The flags are column 0, and x grows toward the sea.
"""

from msgspec import Struct, field

from td_rules.grid import Cell, tile_of
from td_rules.run import Run

SAND, SHELLS = "sand", "shells"
FLAGS, DRY, WET, CHANNEL, SEA = "F", ".", ",", "=", "~"


class Castle(Struct):
    id: int
    kind: str
    cells: tuple[Cell, ...]  # In reading order, so the last is on its seaward side.
    spent: int  # In sand.
    aim: Cell | None = None
    tier: int = 0
    ready_at: int = 0
    kills: int = 0


class Critter(Struct):
    id: int
    kind: str
    lane: int
    x: int
    step: int = 0  # How far it moved in the last tick.
    leaps_at: int = 0  # For a fish; 0 for all that walk.
    mark: int = 0  # The castle that a fish is after; 0 for the flags.

    @property
    def cell(self) -> Cell:
        return tile_of(self.x), self.lane


class Bullet(Struct):
    castle: int
    lane: int
    x: int
    sighted: bool  # As its castle was when it fired.


class Boulder(Struct):
    castle: int
    origin: Cell
    goal: Cell
    lands_at: int
    sighted: bool


class SeasideState(Run, kw_only=True):
    seed: int
    ground: list[str]  # A sign for each tile of each lane.
    castles: list[Castle] = field(default_factory=list)
    critters: list[Critter] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)
    boulders: list[Boulder] = field(default_factory=list)
    far_sight: bool = False  # The eye's upgrade, which outlives the eye that it was bought at.
    as_seen: bool = False  # A copy for the outlook, in which no sand crab comes.

    def on_beach(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.ground) and 0 <= cell[0] < len(self.ground[0])

    def ground_at(self, cell: Cell) -> str:
        return self.ground[cell[1]][cell[0]]

    def make_channel(self, cell: Cell) -> None:
        x, lane = cell
        self.ground[lane] = self.ground[lane][:x] + CHANNEL + self.ground[lane][x + 1 :]

    def castle_at(self, cell: Cell) -> Castle | None:
        for castle in self.castles:
            if cell in castle.cells:
                return castle
        return None

    def castle(self, id: int) -> Castle | None:
        return next((castle for castle in self.castles if castle.id == id), None)
