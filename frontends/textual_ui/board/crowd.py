"""Enemies as sprites, kept apart so that each one in a crowd can be made out."""

from itertools import product

from frontends.common.palette import NIGHT, WHITE, health
from frontends.textual_ui.art.looks import Art, sprites_for
from frontends.textual_ui.board.scene import Motion
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Pixel, Sprite
from td_rules.view import EnemyView

_FROST = 0x12A9F0


def draw_crowd(
    picture: Picture, behind: Picture, grid: Grid, art: Art, motion: Motion
) -> list[EnemyView]:
    """Gives those that have no sprite of this size."""
    hurt, taken = motion.subjects("hurt"), set[Pixel]()
    placed: list[tuple[EnemyView, Sprite, int, int]] = []
    undrawn = []
    for enemy in motion.enemies:
        steps = sprites_for(art.enemy(enemy.kind).sprites, grid.tile_width)
        if not steps:
            undrawn.append(enemy)
            continue
        x, y = grid.pixel(motion.point_of(enemy))
        sprite = steps[0 if motion.calm else int((x + y) / 2) % len(steps)]
        sprite = sprite.mirrored() if enemy.at[0] < enemy.was[0] else sprite
        sprite = sprite.frosted(_FROST) if enemy.slowed else sprite
        sprite = sprite.tinted(WHITE, 25) if enemy.id in hurt else sprite
        placed.append((enemy, sprite, *_seat(enemy, sprite, x, y, grid.tile_width, taken)))
    # The small go in front of the large, and a rim of ground cuts each free of the one behind.
    for _, sprite, left, top in sorted(placed, key=lambda p: (-len(p[1].pixels), p[3])):
        for dx, dy in sprite.rim():
            picture.dot(left + dx, top + dy, behind.at(left + dx, top + dy))
        picture.stamp(sprite, left, top)
    for enemy, sprite, left, top in placed:
        if enemy.hp < enemy.max_hp:
            full = -(-enemy.hp * sprite.width // enemy.max_hp)
            picture.block(left, top - 1, sprite.width, 1, NIGHT)
            picture.block(left, top - 1, full, 1, health(enemy.hp, enemy.max_hp))
    return undrawn


def _seat(
    enemy: EnemyView, sprite: Sprite, x: float, y: float, size: int, taken: set[Pixel]
) -> Pixel:
    """Its own place, or the nearest one within half a tile where it covers least of the others."""
    width, height = sprite.width, sprite.height
    left, top = round(x - width / 2), round(y - height / 2 + (-2 if enemy.boss else 0.4))
    level = enemy.at[1] == enemy.was[1]
    aside = max(0, size - (height if level else width) + 1) // 2
    probes = [(dx, dy) for dx in (0, width // 2, width - 1) for dy in (0, height - 1)]
    least, seat = len(probes) + 1, (left, top)
    for along, across in product(
        sorted(range(-(size // 2), size // 2 + 1), key=abs), (0, aside, -aside)
    ):
        a, b = (left + along, top + across) if level else (left + across, top + along)
        covered = len(taken.intersection([(a + dx, b + dy) for dx, dy in probes]))
        if covered < least:
            least, seat = covered, (a, b)
        if not covered:
            break
    taken.update(
        product(range(seat[0] - 1, seat[0] + width + 1), range(seat[1] - 1, seat[1] + height + 1))
    )
    return seat
