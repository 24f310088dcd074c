"""Where the player is pointing: a tile, perhaps a piece to build, perhaps a button."""

from collections.abc import Sequence
from dataclasses import dataclass

from td_rules.grid import Cell, squared_distance
from td_rules.view import Board


@dataclass
class Cursor:
    cell: Cell
    chosen: str | None = None  # The kind that Enter builds.
    focus: str | None = None  # The action of the button that Enter presses.
    picked: bool = False  # The tile was singled out, so a build button builds right there.

    def go(self, cell: Cell) -> None:
        self.cell, self.focus, self.picked = cell, None, False

    def step(self, board: Board, way: Cell) -> None:
        ahead = _ahead(self.cell, way)
        self.go(ahead if ahead in board else self.cell)

    def jump(self, board: Board, way: Cell) -> None:
        """To the edge of the zone; from the edge, across the next zone."""
        self.step(board, way)
        zone = board[self.cell].zone
        while (ahead := _ahead(self.cell, way)) in board and board[ahead].zone == zone:
            self.cell = ahead

    def cycle(self, stops: Sequence[Cell], actions: Sequence[str], steps: int) -> None:
        """Through the stops and then the buttons; from any other tile, to the nearest stop."""
        ring: list[Cell | str] = [*stops, *actions]
        here = self.focus or self.cell
        if here in ring:
            there = ring[(ring.index(here) + steps) % len(ring)]
        elif stops:
            there = min(stops, key=lambda stop: squared_distance(stop, self.cell))
        else:
            there = ring[0 if steps > 0 else -1]
        if isinstance(there, str):
            self.focus = there
        else:
            self.go(there)


def _ahead(cell: Cell, way: Cell) -> Cell:
    return cell[0] + way[0], cell[1] + way[1]
