"""What a player may see: all that a front end draws and a bot reads.

Positions and distances are thousandths of a tile. `was` is the position one tick earlier, so
that motion can be drawn between ticks.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from td_rules.grid import Cell, Point
from td_rules.run import Phase
from td_rules.text import title_of

type Role = Literal[
    "path",  # Where enemies walk.
    "range",  # What a piece reaches.
    "sight",  # What a piece helps.
    "aim",  # Where a piece is aimed.
    "mark",  # What an enemy is about to attack.
    "danger",  # What will be lost as things stand.
    "tide",  # Where the board is about to change.
    "incoming",  # Where enemies will appear.
    "trail",  # Where enemies would walk, were a command carried out.
    "breach",  # Where enemies will break through.
    "errand",  # Where a figure is going.
    "heading",  # A path, drawn out for the debugger.
    "link",  # What a piece supplies.
    "hint",  # Where a suggested move acts.
]


class Disc(Struct, frozen=True):
    role: Role
    at: Point
    radius: int


class Route(Struct, frozen=True):
    role: Role
    cells: tuple[Cell, ...]


class Link(Struct, frozen=True):
    """A link is a straight line between two tiles."""

    role: Role
    start: Cell
    end: Cell


class Area(Struct, frozen=True):
    role: Role
    cells: tuple[Cell, ...]


class Edge(Struct, frozen=True):
    """An edge is a line down the left side of a column."""

    role: Role
    column: int


class Badge(Struct, frozen=True):
    """A badge counts enemies by kind, at a tile."""

    role: Role
    cell: Cell
    counts: tuple[tuple[str, int], ...]


type Overlay = Disc | Route | Link | Area | Edge | Badge


class Terrain(Struct, frozen=True):
    name: str
    zone: str
    note: str
    buildable: bool = False


class Board(Struct, frozen=True):
    rows: tuple[tuple[Terrain, ...], ...]
    stops: tuple[Cell, ...]  # The tiles that Tab visits, in order.
    start: Cell  # A tile worth building on.

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.rows[cell[1]][cell[0]]


class Stat(Struct, frozen=True):
    name: str
    value: str


class PieceView(Struct, frozen=True):
    id: int
    kind: str
    cell: Cell
    tier: int
    tiers: int
    damage: int
    range: int
    spent: int
    dealt: int
    kills: int
    stats: tuple[Stat, ...]
    overlays: tuple[Overlay, ...]
    size: Cell = (1, 1)  # `cell` is its top left.
    condition: str = ""  # A word for a state that has a look of its own, such as "cracked".
    note: str = ""  # The panel shows this in place of its kills.

    def covers(self, cell: Cell) -> bool:
        (x, y), (width, height) = self.cell, self.size
        return x <= cell[0] < x + width and y <= cell[1] < y + height


class Trait(Struct, frozen=True):
    """A trait is a rule that holds for one kind of enemy."""

    name: str  # The art is chosen by this.
    label: str
    answer: str  # This kind of piece deals with it best.
    note: str


class EnemyDetails(Struct, frozen=True):
    """A level may say this much about a kind of enemy. What is empty follows from the kind."""

    name: str = ""
    look: str = ""  # It is drawn as this kind.
    letter: str = ""
    traits: tuple[Trait, ...] = ()


NO_DETAILS = EnemyDetails()


class EnemyView(Struct, frozen=True):
    id: int
    kind: str
    at: Point
    was: Point
    hp: int
    max_hp: int
    progress: int  # Thousandths of its way.
    slowed: bool
    boss: bool = False
    flying: bool = False
    details: EnemyDetails = NO_DETAILS

    @property
    def title(self) -> str:
        return self.details.name or title_of(self.kind)


class FigureView(Struct, frozen=True):
    """A figure is someone on the player's side who is not built."""

    kind: str
    at: Point
    was: Point
    condition: str = ""


class ShotView(Struct, frozen=True):
    kind: str  # This is the kind of the piece that fired it.
    tier: int
    at: Point
    was: Point


class Arrival(Struct, frozen=True):
    """An arrival sums up one kind of enemy in one wave."""

    kind: str
    count: int
    hp: int  # The toughest of them has this much.
    bounty: int
    lives: int
    note: str
    boss: bool = False  # A win that lets one through earns one star.
    details: EnemyDetails = NO_DETAILS

    @property
    def title(self) -> str:
        return self.details.name or title_of(self.kind)


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    tick: int
    wave_tick: int
    wave: int
    lives: int
    meters: Mapping[str, int]  # The main currency comes first.
    board: Board
    pieces: tuple[PieceView, ...]
    enemies: tuple[EnemyView, ...]
    shots: tuple[ShotView, ...]
    overlays: tuple[Overlay, ...]
    forecast: tuple[tuple[Arrival, ...], ...]  # It has an entry for each wave of the run.
    to_come: int  # Enemies of the running wave that have yet to spawn, or are hidden.
    figures: tuple[FigureView, ...] = ()
    reminder: str = ""  # What wants doing before the next wave. Braces name the action of a key.
    remark: str = ""  # The end screen shows it.
    more_reminders: tuple[str, ...] = ()  # These take turns with the first.

    @property
    def waves(self) -> int:
        return len(self.forecast)

    @property
    def over(self) -> bool:
        return self.phase in ("victory", "defeat")

    def enemy_title(self, kind: str) -> str:
        arrivals = (arrival for wave in self.forecast for arrival in wave if arrival.kind == kind)
        return next((arrival.title for arrival in arrivals), title_of(kind))

    def piece_at(self, cell: Cell) -> PieceView | None:
        return next((piece for piece in self.pieces if piece.covers(cell)), None)
