"""All that follows from where the pieces stand, worked out once for each change of the board.

It depends on the state alone, so a restored game that surveys afresh finds the same.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any

from td_rules.grid import Cell
from td_rules.units import MILLI, TICKS_PER_SECOND
from td_rules.worlds.farm.board.paths import FAR, Field, quickest, shortest
from td_rules.worlds.farm.board.zones import centres_of, sides_of
from td_rules.worlds.farm.kinds import KINDS
from td_rules.worlds.farm.level import Breed, FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece


class Survey:
    def __init__(self, level: FarmLevel, pieces: list[Piece]) -> None:
        self._level, self._pieces, land = level, pieces, level.land
        self.sides, self.centres = sides_of(land), centres_of(land)
        self.at = {land.tile(cell): piece for piece in pieces for cell in piece.cells}
        self.crops = tuple(tile for tile, piece in self.at.items() if piece.family == "crop")
        self.blocked = self.barring(p for p in pieces if KINDS[p.kind].blocks and not p.rubble)
        self._kept: dict[Hashable, Any] = {}
        self._smashing: dict[Breed, Field] = {}

    def piece_at(self, cell: Cell) -> Piece | None:
        land = self._level.land
        return self.at.get(land.tile(cell)) if land.holds(cell) else None

    def keep[T](self, name: Hashable, work_out: Callable[[], T]) -> T:
        """For what other rules work out from the board."""
        if name not in self._kept:
            self._kept[name] = work_out()
        kept: T = self._kept[name]
        return kept

    def barring(self, pieces: Iterable[Piece], blocked: bytes = b"") -> bytes:
        """Marks the tiles of these pieces, besides those that are `blocked`."""
        land = self._level.land
        marks = bytearray(blocked or land.width * land.height)
        for piece in pieces:
            for cell in piece.cells:
                marks[land.tile(cell)] = 1
        return bytes(marks)

    @cached_property
    def field(self) -> Field:
        """The plain bugs'."""
        return self.field_with(self.blocked)

    def field_with(self, blocked: bytes) -> Field:
        return shortest(self._level.land, blocked, self.crops)

    @cached_property
    def slows(self) -> list[int]:
        """By tile. Only the strongest counts."""
        land, slows = self._level.land, [0] * len(self.blocked)
        for piece in self._pieces:
            if slow := self._level.version(piece).slow:
                cells = land.around(piece.cell) if piece.kind == "scarecrow" else piece.cells
                for tile in map(land.tile, cells):
                    slows[tile] = max(slows[tile], slow)
        return slows

    def tolls(self, breed: Breed) -> list[int]:
        """The time to enter each tile, as the distance that the bug would walk in it."""
        tolls = [FAR if blocked else MILLI for blocked in self.blocked]
        for tile, piece in self.at.items():
            if piece.hp:
                bites = -(-piece.hp // breed.bite(piece.kind))
                # One more, so that walking round wins a tie.
                tolls[tile] = min(FAR >> 16, MILLI + bites * TICKS_PER_SECOND * breed.speed + 1)
        return tolls

    def smashing(self, breed: Breed) -> Field:
        """A beetle's."""
        if breed not in self._smashing:
            self._smashing[breed] = quickest(self._level.land, self.tolls(breed), self.crops)
        return self._smashing[breed]

    def note_damage(self) -> None:
        self._smashing.clear()


def survey(level: FarmLevel, state: FarmState) -> Survey:
    if (found := vars(state).get("survey")) is None:
        found = vars(state)["survey"] = Survey(level, state.pieces)
    return found


def board_changed(state: FarmState) -> None:
    vars(state).pop("survey", None)
    for bug in state.bugs:
        bug.in_doubt = True
