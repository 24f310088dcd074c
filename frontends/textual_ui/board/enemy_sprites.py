"""Enemies are drawn as sprites, and kept apart so that each one in a crowd can be made out.

They move less than a pixel a tick, so they are drawn once a tick rather than once a frame.
"""

from collections import defaultdict
from functools import cache
from itertools import product
from math import inf

from frontends.common.presenters.palette import NIGHT, WHITE, health
from frontends.textual_ui.art.looks import Art, sprites_for
from frontends.textual_ui.board.scene import MotionLayer
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Pixel, Sprite
from td_rules.view import EnemyView

_MARGIN = 64  # This keeps the bit of a pixel left of the board's area from being negative.
_FROST = 0x12A9F0
_KEEP_SHIFT_FOR = 8  # An enemy keeps its place for this many drawings, or a crowd would shimmer.

type Rows = dict[int, int]  # For each row, a bit for each pixel that is taken.


class EnemySprites:
    def __init__(self, grid: Grid, art: Art) -> None:
        self._grid, self._art = grid, art
        self._shifts: dict[int, Pixel] = {}
        self._drawings = 0
        self._last: tuple[Picture, tuple[EnemyView, ...], Picture] | None = None
        self.undrawn: list[EnemyView] = []  # Those with no sprite of this size.

    def over(self, scene: Picture, motion: MotionLayer) -> Picture:
        if not self._last or self._last[0] is not scene or self._last[1] != motion.enemies:
            self._last = scene, motion.enemies, self._draw(scene, motion)
        return self._last[2].copy()

    def _draw(self, scene: Picture, motion: MotionLayer) -> Picture:
        picture, placed = scene.copy(), self._place(motion)
        # The small go in front of the large, and a rim of ground cuts each free of the one behind.
        for _, sprite, left, top in sorted(placed, key=lambda p: (-len(p[1].pixels), p[3])):
            picture.restore(scene, sprite.rim(), left, top)
            picture.stamp(sprite, left, top)
        for enemy, sprite, left, top in placed:
            if enemy.hp < enemy.max_hp:
                full = -(-enemy.hp * sprite.width // enemy.max_hp)
                picture.stamp(
                    _bar(sprite.width, full, health(enemy.hp, enemy.max_hp)), left, top - 1
                )
        return picture

    def _place(self, motion: MotionLayer) -> list[tuple[EnemyView, Sprite, int, int]]:
        hurt, size, placed = motion.subjects("hurt"), self._grid.tile_width, []
        kinds = {(enemy.kind, enemy.details.look): enemy.details for enemy in motion.enemies}
        looks = {key: self._art.enemy(key[0], details) for key, details in kinds.items()}
        walks = {key: sprites_for(look.sprites, size) for key, look in looks.items()}
        self.undrawn = [e for e in motion.enemies if not walks[e.kind, e.details.look]]
        taken: Rows = defaultdict(int)
        before, self._shifts = self._shifts, {}
        self._drawings += 1
        for enemy in motion.enemies:
            if not (steps := walks[enemy.kind, enemy.details.look]):
                continue
            x, y = self._grid.pixel(enemy.at)
            sprite = steps[0 if motion.timing.calm else int((x + y) / 2) % len(steps)]
            sprite = (
                sprite.mirrored() if enemy.at[0] < enemy.was[0] or enemy.at == enemy.was else sprite
            )
            sprite = sprite.frosted(_FROST) if enemy.slowed and self._art.frozen else sprite
            sprite = sprite.tinted(WHITE, 25) if enemy.id in hurt else sprite
            left = round(x - sprite.width / 2)
            top = round(y - sprite.height / 2 + (-2 if enemy.boss or enemy.flying else 0.4))
            shift = before.get(enemy.id)
            if shift is None or (enemy.id + self._drawings) % _KEEP_SHIFT_FOR == 0:
                options = _shifts(size, sprite.width, sprite.height, enemy.at[1] == enemy.was[1])
                shift = _roomiest(options, sprite, left, top, taken)
            self._shifts[enemy.id] = shift
            left, top = left + shift[0], top + shift[1]
            bits = (1 << sprite.width + 2) - 1 << left - 1 + _MARGIN
            for row in range(top - 1, top + sprite.height + 1):
                taken[row] |= bits
            placed.append((enemy, sprite, left, top))
        return placed


@cache
def _shifts(size: int, width: int, height: int, level: bool) -> list[Pixel]:
    """An enemy may shift half a tile along its way, and to either side. The nearest come first."""
    aside = max(0, size - (height if level else width) + 1) // 2
    along = sorted(range(-(size // 2), size // 2 + 1), key=abs)
    return [(a, b) if level else (b, a) for a, b in product(along, (0, aside, -aside))]


def _roomiest(shifts: list[Pixel], sprite: Sprite, left: int, top: int, taken: Rows) -> Pixel:
    least, best = inf, shifts[0]
    for dx, dy in shifts:
        bits, head = (1 << sprite.width) - 1 << left + dx + _MARGIN, top + dy
        covered = sum((taken[row] & bits).bit_count() for row in (head, head + sprite.height - 1))
        if covered < least:
            least, best = covered, (dx, dy)
            if not covered:
                break
    return best


@cache
def _bar(width: int, full: int, colour: int) -> Sprite:
    return Sprite(width, 1, tuple((x, 0, colour if x < full else NIGHT) for x in range(width)))
