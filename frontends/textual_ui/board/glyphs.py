"""The board as glyph tiles: for small terminals, few colours or none, and ASCII."""

from collections.abc import Iterator
from math import cos, sin, tau

from frontends.common.palette import EMBER, GOLD, NIGHT, WHITE, Colour, blend, is_light
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board import chips
from frontends.textual_ui.board.scene import Motion, Still
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Canvas, Span
from frontends.textual_ui.inks import Medium
from frontends.textual_ui.layout import Grid
from td_rules.grid import Cell, within
from td_rules.view import Board, Disc, ShotView

IN_RANGE = 0xFFA62B


class GlyphBoard:
    def __init__(self, board: Board, grid: Grid, art: Art, medium: Medium) -> None:
        self._board, self._grid, self._art, self._medium = board, grid, art, medium
        self._tiled: set[Cell] = set()  # Those where the backdrop does not show.
        self._ground = self._draw_ground()
        self._still, self._scene = Still(), self._ground

    def draw(self, still: Still, motion: Motion) -> Canvas:
        if still != self._still:
            self._still, self._scene = still, self._draw_still(still)
        canvas = self._scene.copy()
        self._draw_effects(canvas, motion)
        for shot in motion.shots:
            self._draw_shot(canvas, shot, motion)
        chips.draw_popups(canvas, self._grid, motion)
        gauge = chips.LINE_GAUGE if self._medium.depth == "none" else chips.BLOCK_GAUGE
        chips.draw_enemies(canvas, self._grid, self._art, motion, motion.enemies, gauge)
        return canvas

    def _draw_ground(self) -> Canvas:
        grid, art, medium = self._grid, self._art, self._medium
        backdrop = art.backdrop(self._board, grid) if art.backdrop and medium.rich else None
        canvas = backdrop.to_canvas() if backdrop else Canvas.blank(grid.width, grid.height)
        for y, row in enumerate(self._board.rows):
            for x, terrain in enumerate(row):
                look, box = art.tile(terrain), grid.box((x, y))
                hidden = not (-box.width < box.x < grid.width and -box.height < box.y < grid.height)
                if hidden or (backdrop and look.clear):
                    continue
                self._tiled.add((x, y))
                ground = blend(look.ground, WHITE, 4 if look.checkered and (x + y) % 2 else 0)
                blocks = look.blocks if medium.rich and box.height > 1 else None
                flags = BOLD | CHIP if look.chip else BOLD
                chips.draw_plate(canvas, box, blocks or (look.sign,), look.ink, ground, flags)
                if medium.depth == "none" and look.texture != " ":
                    for line in range(box.y, box.bottom):
                        canvas.write(box.x, line, Span(look.texture * box.width, flags=FAINT))
        return canvas

    def _draw_still(self, still: Still) -> Canvas:
        canvas, grid = self._ground.copy(), self._grid
        for piece in still.pieces:
            if (aura := self._art.piece(piece.kind).aura) and self._medium.depth == "full":
                for disc in (o for o in piece.overlays if isinstance(o, Disc)):
                    for x, y in self._cells_in(disc):
                        if grid.cell_at(x, y) in still.route:
                            _shade(canvas, x, y, blend(self._ground.ground_at(x, y), aura, 72))
        for disc in still.ranges:
            self._draw_range(canvas, disc, still.route)
        chips.draw_pieces(canvas, grid, self._art, still.pieces, still.cursor)
        if still.ghost:
            chips.draw_ghost(canvas, grid, self._art, still.ghost)
        elif still.cursor and all(piece.cell != still.cursor for piece in still.pieces):
            self._draw_cursor(canvas, still.cursor)
        return canvas

    def _draw_cursor(self, canvas: Canvas, cell: Cell) -> None:
        box, look = self._grid.box(cell), self._art.tile(self._board[cell])
        rows = ("┌ ┐", "└ ┘") if box.height > 1 else (f"[{look.sign[1]}]",)
        chips.draw_plate(canvas, box, rows, NIGHT, WHITE, BOLD | CHIP)

    def _draw_range(self, canvas: Canvas, disc: Disc, route: frozenset[Cell]) -> None:
        """The route in reach turns amber, since a pale tint is lost on sand."""
        for x, y in self._cells_in(disc):
            char, _, ground, _ = canvas.rows[y][x]
            if self._grid.cell_at(x, y) in route and char in " ·":
                mark = " " if self._medium.depth == "full" else ":"
                canvas.put(x, y, mark, NIGHT, blend(ground, IN_RANGE, 62), BOLD)
            elif self._medium.depth == "full" and self._grid.cell_at(x, y) in self._tiled:
                _shade(canvas, x, y, blend(ground, 0xF4FFB8, 30))

    def _cells_in(self, disc: Disc) -> Iterator[tuple[int, int]]:
        grid = self._grid
        left, top = grid.place((disc.at[0] - disc.radius, disc.at[1] - disc.radius))
        right, bottom = grid.place((disc.at[0] + disc.radius, disc.at[1] + disc.radius))
        for y in range(max(0, int(top)), min(grid.height, int(bottom) + 1)):
            for x in range(max(0, int(left)), min(grid.width, int(right) + 1)):
                if within(grid.point_at(x, y), disc.at, disc.radius):
                    yield x, y

    def _draw_shot(self, canvas: Canvas, shot: ShotView, motion: Motion) -> None:
        look = self._art.shot(shot.kind, shot.tier)
        x, y = map(int, self._grid.place(motion.point_of(shot)))
        if self._grid.cell_at(x, y) in {piece.cell for piece in self._still.pieces}:
            return
        char = "•●●"[look.size - 1] if look.ball else _streak(shot)
        canvas.put(
            x, y, char, look.dark if is_light(canvas.ground_at(x, y)) else look.bright, None, BOLD
        )

    def _draw_effects(self, canvas: Canvas, motion: Motion) -> None:
        grid = self._grid
        for effect in motion.effects:
            x, y = map(int, grid.place(effect.at))
            if effect.kind == "splash":
                grown = 1 if motion.calm else 0.55 + 0.45 * effect.age
                for column, row in self._cells_in(
                    Disc("range", effect.at, int(effect.amount * grown))
                ):
                    char, _, ground, _ = canvas.rows[row][column]
                    if char in " ·:":
                        canvas.put(column, row, "*", 0xB81F00, blend(ground, EMBER, 55), BOLD)
            elif effect.kind == "flash":
                chips.draw_flash(canvas, grid, effect.at)
            elif effect.kind in ("burst", "sparkle"):
                ink, away = GOLD if effect.kind == "sparkle" else WHITE, 1 + effect.age
                for turn in (tau * (n + 0.5) / 4 for n in range(4)):
                    spot = x + round(2 * away * cos(turn)), y + round(away * sin(turn))
                    dark = is_light(canvas.ground_at(*spot))
                    canvas.put(*spot, "·" if effect.age > 0.5 else "+", NIGHT if dark else ink)


def _shade(canvas: Canvas, x: int, y: int, ground: Colour) -> None:
    char, ink, _, flags = canvas.rows[y][x]
    if not flags & CHIP:
        canvas.put(x, y, char, ink, ground, flags)


def _streak(shot: ShotView) -> str:
    dx, dy = shot.at[0] - shot.was[0], shot.at[1] - shot.was[1]
    if abs(dx) > 2 * abs(dy):
        return "→" if dx > 0 else "←"
    if abs(dy) > 2 * abs(dx):
        return "↓" if dy > 0 else "↑"
    return "╲" if dx * dy > 0 else "╱"
