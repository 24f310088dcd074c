"""All that follows from where the pieces stand, worked out once for each change of the board.

It depends on the state alone, so a restored game that works it out afresh finds the same.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from copy import copy
from functools import cached_property
from operator import attrgetter
from typing import Any

from td_rules.plugin import MILLI, TICKS_PER_SECOND, Cell
from td_rules.worlds.farm.board.paths import FAR, Field, quickest, shortest
from td_rules.worlds.farm.board.zones import centres_of, sides_of
from td_rules.worlds.farm.kinds import CROPS, KINDS, WALLS
from td_rules.worlds.farm.level import Breed, FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece

_ID = attrgetter("id")
_LONGEST_TOLL = FAR >> 16


class Survey:
    """It follows each piece that comes or goes, so that no command costs a pass over them all."""

    def __init__(self, level: FarmLevel, pieces: list[Piece]) -> None:
        self._level = level
        self.sides, self.centres = sides_of(level.land), centres_of(level.land)
        self.at: dict[int, Piece] = {}
        self._by_kind = defaultdict[str, dict[int, Piece]](dict)  # Each holds its pieces by tile.
        self._blocks = bytearray(level.map.barred)
        self._kept: dict[Hashable, Any] = {}
        self._smashing: dict[Breed, Field] = {}
        self.routed: set[int] = set()  # These beetles have their ways from `smashing` as it is.
        for piece in pieces:
            self.put(piece)

    def put(self, piece: Piece) -> None:
        """Notes a piece that is new, or a wall that has fallen or been mended."""
        land, blocks = self._level.land, KINDS[piece.kind].blocks and not piece.rubble
        self._by_kind[piece.kind][land.tile(piece.cell)] = piece
        for tile in map(land.tile, piece.cells):
            self.at[tile], self._blocks[tile] = piece, blocks

    def take(self, piece: Piece) -> None:
        land = self._level.land
        del self._by_kind[piece.kind][land.tile(piece.cell)]
        for tile in map(land.tile, piece.cells):
            del self.at[tile]
            self._blocks[tile] = 0

    def forget(self) -> None:
        """Drops all that was worked out from the pieces."""
        self._kept, self._smashing, self.routed = {}, {}, set()
        for name in ("blocked", "crops", "field", "slows"):
            vars(self).pop(name, None)

    def after(self, gone: Iterable[Piece], new: Iterable[Piece]) -> "Survey":
        """Returns a copy in which these pieces are taken away and put up."""
        then = copy(self)
        then.at, then._blocks = self.at.copy(), self._blocks.copy()
        then._by_kind = defaultdict(dict, {k: tiles.copy() for k, tiles in self._by_kind.items()})
        then.forget()
        for piece in gone:
            then.take(piece)
        for piece in new:
            then.put(piece)
        return then

    def piece_at(self, cell: Cell) -> Piece | None:
        land = self._level.land
        return self.at.get(land.tile(cell)) if land.holds(cell) else None

    def all_of(self, kind: str) -> Collection[Piece]:
        return self._by_kind[kind].values()

    def of_kind(self, *kinds: str) -> list[Piece]:
        """Lists the pieces of these kinds, by id."""
        return sorted((piece for kind in kinds for piece in self.all_of(kind)), key=_ID)

    def keep[T, *Args](self, name: Hashable, work_out: Callable[[*Args], T], *args: *Args) -> T:
        """Keeps what another rule works out from the board, until the board changes."""
        if name not in self._kept:
            self._kept[name] = work_out(*args)
        kept: T = self._kept[name]
        return kept

    def barring(self, pieces: Iterable[Piece], blocked: bytes = b"") -> bytes:
        """Marks the tiles of these pieces, besides those that are `blocked`, or else the map's."""
        land = self._level.land
        marks = bytearray(blocked or self._level.map.barred)
        for piece in pieces:
            for cell in piece.cells:
                marks[land.tile(cell)] = 1
        return bytes(marks)

    @cached_property
    def blocked(self) -> bytes:
        return bytes(self._blocks)

    @cached_property
    def crops(self) -> tuple[int, ...]:
        return tuple(tile for kind in CROPS for tile in self._by_kind[kind])

    @cached_property
    def field(self) -> Field:
        """Bugs that break no walls walk by this field."""
        return self.field_with(self.blocked)

    def field_with(self, blocked: bytes) -> Field:
        return shortest(self._level.land, blocked, self.crops)

    @cached_property
    def slows(self) -> list[int]:
        """This holds the slow on each tile. Only the strongest counts."""
        land, slows = self._level.land, [0] * len(self._blocks)
        for piece in self.of_kind("glue", "scarecrow"):
            slow = self._level.version(piece).slow
            cells = land.around(piece.cell) if piece.kind == "scarecrow" else piece.cells
            for tile in map(land.tile, cells):
                slows[tile] = max(slows[tile], slow)
        return slows

    def tolls(self, breed: Breed) -> list[int]:
        """Lists the time to enter each tile, as the distance that the bug would walk in it."""
        tolls = [FAR if blocked else MILLI for blocked in self._blocks]
        per_bite = TICKS_PER_SECOND * breed.speed
        for kind in WALLS:
            bite = breed.bite(kind)
            for tile, wall in self._by_kind[kind].items():
                if wall.hp:
                    # It is one more, so that walking round wins a tie.
                    toll = MILLI + -(-wall.hp // bite) * per_bite + 1
                    tolls[tile] = toll if toll < _LONGEST_TOLL else _LONGEST_TOLL
        return tolls

    def smashing(self, breed: Breed) -> Field:
        """Returns the field of a beetle, which breaks through wherever that is quicker."""
        if breed not in self._smashing:
            self._smashing[breed] = quickest(self._level.land, self.tolls(breed), self.crops)
        return self._smashing[breed]

    def note_damage(self) -> None:
        self._smashing.clear()
        self.routed.clear()


def survey(level: FarmLevel, state: FarmState) -> Survey:
    try:
        found: Survey = state.__dict__["survey"]
    except KeyError:
        found = state.__dict__["survey"] = Survey(level, state.pieces)
    return found


def add_piece(level: FarmLevel, state: FarmState, piece: Piece) -> None:
    survey(level, state).put(piece)
    state.pieces.append(piece)


def remove_piece(level: FarmLevel, state: FarmState, piece: Piece) -> None:
    survey(level, state).take(piece)
    del state.pieces[bisect_left(state.pieces, piece.id, key=_ID)]


def pieces_moved(state: FarmState) -> None:
    vars(state).pop("survey", None)


def board_changed(level: FarmLevel, state: FarmState) -> None:
    """Every change to the pieces must end with this."""
    survey(level, state).forget()
    for bug in state.bugs:
        bug.in_doubt = True
