"""The board is drawn as pixel art. A kind with no sprite of this size is written as a glyph."""

from msgspec.structs import replace

from frontends.common.presenters.palette import (
    ALLOWED,
    NIGHT,
    REFUSED,
    WHITE,
    Colour,
    blend,
    is_light,
)
from frontends.common.presenters.scene import Corners, Ghost
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board import labels, pixel_effects, route_lines, text_overlays
from frontends.textual_ui.board.enemy_sprites import EnemySprites
from frontends.textual_ui.board.glyphs import IN_RANGE
from frontends.textual_ui.board.scene import MotionLayer, PlacedPiece, StillLayer
from frontends.textual_ui.canvas import Canvas
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite, noise
from td_rules.grid import Cell
from td_rules.units import MILLI
from td_rules.view import Area, Board, Disc

_RING_ON_SAND = 0x7A3B00


def _covered(still: StillLayer, motion: MotionLayer) -> set[Cell]:
    """Gives the tiles on which a sign would hide a sprite. One that moves spans two of them."""
    cells = {piece.corners[0] for piece in still.pieces}.union(
        still.ghost.cells if still.ghost else ()
    )
    points = [*(enemy.at for enemy in motion.enemies), *(figure.at for figure in motion.figures)]
    for x, y in points:
        cells.update(((x // MILLI, y // MILLI), (-(-x // MILLI), -(-y // MILLI))))
    return cells


class PixelBoard:
    def __init__(
        self, board: Board, ground: Picture, grid: Grid, art: Art, colour_mode: ColourMode
    ) -> None:
        self._colour_mode = colour_mode
        self._board, self._ground, self._grid, self._art = board, ground, grid, art
        self._floor = ground  # With the routes on it.
        self._enemies = EnemySprites(grid, art)
        self._size = grid.tile_width
        self._cached: tuple[StillLayer, Picture] | None = None
        self._rippled: tuple[int, Picture] | None = None
        self._last = ground, ground.to_canvas()

    def draw(self, still: StillLayer, motion: MotionLayer) -> Canvas:
        # Signs are written afterwards, so their comings and goings need no new picture.
        painted = replace(still, overlays=tuple(filter(text_overlays.is_painted, still.overlays)))
        if not self._cached or self._cached[0] != painted:
            self._cached, self._rippled = (painted, self._draw_still(painted)), None
        if not self._rippled or self._rippled[0] != motion.ripple_step:
            self._rippled = (
                motion.ripple_step,
                self._with_ripples(self._cached[1], motion.ripple_step),
            )
        scene = self._rippled[1]
        picture = self._enemies.over(scene, motion)
        for figure in motion.figures:
            if sprite := self._art.piece(figure.kind, figure.condition).sprite(0, self._size):
                x, y = self._grid.pixel(motion.timing.point_of(figure))
                top = round(y + self._size / 2) - sprite.height
                picture.stamp(sprite, round(x - sprite.width / 2), top)
        pixel_effects.draw(picture, scene, self._grid, self._art, motion)
        self._last = picture, picture.redrawn(*self._last)
        canvas = self._last[1].copy()
        self._write(canvas, still, motion)
        return canvas

    def _write(self, canvas: Canvas, still: StillLayer, motion: MotionLayer) -> None:
        grid, art = self._grid, self._art
        plates = [piece for piece in still.pieces if not self._sprite_of(piece.kind, piece.tier)]
        labels.draw_pieces(canvas, grid, art, plates, still.cursor)
        if still.ghost and still.ghost.kind and not self._sprite_of(still.ghost.kind, 0):
            labels.draw_ghost(canvas, grid, art, still.ghost)
        for effect in motion.effects:
            if effect.kind == "flash" and any(p.corners == effect.corners for p in plates):
                labels.draw_flash(canvas, grid, effect)
            elif effect.piece and not self._sprite_of(effect.piece.kind, effect.piece.tier):
                labels.draw_rubble(canvas, grid, art, effect, motion.timing.calm)
        figures = [figure for figure in motion.figures if not self._sprite_of(figure.kind, 0)]
        labels.draw_figures(canvas, grid, art, motion, figures)
        if ways := route_lines.drawn(art, still):
            route_lines.write_arrows(canvas, grid, ways, _covered(still, motion))
        text_overlays.draw_signs(canvas, grid, art, still)
        labels.draw_popups(canvas, grid, motion)
        labels.draw_enemies(canvas, grid, art, motion, self._enemies.undrawn, labels.BLOCK_GAUGE)

    def _draw_still(self, still: StillLayer) -> Picture:
        grid, routes = self._grid, route_lines.drawn(self._art, still)
        self._floor = self._ground.copy()
        route_lines.paint(self._floor, grid, [way for way in routes if way.role == "path"])
        picture = self._floor.copy()
        for piece in still.pieces:
            if aura := self._art.piece(piece.kind).aura:
                for disc in (o for o in piece.overlays if isinstance(o, Disc)):
                    for x, y, _ in picture.disc(*grid.pixel(disc.at), grid.in_pixels(disc.radius)):
                        if self._on_route(x, y, still):
                            picture.dot(x, y, blend(self._ground.at(x, y), aura, 72))
        for overlay in dict.fromkeys(still.overlays):
            if isinstance(overlay, Disc):
                self._draw_range(picture, overlay, still)
            elif isinstance(overlay, Area) and (look := text_overlays.AREAS.get(overlay.role)):
                for cell in overlay.cells:
                    picture.tint_box(grid.pixel_area((cell, cell)), look.tint, look.percent)
        for edge, colour in text_overlays.edges(still):
            box = grid.pixel_area(((edge.column, 0), (edge.column, self._board.height - 1)))
            for y in range(box.y, box.bottom):
                picture.dot(box.x, y, colour if y % 4 else WHITE)
        route_lines.paint(
            picture, grid, [way for way in routes if way.role in ("heading", "breach", "trail")]
        )
        for piece in sorted(still.pieces, key=lambda piece: piece.corners[1][1]):
            flat = self._art.piece(piece.kind).plate is None
            self._stand(picture, self._sprite(piece), piece.corners, flat)
        route_lines.paint(
            picture, grid, [way for way in routes if way.role in ("errand", "link", "aim")]
        )
        frame = self._draw_ghost(picture, still.ghost) if still.ghost else WHITE
        if still.cursor:
            self._draw_cursor(picture, still.cursor, frame)
        return picture

    def _with_ripples(self, scene: Picture, ripple_step: int) -> Picture:
        picture, size = scene.copy(), self._size
        for y, row in enumerate(self._board.rows if self._art.ripples else ()):
            for x, terrain in enumerate(row):
                if terrain.name in self._art.ripples:
                    (left, top), jitter = self._grid.corner_pixel((x, y)), noise(x, y)
                    for along in range(size // 3 + (jitter + ripple_step) % 2):
                        spot = (
                            left + (jitter - ripple_step + along) % size,
                            top + 1 + jitter // 7 % (size - 1),
                        )
                        picture.tint(*spot, WHITE, 40)
        return picture

    def _on_route(self, x: int, y: int, still: StillLayer) -> bool:
        return self._grid.cell_at(x, y / 2) in still.route and is_light(self._floor.at(x, y))

    def _draw_range(self, picture: Picture, disc: Disc, still: StillLayer) -> None:
        """The route in reach turns amber, and the ring dark there, since white is lost on sand."""
        ring, fill = self._art.range_colours
        for x, y, edge in picture.disc(
            *self._grid.pixel(disc.at), self._grid.in_pixels(disc.radius)
        ):
            edge &= self._size >= 6  # On smaller tiles a ring is as thick as what it crosses.
            if self._on_route(x, y, still):
                picture.tint(x, y, *((_RING_ON_SAND, 90) if edge else (IN_RANGE, 45)))
            else:
                picture.tint(x, y, *((ring, 85) if edge else (fill, 20)))

    def _sprite_of(self, kind: str, tier: int) -> Sprite | None:
        return self._art.piece(kind).sprite(tier, self._size)

    def _sprite(self, piece: PlacedPiece) -> Sprite | None:
        look = self._art.piece(piece.kind, piece.condition)
        return look.sprite(piece.tier, self._size, piece.sides)

    def _stand(
        self, picture: Picture, sprite: Sprite | None, corners: Corners, flat: bool = False
    ) -> None:
        if sprite:
            left, top = pixel_effects.sprite_origin(self._grid, sprite, corners)
            for dx, dy in () if flat else sprite.shadow():
                picture.tint(left + dx, top + dy, NIGHT, 30)
            picture.stamp(sprite, left, top)

    def _draw_ghost(self, picture: Picture, ghost: Ghost) -> Colour:
        """Gives the colour for the cursor."""
        colour = self._colour_mode.signal(ALLOWED if ghost.allowed else REFUSED)
        for piece in labels.ghost_pieces(ghost):
            picture.tint_box(self._grid.pixel_area(piece.corners), colour, 45)
            if sprite := piece.kind and self._sprite(piece):
                self._stand(picture, sprite.tinted(blend(colour, WHITE, 50), 35), piece.corners)
        return WHITE if ghost.allowed else REFUSED

    def _draw_cursor(self, picture: Picture, corners: Corners, colour: Colour) -> None:
        size, box = self._size, self._grid.pixel_area(corners)
        for x, dx in ((box.x - 1, 1), (box.right, -1)):
            for y, dy in ((box.y - 1, 1), (box.bottom, -1)):
                for arm in range(size // 3 + 1 if size >= 6 else size):
                    for spot in ((x + dx * arm, y), (x, y + dy * arm)):
                        lost = is_light(colour) and is_light(self._ground.at(*spot))
                        picture.dot(*spot, NIGHT if lost else colour)
