"""Where the parts of the play screen go, and how large a tile is."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from frontends.textual_ui.canvas import Box
from frontends.textual_ui.inks import Medium
from td_rules.grid import Cell, Point
from td_rules.units import MILLI
from td_rules.view import Board, View

type Tile = tuple[int, float]  # Its width and height in cells.

MIN_WIDTH, MIN_HEIGHT = 76, 22
_PIXEL_SIZES = range(9, 3, -1)
_GLYPH_TILES = ((6, 3), (4, 2), (3, 2), (3, 1))
_LOG_ROWS = 2
_TALL_PANEL = 27  # From here on, the log fits in the panel.


@dataclass(frozen=True)
class Grid:
    """A board's place on a stage. All is in cells of the stage, unless it says pixels."""

    width: int
    height: int
    left: int
    top: int
    tile_width: int
    tile_height: float  # Pixel art can end halfway down a cell.
    pixels: bool

    def box(self, cell: Cell) -> Box:
        x, y = self.corner_pixel(cell)
        return Box(x, (y + 1) // 2, self.tile_width, int(self.tile_height))

    def cell_at(self, x: int, y: float) -> Cell:
        return (x - self.left) // self.tile_width, int((y - self.top) // self.tile_height)

    def place(self, point: tuple[float, float]) -> tuple[float, float]:
        return (
            self.left + (point[0] / MILLI + 0.5) * self.tile_width,
            self.top + (point[1] / MILLI + 0.5) * self.tile_height,
        )

    def point_at(self, x: int, y: int) -> Point:
        """The middle of a terminal cell, on the board."""
        return (
            round(((x - self.left + 0.5) / self.tile_width - 0.5) * MILLI),
            round(((y - self.top + 0.5) / self.tile_height - 0.5) * MILLI),
        )

    def pixel(self, point: tuple[float, float]) -> tuple[float, float]:
        x, y = self.place(point)
        return x, 2 * y

    def corner_pixel(self, cell: Cell) -> tuple[int, int]:
        top = int(2 * (self.top + cell[1] * self.tile_height))
        return self.left + cell[0] * self.tile_width, top


@dataclass(frozen=True)
class Layout:
    hud: Box
    stage: Box
    log: Box
    advice: Box
    panel: Box
    toolbar: Box
    grid: Grid


def lay_out(
    width: int, height: int, view: View, cursor: Cell, medium: Medium, before: Grid | None
) -> Layout:
    panel_width = 29 if width < 160 else 34
    board = view.board
    left, room = width - panel_width, height - 3
    squares = [(size, size / 2) for size in _PIXEL_SIZES] if medium.rich else []
    tile = largest_tile((*squares, *_GLYPH_TILES), board, left, room) or _GLYPH_TILES[-1]
    spare = room - ceil(tile[1] * board.height)
    log_rows = 0 if view.over or height - 2 >= _TALL_PANEL else max(0, min(_LOG_ROWS, spare - 1))
    stage = Box(0, 1, width if view.over else left, room - log_rows)
    x = _offset(stage.width, tile[0], board.width, cursor[0], before.left if before else 0, 2)
    # More room is left below the board than above it, for what hangs from it.
    y = _offset(stage.height, tile[1], board.height, cursor[1], before.top if before else 0, 3)
    return Layout(
        hud=Box(0, 0, width),
        stage=stage,
        log=Box(0, stage.bottom, left, log_rows),
        advice=Box(0, height - 2, width),
        panel=Box(left, 1, panel_width, room),
        toolbar=Box(0, height - 1, width),
        grid=Grid(stage.width, stage.height, x, y, tile[0], tile[1], tile in squares),
    )


def largest_tile(tiles: Iterable[Tile], board: Board, width: int, height: int) -> Tile | None:
    fitting = (t for t in tiles if t[0] * board.width <= width and t[1] * board.height <= height)
    return next(fitting, None)


def _offset(room: int, tile: float, tiles: int, cursor: int, before: int, share: int) -> int:
    """A board that does not fit scrolls just enough to show the cursor and what is beside it."""
    spare = room - ceil(tile * tiles)
    if spare >= 0:
        return spare // share
    shown = max((2 - cursor) * tile, min(before, room - (cursor + 3) * tile))
    return max(spare, min(0, int(shown)))
