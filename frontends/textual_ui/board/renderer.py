"""The renderer picks glyphs or pixels, and keeps them while the board and its place stay."""

from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.glyphs import GlyphBoard
from frontends.textual_ui.board.pixels import PixelBoard
from frontends.textual_ui.board.scene import MotionLayer, StillLayer
from frontends.textual_ui.canvas import Canvas
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Grid
from td_rules.view import Board


class BoardRenderer:
    def __init__(self, colour_mode: ColourMode) -> None:
        self._colour_mode = colour_mode
        self._cached: tuple[object, GlyphBoard | PixelBoard] | None = None

    def draw(
        self, art: Art, grid: Grid, board: Board, still: StillLayer, motion: MotionLayer
    ) -> Canvas:
        key = art, board.rows, grid
        if self._cached is None or self._cached[0] != key:
            if grid.pixels and art.scenery:
                self._cached = (
                    key,
                    PixelBoard(
                        board, art.scenery(board, grid, art.ambience), grid, art, self._colour_mode
                    ),
                )
            else:
                self._cached = key, GlyphBoard(board, grid, art, self._colour_mode)
        return self._cached[1].draw(still, motion)
