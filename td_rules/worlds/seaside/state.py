"""All that changes in a run at the seaside. Lists are in order of age, and so of id.

A lane is a row. The flags are column 0, and x grows toward the sea.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from msgspec import Struct, field

from td_rules.plugin import Cell, Run, tile_of
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.castle_index import CastleIndex
from td_rules.worlds.seaside.ground import CHANNEL
from td_rules.worlds.seaside.systems.bursts import Timetable

SAND, SHELLS = "sand", "shells"
_ID = attrgetter("id")


@dataclass(slots=True)  # It is written in every tick, which is slower for a `Struct`.
class Critter:
    id: int
    kind: str
    lane: int
    x: int
    step: int = 0  # How far it moved in the last tick.
    leaps_at: int = 0  # This is 0 for all but fish.
    mark: int = 0  # A fish is after this castle, or the flags if it is 0.

    @property
    def cell(self) -> Cell:
        return tile_of(self.x), self.lane


class Bullet(Struct):
    castle: int
    lane: int
    x: int
    sighted: bool  # It hits hidden critters if its castle could see them when it fired.


class Boulder(Struct):
    castle: int
    origin: Cell
    goal: Cell
    lands_at: int
    sighted: bool


class SeasideState(Run, kw_only=True, dict=True):
    """The cached properties follow from the fields, and are no part of a snapshot."""

    seed: int
    ground: list[str]  # A sign for each tile of each lane.
    castles: list[Castle] = field(default_factory=list)
    critters: list[Critter] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)
    boulders: list[Boulder] = field(default_factory=list)
    far_sight: bool = False  # The eye's upgrade, which outlives the eye that it was bought at.
    as_seen: bool = False  # A copy for the outlook, in which no sand crab comes.

    @cached_property
    def index(self) -> CastleIndex:
        return CastleIndex(self.castles, len(self.ground))

    @cached_property
    def timetables(self) -> dict[int, Timetable]:
        """The rules keep the running wave's timetable here, under its number."""
        return {}

    def on_beach(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.ground) and 0 <= cell[0] < len(self.ground[0])

    def ground_at(self, cell: Cell) -> str:
        return self.ground[cell[1]][cell[0]]

    def make_channel(self, cell: Cell) -> None:
        x, lane = cell
        self.ground[lane] = self.ground[lane][:x] + CHANNEL + self.ground[lane][x + 1 :]

    def castle_at(self, cell: Cell) -> Castle | None:
        return self.index.by_cell.get(cell)

    def castle(self, id: int) -> Castle | None:
        return self.index.by_id.get(id)

    def castles_in(self, lane: int, first_column: int = 0) -> list[Castle]:
        """Lists the castles with a tile in this lane, from that column on, by id."""
        at, columns = self.index.by_cell, range(first_column, len(self.ground[0]))
        found = {castle.id: castle for x in columns if (castle := at.get((x, lane)))}
        return sorted(found.values(), key=_ID)

    def add(self, castle: Castle) -> None:
        self.index.add(castle)
        self.castles.append(castle)

    def remove(self, castle: Castle) -> None:
        self.index.remove(castle)
        del self.castles[bisect_left(self.castles, castle.id, key=_ID)]

    def has_critter(self, critter: Critter) -> bool:
        place = bisect_left(self.critters, critter.id, key=_ID)
        return place < len(self.critters) and self.critters[place] is critter

    def remove_critter(self, critter: Critter) -> None:
        del self.critters[bisect_left(self.critters, critter.id, key=_ID)]
