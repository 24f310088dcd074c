"""Holds what the mouse is over. The cursor moves only on a click, or with a tool in hand."""

from dataclasses import dataclass

from frontends.common.presenters.panels import Hover
from frontends.common.presenters.screen import Pointing, Screen
from td_rules.grid import Cell, in_rectangle


@dataclass
class Pointer:
    cell: Cell | None = None
    action: str | None = None  # This is the action of the button under the mouse.
    enemy: int | None = None
    orbiting: bool = False
    held: bool = False  # The left button is down.
    in_use: bool = False  # The mouse was used after the keys.
    clicked: Cell | None = None  # This tile was the last to be clicked.
    dismissed: Cell | None = None  # This is the cursor's tile, if its panel has been put away.

    def forget(self) -> None:
        self.cell = self.action = self.enemy = self.dismissed = self.clicked = None

    def pointing(self) -> Pointing:
        return Pointing(self.cell, self.action, self.in_use)

    def hover(self, screen: Screen) -> Hover | None:
        """The tile under the mouse is told of, unless the cursor's panel already does that."""
        hover = screen.panels.hover if screen.panels else None
        if hover and self.has_panel(screen) and in_rectangle(screen.scene.cursor, *hover.corners):
            return None
        return hover

    def has_panel(self, screen: Screen) -> bool:
        """Says whether the cursor's tile has its panel open."""
        panels, scene = screen.panels, screen.scene
        if not panels or (self.dismissed == scene.cursor and not panels.focused):
            return False
        return panels.shop.picked is not None or scene.view.piece_at(scene.cursor) is not None
