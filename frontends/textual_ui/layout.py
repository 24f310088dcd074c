"""The layout says where the parts of the play screen go, and how large a tile is."""

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec import Struct

from frontends.textual_ui.canvas import Box
from frontends.textual_ui.colour_modes import ColourMode
from td_rules.grid import Cell, Point, within
from td_rules.units import MILLI
from td_rules.view import Board, Edge, View

type Tile = tuple[int, float]  # Its width and height in cells.

MIN_WIDTH, MIN_HEIGHT = 80, 22
_PIXEL_SIZES = range(8, 3, -1)  # Larger tiles would take a frame past 8 ms.
_GLYPH_TILES = ((6, 3), (4, 2), (3, 2), (3, 1))
_LOG_ROWS = 2
_PANEL_WIDTH = 29
_NARROW_PANEL = 20
_BOTTOM_PANEL_ROWS = range(3, 6)
_FORECAST_WIDTH = 26
SELECTION_ROWS = 9  # Kept free, so that the buttons below do not move under the mouse.
MOST_KINDS = 5  # In the forecast, when it is short of room.
_TALL_PANEL = 26  # From here on, the log fits in the panel.


class Grid(Struct, frozen=True):
    """A grid places tiles in the board's area. It counts in cells, unless a name says pixels."""

    width: int
    height: int
    left: int
    top: int
    tile_width: int
    tile_height: float  # Pixel art can end halfway down a cell.
    pixels: bool
    fine: bool  # Faint shades show as such, and not as a jump to another colour.

    def checker(self, cell: Cell, percent: int) -> int:
        return percent if self.fine and sum(cell) % 2 else 0

    def box(self, cell: Cell) -> Box:
        return self.area((cell, cell))

    def area(self, corners: tuple[Cell, Cell]) -> Box:
        """Returns the whole cells of the tiles from one corner to the other."""
        x, y, width, height = self.pixel_area(corners)
        return Box(x, (y + 1) // 2, width, (y + height) // 2 - (y + 1) // 2)

    def pixel_area(self, corners: tuple[Cell, Cell]) -> Box:
        ((x, y), (x2, y2)), width, height = corners, self.tile_width, int(2 * self.tile_height)
        left, top = self.left + x * width, 2 * self.top + y * height
        return Box(left, top, (x2 - x + 1) * width, (y2 - y + 1) * height)

    def in_pixels(self, distance: int) -> float:
        return distance * self.tile_width / MILLI

    def within(self, point: Point, radius: int) -> Iterator[tuple[int, int]]:
        left, top = self.place((point[0] - radius, point[1] - radius))
        right, bottom = self.place((point[0] + radius, point[1] + radius))
        for y in range(max(0, int(top)), min(self.height, int(bottom) + 1)):
            for x in range(max(0, int(left)), min(self.width, int(right) + 1)):
                if within(self._point_at(x, y), point, radius):
                    yield x, y

    def cell_at(self, x: int, y: float) -> Cell:
        return (x - self.left) // self.tile_width, int((y - self.top) // self.tile_height)

    def place(self, point: tuple[float, float]) -> tuple[float, float]:
        return (
            self.left + (point[0] / MILLI + 0.5) * self.tile_width,
            self.top + (point[1] / MILLI + 0.5) * self.tile_height,
        )

    def _point_at(self, x: int, y: int) -> Point:
        """Returns the point of the board that is in the middle of a terminal cell."""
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


class Layout(Struct, frozen=True):
    hud: Box
    board: Box
    forecast: Box  # This is under the board, if the panel is too short for it.
    bottom_panel: Box  # This holds the selection when a wide board leaves only a narrow panel.
    log: Box
    advice: Box
    panel: Box
    toolbar: Box
    grid: Grid


def lay_out(
    size: tuple[int, int],
    view: View,
    buttons: int,
    cursor: Cell,
    colour_mode: ColourMode,
    before: Grid | None,
) -> Layout:
    """`buttons` is how many the panel lists below the selection."""
    (width, height), board = size, view.board
    panel_width = _PANEL_WIDTH if width < 160 else _PANEL_WIDTH + 5
    left, room = width - panel_width, height - 3
    forecast_rows = 1 + min(MOST_KINDS, max(map(len, view.forecast)))
    under = forecast_rows if SELECTION_ROWS + 1 + buttons + forecast_rows > room else 0
    label = 1 if any(isinstance(overlay, Edge) for overlay in view.overlays) else 0
    squares = [(size, size / 2) for size in _PIXEL_SIZES] if colour_mode.pixel_art else []
    tile = largest_tile((*squares, *_GLYPH_TILES), board, left, room - under - label)
    least = _GLYPH_TILES[-1]
    bottom_rows = min(_BOTTOM_PANEL_ROWS[-1], room - label - least[1] * board.height)
    if (
        tile
        or bottom_rows not in _BOTTOM_PANEL_ROWS
        or least[0] * board.width > width - _NARROW_PANEL
    ):
        bottom_rows = 0
    tile = tile or least
    spare = room - label - ceil(tile[1] * board.height)
    log_rows = under or (0 if room >= _TALL_PANEL else max(0, min(_LOG_ROWS, spare - 1)))
    if bottom_rows:
        left, under, log_rows = max(left, least[0] * board.width), 0, 0
    area = Box(0, 1, width, room) if view.over else Box(0, 1, left, room - log_rows - bottom_rows)
    x = _offset(area.width, tile[0], board.width, cursor[0], before.left if before else 0, 2)
    # More room is left below the board than above it, for what hangs from it.
    was = before.top - label if before else 0
    y = label + _offset(area.height - label, tile[1], board.height, cursor[1], was, 3)
    log_left = _FORECAST_WIDTH if under else 0
    return Layout(
        hud=Box(0, 0, width),
        board=area,
        forecast=Box(0, area.bottom, _FORECAST_WIDTH, under),
        bottom_panel=Box(0, area.bottom, width, bottom_rows),
        log=Box(log_left, area.bottom, left - log_left, log_rows),
        advice=Box(0, height - 2, width),
        panel=Box(left, 1, width - left, room - bottom_rows),
        toolbar=Box(0, height - 1, width),
        grid=Grid(
            area.width,
            area.height,
            x,
            y,
            tile[0],
            tile[1],
            tile in squares,
            colour_mode.depth == "full",
        ),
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
