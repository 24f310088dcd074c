"""Picks the way to draw a board, and keeps it while the board and its place stay the same."""

from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.glyphs import GlyphBoard
from frontends.textual_ui.board.pixels import PixelBoard
from frontends.textual_ui.board.scene import Motion, Still
from frontends.textual_ui.canvas import Canvas
from frontends.textual_ui.colour_modes import Medium
from frontends.textual_ui.layout import Grid
from td_rules.view import Board


class Stage:
    def __init__(self, medium: Medium) -> None:
        self._medium = medium
        self._kept: tuple[object, GlyphBoard | PixelBoard] | None = None

    def draw(self, art: Art, grid: Grid, board: Board, still: Still, motion: Motion) -> Canvas:
        key = art, board.rows, grid
        if self._kept is None or self._kept[0] != key:
            if grid.pixels and art.scenery:
                self._kept = (
                    key,
                    PixelBoard(board, art.scenery(board, grid), grid, art, self._medium),
                )
            else:
                self._kept = key, GlyphBoard(board, grid, art, self._medium)
        return self._kept[1].draw(still, motion)
