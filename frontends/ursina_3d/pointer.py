"""What the mouse is over. The controller's cursor moves only on a click, or with a tool in hand."""

from dataclasses import dataclass

from frontends.common.controller import Controller
from frontends.common.presenters import hover
from td_rules.grid import Cell


@dataclass
class Pointer:
    cell: Cell | None = None
    action: str | None = None  # Of a button.
    enemy: int | None = None
    orbiting: bool = False
    held: bool = False  # The left button.
    in_use: bool = False  # The mouse was used after the keys.
    clicked: Cell | None = None  # The tile that was last singled out.
    dismissed: Cell | None = None  # The cursor's tile, if its panel has been put away.

    def forget(self) -> None:
        self.cell = self.action = self.enemy = self.dismissed = self.clicked = None
        self.in_use = False

    def preview(self, c: Controller) -> Controller:
        """A button under the mouse shows on the board what it would show with the focus."""
        return hover.at_button(c, self.action) if self.action else c

    def inspected(self, c: Controller) -> Controller | None:
        """The tile under the mouse, unless the cursor already tells of it."""
        if self.cell is None or c.cursor.tool or not c.playing or self.cell not in c.view.board:
            return None
        piece = c.view.piece_at(self.cell)
        if self.has_panel(c) and (
            self.cell == c.cursor.cell or (piece and piece.covers(c.cursor.cell))
        ):
            return None
        return hover.at_tile(c, self.cell)

    def has_panel(self, c: Controller) -> bool:
        """Whether the cursor's tile has its panel open."""
        cursor = c.cursor
        if not c.playing or (self.dismissed == cursor.cell and not cursor.focus):
            return False
        return cursor.picked or c.view.piece_at(cursor.cell) is not None
