"""Where the player is pointing: a tile, perhaps a piece to build, perhaps a button."""

from collections.abc import Sequence

from msgspec import Struct

from td_rules.commands import Build
from td_rules.grid import Cell, squared_distance
from td_rules.plans import Choice
from td_rules.view import Board


class Cursor(Struct):
    cell: Cell
    tool: Choice | None = None  # What Enter uses on the board.
    anchor: Cell | None = None  # The first end of a line or rectangle.
    pending: bool = False  # A drag has marked one out, so the cursor stops following the mouse.
    spent: bool = False  # The tool has just been used on this tile.
    focus: str | None = None  # The action of the button that Enter presses.
    picked: bool = False  # The tile was singled out, so a build button builds right there.
    page: int = 0  # The page of the shop that is showing.

    @property
    def chosen(self) -> str | None:
        """The tool goes by the kind that it builds, its label if locked, or else its verb."""
        if self.tool is None:
            return None
        if isinstance(command := self.tool.command, Build):
            return command.kind
        return self.tool.label if self.tool.lock else command.verb

    def go(self, cell: Cell) -> None:
        self.cell, self.focus, self.picked, self.spent = cell, None, False, False

    def take(self, tool: Choice | None) -> None:
        self.go(self.cell)
        self.tool, self.anchor, self.pending = tool, None, False

    def step(self, board: Board, way: Cell) -> None:
        ahead = _ahead(self.cell, way)
        self.go(ahead if ahead in board else self.cell)

    def jump(self, board: Board, way: Cell) -> None:
        """Goes to the edge of the zone; from the edge, it crosses the next zone."""
        self.step(board, way)
        zone = board[self.cell].zone
        while (ahead := _ahead(self.cell, way)) in board and board[ahead].zone == zone:
            self.cell = ahead

    def cycle(self, stops: Sequence[Cell], actions: Sequence[str], steps: int) -> None:
        """Goes through the stops and then the buttons; from another tile, to the nearest stop."""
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
