"""The board as pixel art. A kind with no sprite of this size is written over it as a glyph."""

from math import atan2, cos, sin, tau

from frontends.common.effects import Effect
from frontends.common.palette import (
    EMBER,
    GOLD,
    NIGHT,
    ROSE,
    WHITE,
    blend,
    is_light,
)
from frontends.textual_ui.art.looks import Art, sprites_for
from frontends.textual_ui.board import chips
from frontends.textual_ui.board.chips import ALLOWED, REFUSED
from frontends.textual_ui.board.crowd import Crowd
from frontends.textual_ui.board.glyphs import IN_RANGE
from frontends.textual_ui.board.scene import Motion, Still
from frontends.textual_ui.canvas import Canvas
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite
from td_rules.grid import Cell, centre
from td_rules.units import MILLI
from td_rules.view import Disc, ShotView

_RING_ON_SAND = 0x7A3B00


class PixelBoard:
    def __init__(self, ground: Picture, grid: Grid, art: Art) -> None:
        self._ground, self._grid, self._art = ground, grid, art
        self._crowd = Crowd(grid, art)
        self._size = grid.tile_width
        self._still, self._scene = Still(), ground
        self._last = ground, ground.to_canvas()

    def draw(self, still: Still, motion: Motion) -> Canvas:
        if still != self._still:
            self._still, self._scene = still, self._draw_still(still)
        picture = self._crowd.over(self._scene, motion)
        for effect in motion.effects:
            if effect.kind in ("splash", "leak"):
                self._draw_ring(picture, effect, motion.calm)
        for shot in motion.shots:
            self._draw_shot(picture, shot, motion)
        for effect in motion.effects:
            self._draw_sparks(picture, effect)
        self._last = picture, picture.redrawn(*self._last)
        canvas = self._last[1].copy()
        plates = [piece for piece in still.pieces if not self._sprite_of(piece.kind, piece.tier)]
        chips.draw_pieces(canvas, self._grid, self._art, plates, still.cursor)
        if still.ghost and not self._sprite_of(still.ghost.kind, 0):
            chips.draw_ghost(canvas, self._grid, self._art, still.ghost)
        for at in {e.at for e in motion.effects if e.kind == "flash"} & {
            centre(p.cell) for p in plates
        }:
            chips.draw_flash(canvas, self._grid, at)
        chips.draw_popups(canvas, self._grid, motion)
        chips.draw_enemies(
            canvas, self._grid, self._art, motion, self._crowd.undrawn, chips.BLOCK_GAUGE
        )
        return canvas

    def _draw_still(self, still: Still) -> Picture:
        picture, grid = self._ground.copy(), self._grid
        for piece in still.pieces:
            if aura := self._art.piece(piece.kind).aura:
                for disc in (o for o in piece.overlays if isinstance(o, Disc)):
                    for x, y, _ in picture.disc(*grid.pixel(disc.at), self._scaled(disc.radius)):
                        if self._on_route(x, y, still):
                            picture.dot(x, y, blend(self._ground.at(x, y), aura, 72))
        for disc in still.ranges:
            self._draw_range(picture, disc, still)
        for piece in sorted(still.pieces, key=lambda piece: piece.cell[1]):
            self._stand(picture, self._sprite_of(piece.kind, piece.tier), piece.cell)
        frame = WHITE
        if ghost := still.ghost:
            frame = blend(ALLOWED, WHITE, 60) if ghost.allowed else REFUSED
            sprite = self._sprite_of(ghost.kind, 0)
            for cell in ghost.cells:
                self._stand(picture, sprite and sprite.tinted(frame, 45), cell)
        if still.cursor:
            self._draw_cursor(picture, still.cursor, frame)
        return picture

    def _scaled(self, distance: float) -> float:
        return distance * self._size / MILLI

    def _on_route(self, x: int, y: int, still: Still) -> bool:
        return self._grid.cell_at(x, y / 2) in still.route and is_light(self._ground.at(x, y))

    def _draw_range(self, picture: Picture, disc: Disc, still: Still) -> None:
        """The route in reach turns amber, and the ring dark there, since white is lost on sand."""
        for x, y, edge in picture.disc(*self._grid.pixel(disc.at), self._scaled(disc.radius)):
            edge &= self._size >= 6  # On smaller tiles a ring is as thick as what it crosses.
            if self._on_route(x, y, still):
                picture.tint(x, y, *((_RING_ON_SAND, 90) if edge else (IN_RANGE, 45)))
            else:
                picture.tint(x, y, *((WHITE, 85) if edge else (0xF4FFB8, 20)))

    def _sprite_of(self, kind: str, tier: int) -> Sprite | None:
        tiers = sprites_for(self._art.piece(kind).sprites, self._size)
        return tiers[min(tier, len(tiers) - 1)] if tiers else None

    def _stand(self, picture: Picture, sprite: Sprite | None, cell: Cell) -> None:
        if sprite is None:
            return
        size, (x, y) = self._size, self._grid.corner_pixel(cell)
        margin = (size - sprite.width) // 2
        left, top = x + margin, y + size - sprite.height - margin
        for dx, dy, _ in sprite.pixels:
            if not is_light(picture.at(left + dx + 1, top + dy)):
                picture.tint(left + dx + 1, top + dy, NIGHT, 35)
        picture.stamp(sprite, left, top)

    def _draw_cursor(self, picture: Picture, cell: Cell, colour: int) -> None:
        size, (left, top) = self._size, self._grid.corner_pixel(cell)
        for x, dx in ((left - 1, 1), (left + size, -1)):
            for y, dy in ((top - 1, 1), (top + size, -1)):
                for arm in range(size // 3 + 1 if size >= 6 else size):
                    for spot in ((x + dx * arm, y), (x, y + dy * arm)):
                        lost = is_light(colour) and is_light(self._ground.at(*spot))
                        picture.dot(*spot, NIGHT if lost else colour)

    def _draw_shot(self, picture: Picture, shot: ShotView, motion: Motion) -> None:
        look, (x, y) = self._art.shot(shot.kind, shot.tier), self._grid.pixel(motion.point_of(shot))
        heading = atan2(shot.at[1] - shot.was[1], shot.at[0] - shot.was[0])
        dx, dy = cos(heading), sin(heading)
        if look.ball:
            side = 2 + (look.size > 1 and self._size > 6)
            for back in range(side, side + look.size):
                picture.dot(int(x - dx * back), int(y - dy * back), look.bright)
            picture.block(round(x - side / 2), round(y - side / 2), side, side, look.dark)
            return
        for back in range(look.size + (self._size > 6) - (self._size < 6)):
            spot = int(x - dx * back), int(y - dy * back)
            picture.dot(*spot, look.dark if is_light(self._scene.at(*spot)) else look.bright)

    def _draw_ring(self, picture: Picture, effect: Effect, calm: bool) -> None:
        radius, colour = (effect.amount, EMBER) if effect.kind == "splash" else (MILLI, ROSE)
        grown = 1 if calm else min(1, 0.5 + effect.age)
        for x, y, edge in picture.disc(*self._grid.pixel(effect.at), self._scaled(radius) * grown):
            if edge:
                picture.tint(x, y, colour, 100 if effect.age < 0.6 else 55)
            elif effect.age < 0.35 and not calm:
                picture.tint(x, y, GOLD if effect.kind == "splash" else ROSE, 35)

    def _draw_sparks(self, picture: Picture, effect: Effect) -> None:
        x, y = self._grid.pixel(effect.at)
        if effect.kind == "flash":
            left, top, side = int(x) - 1, int(y - self._size / 4), 1 + (self._size > 6)
            picture.block(left, top - side + 1, side, side, WHITE)
            picture.dot(left + side, top - side + 1, GOLD)
        elif effect.kind in ("burst", "sparkle"):
            away = self._size * (0.3 + 0.6 * effect.age)
            for turn in (tau * (n + effect.subject / 3) / 7 for n in range(7)):
                spot = int(x + away * cos(turn)), int(y + away * sin(turn))
                colour = GOLD if effect.kind == "sparkle" else WHITE
                picture.dot(*spot, EMBER if is_light(self._scene.at(*spot)) else colour)
