"""The board is drawn as glyph tiles for small terminals, few colours or none, and ASCII."""

from collections.abc import Iterator

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.common.presenters.scene import Corners
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board import glyph_effects, labels, route_lines, text_overlays
from frontends.textual_ui.board.scene import MotionLayer, StillLayer
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Box, Canvas, Span
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import noise
from td_rules.grid import Cell
from td_rules.view import Area, Board, Disc

IN_RANGE = 0xFFA62B


class GlyphBoard:
    def __init__(self, board: Board, grid: Grid, art: Art, colour_mode: ColourMode) -> None:
        self._board, self._grid, self._art, self._colour_mode = board, grid, art, colour_mode
        self._tiled: set[Cell] = set()  # Those where the backdrop does not show.
        self._ground = self._draw_ground()
        water = [cell for cell in self._tiled if board[cell].name in art.ripples]
        self._water = [(grid.box(cell), noise(*cell)) for cell in water]
        self._cached: tuple[StillLayer, Canvas] | None = None

    def draw(self, still: StillLayer, motion: MotionLayer) -> Canvas:
        if not self._cached or self._cached[0] != still:
            self._cached = still, self._draw_still(still)
        canvas = self._cached[1].copy()
        self._draw_ripples(canvas, motion.ripple_step)
        glyph_effects.draw(canvas, self._grid, self._art, still, motion)
        labels.draw_figures(canvas, self._grid, self._art, motion, motion.figures)
        labels.draw_popups(canvas, self._grid, motion)
        gauge = labels.LINE_GAUGE if self._colour_mode.depth == "none" else labels.BLOCK_GAUGE
        labels.draw_enemies(canvas, self._grid, self._art, motion, motion.enemies, gauge)
        return canvas

    def _draw_ground(self) -> Canvas:
        grid, art, colour_mode = self._grid, self._art, self._colour_mode
        backdrop = (
            art.backdrop(self._board, grid, art.ambience)
            if art.backdrop and colour_mode.pixel_art
            else None
        )
        canvas = backdrop.to_canvas() if backdrop else Canvas.blank(grid.width, grid.height)
        for y, row in enumerate(self._board.rows):
            for x, terrain in enumerate(row):
                look, box = art.tile(terrain), grid.box((x, y))
                hidden = not (-box.width < box.x < grid.width and -box.height < box.y < grid.height)
                if hidden or (backdrop and look.clear):
                    continue
                self._tiled.add((x, y))
                ground = blend(look.ground, WHITE, grid.checker((x, y), look.checker))
                blocks = look.blocks if colour_mode.pixel_art and box.height > 1 else None
                flags = BOLD | CHIP if look.chip else BOLD
                labels.draw_plate(canvas, box, blocks or (look.sign,), look.ink, ground, flags)
                if not colour_mode.tints and look.texture != " ":
                    for line in range(box.y, box.bottom):
                        canvas.write(
                            box.x, line, Span(look.texture * box.width, NIGHT, flags=FAINT)
                        )
        return canvas

    def _draw_still(self, still: StillLayer) -> Canvas:
        canvas, grid = self._ground.copy(), self._grid
        route_lines.write(
            canvas, grid, route_lines.drawn(self._art, still), self._colour_mode.tints
        )
        for piece in still.pieces:
            if (aura := self._art.piece(piece.kind).aura) and self._colour_mode.tints:
                for disc in (o for o in piece.overlays if isinstance(o, Disc)):
                    for x, y in grid.within(disc.at, disc.radius):
                        if grid.cell_at(x, y) in still.route:
                            _shade(canvas, x, y, blend(self._ground.ground_at(x, y), aura, 72))
        for overlay in dict.fromkeys(still.overlays):
            if isinstance(overlay, Disc):
                self._draw_range(canvas, overlay, still.route)
            elif isinstance(overlay, Area) and overlay.role in text_overlays.AREAS:
                self._draw_area(canvas, overlay)
        if still.ghost and not still.ghost.kind:
            labels.draw_ghost(canvas, grid, self._art, still.ghost)
        for edge, colour in text_overlays.edges(still):
            box = grid.area(((edge.column, 0), (edge.column, self._board.height - 1)))
            for y in range(box.y, box.bottom):
                canvas.put(box.x, y, "┃", colour, None, BOLD)
        labels.draw_pieces(canvas, grid, self._art, still.pieces, still.cursor)
        if still.ghost and still.ghost.kind:
            labels.draw_ghost(canvas, grid, self._art, still.ghost)
            # A line may end on a tile that it skips, and the cursor must still show.
            for end in (end for end in still.ghost.outline if end not in still.ghost.cells):
                self._draw_cursor(canvas, (end, end), hollow=True)
        elif still.cursor and all(piece.corners != still.cursor for piece in still.pieces):
            self._draw_cursor(canvas, still.cursor, hollow=still.ghost is not None)
        text_overlays.draw_signs(canvas, grid, self._art, still)
        return canvas

    def _draw_ripples(self, canvas: Canvas, ripple_step: int) -> None:
        for box, jitter in self._water:
            x, y = box.x + (jitter - ripple_step) % box.width, box.y + (jitter // 7) % box.height
            if 0 <= x < canvas.width and 0 <= y < canvas.height:
                char, _, ground, flags = canvas.rows[y][x]
                if char in " ~≈" and not flags & CHIP:
                    canvas.put(x, y, "~", blend(ground, WHITE, 60), None, BOLD)

    def _draw_cursor(self, canvas: Canvas, corners: Corners, hollow: bool) -> None:
        box = self._grid.area(corners)
        if not hollow:
            canvas.fill(box, WHITE, CHIP)
        marks = "┌┐└┘" if box.height > 1 else "[][]"
        for mark, (x, y) in zip(marks, _corners(box), strict=True):
            canvas.put(x, y, mark, NIGHT, WHITE, BOLD | CHIP)

    def _draw_range(self, canvas: Canvas, disc: Disc, route: frozenset[Cell]) -> None:
        """The route in reach turns amber, since a pale tint is lost on sand."""
        for x, y in self._grid.within(disc.at, disc.radius):
            char, _, ground, _ = canvas.rows[y][x]
            if self._grid.cell_at(x, y) in route and char in " ·":
                mark = " " if self._colour_mode.tints else ":"
                canvas.put(x, y, mark, NIGHT, blend(ground, IN_RANGE, 62), BOLD)
            elif self._grid.cell_at(x, y) in route and char in route_lines.ARROWS:
                _shade(canvas, x, y, blend(ground, IN_RANGE, 62))
            elif self._colour_mode.tints and self._grid.cell_at(x, y) in self._tiled:
                _shade(canvas, x, y, blend(ground, self._art.range_colours[1], 30))

    def _draw_area(self, canvas: Canvas, area: Area) -> None:
        look = text_overlays.AREAS[area.role]
        for box in map(self._grid.box, area.cells):
            for x, y in canvas.places(box):
                if self._colour_mode.tints:
                    _shade(
                        canvas, x, y, blend(self._ground.ground_at(x, y), look.tint, look.percent)
                    )
                elif look.texture and y == box.y:
                    canvas.put(x, y, look.texture, NIGHT, None, BOLD)


def _corners(box: Box) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in (box.y, box.bottom - 1) for x in (box.x, box.right - 1))


def _shade(canvas: Canvas, x: int, y: int, ground: Colour) -> None:
    char, ink, _, flags = canvas.rows[y][x]
    if not flags & CHIP:
        canvas.put(x, y, char, ink, ground, flags)
