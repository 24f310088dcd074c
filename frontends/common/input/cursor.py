"""Where the player is pointing: a tile, perhaps a piece to build, perhaps a button."""

from collections.abc import Sequence

from msgspec import Struct

from frontends.common.input import shapes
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
    bends: tuple[Cell, ...] = ()  # A line has turned at these, since its anchor.
    outline: bool = False  # A tool for lines lays the outline of a rectangle, with a gate.
    far_corner: Cell | None = None  # The outline is marked out, and the cursor places its gate.
    moving: Cell | None = None  # The tool moves the piece that stands there.

    @property
    def chosen(self) -> str | None:
        """The tool goes by the kind that it builds, its label if locked, or else its verb."""
        if self.tool is None:
            return None
        if self.moving:
            return "move_piece"
        if isinstance(command := self.tool.command, Build):
            return command.kind
        return self.tool.label if self.tool.lock else command.verb

    def bent_tiles(self) -> list[Cell]:
        """The tiles of an outline or of a line with corners. A straight line has none."""
        if self.anchor and self.outline:
            other = self.far_corner or self.cell
            gate = shapes.gate(self.anchor, other, self.cell)
            return [cell for cell in shapes.outline(self.anchor, other) if cell != gate]
        if self.anchor and self.bends:
            points = self.anchor, *self.bends
            return shapes.tiles_along([*points, shapes.line_end(points, self.cell)])
        return []

    def mark_far_corner(self) -> bool:
        """Returns whether an outline now waits for its gate to be placed."""
        waits = self.anchor and self.outline and not self.far_corner
        if gate := self.anchor and waits and shapes.gate(self.anchor, self.cell, self.cell):
            self.far_corner, self.cell, self.pending = self.cell, gate, False
        return bool(gate)

    def go(self, cell: Cell, slack: int = 0) -> None:
        """A line that is being built turns where the cursor leaves it by more than `slack`."""
        tool = self.tool
        lays = tool and tool.aim == "line" and isinstance(tool.command, Build) and not self.outline
        if self.anchor and lays and cell != self.cell:
            self.bends = tuple(
                shapes.follow((self.anchor, *self.bends), self.cell, cell, slack)[1:]
            )
        self.cell, self.focus, self.picked, self.spent = cell, None, False, False

    def take(self, tool: Choice | None) -> None:
        self.go(self.cell)
        self.outline = self.outline and tool is not None and tool == self.tool
        self.tool, self.anchor, self.pending = tool, None, False
        self.bends, self.far_corner, self.moving = (), None, None

    def step(self, board: Board, way: Cell) -> None:
        ahead = _ahead(self.cell, way)
        self.go(ahead if ahead in board else self.cell)

    def jump(self, board: Board, way: Cell) -> None:
        """Goes to the edge of the zone; from the edge, it crosses the next zone."""
        self.step(board, way)
        zone = board[self.cell].zone
        while (ahead := _ahead(self.cell, way)) in board and board[ahead].zone == zone:
            self.go(ahead)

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
