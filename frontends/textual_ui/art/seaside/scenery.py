"""The seaside is a slab with a cut side: dunes, dry and wet sand, channels and the sea."""

from functools import lru_cache
from math import sin

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.art.seaside.sprites import PALM, PARASOL, SAIL
from frontends.textual_ui.art.sky import paint_sky
from frontends.textual_ui.canvas import Box
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise
from td_rules.view import Board

DUNE, DRY, WET, CHANNEL, SEA = 0x6FA35A, 0xEFDBA6, 0xA98F68, 0x5CCBDE, 0x1F78C2
_SKY = (0x24407E, 0xC98F86)  # At the top, and at the bottom.
_DEEP = 0x123F85
_STRATA = (0xD2B06E, 0xBC8F55, 0xA3734A, 0x86604F, 0x66516A)
_COLOURS = {"flags": DUNE, "dry": DRY, "wet": WET, "channel": WET, "sea": SEA}


def backdrop(board: Board, grid: Grid) -> Picture:
    """The backdrop continues the top lane, without its channels."""
    return _beach(tuple(_COLOURS[tile.name] for tile in board.rows[0]), board.height, grid)


def paint(board: Board, grid: Grid) -> Picture:
    picture = backdrop(board, grid).copy()
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if tile.name != "channel":
                continue
            box = grid.pixel_area(((x, y), (x, y)))
            picture.block(*box, blend(CHANNEL, WHITE, grid.checker((x, y), 5)))
            if y == 0 or board[x, y - 1].name != "channel":
                picture.block(box.x, box.y, box.width, 1, blend(WET, NIGHT, 35))
            if row[x - 1].name != "channel":
                picture.block(box.x, box.y, 1, box.height, blend(WET, NIGHT, 25))
    return picture


@lru_cache(maxsize=4)
def _beach(columns: tuple[Colour, ...], lanes: int, grid: Grid) -> Picture:
    picture, size = paint_sky(grid, *_SKY), grid.tile_width
    field = grid.pixel_area(((0, 0), (len(columns) - 1, lanes - 1)))
    shore = grid.corner_pixel((columns.index(SEA), 0))[0]
    verge = size // 2  # Behind the lanes, for the palms to stand on.
    for y in range(max(0, field.y - verge), min(picture.height, field.bottom)):
        for x in range(max(0, field.x), min(picture.width, field.right)):
            column, lane = grid.cell_at(x, y / 2)
            colour = columns[column]
            if colour == SEA:
                colour = blend(SEA, _DEEP, (x - shore) // 3 * 70 // size)
                foam = 2 if y // 2 % 3 == 0 else 1
                if x - shore < foam:
                    colour = blend(colour, WHITE, 75)
            else:
                colour = blend(
                    colour, WHITE, grid.checker((column, lane), 22 if colour == DRY else 6)
                )
                if size > 3 and noise(x, y) < 3:
                    colour = blend(colour, NIGHT, 9)
            picture.dot(x, y, blend(colour, NIGHT, 22) if y < field.y else colour)
    _cut_side(picture, field, shore, size)
    if size >= 4:
        props = ((PALM, field.x - 1), (PALM, field.x + 2 * size), (PARASOL, field.x + 5 * size))
        for sprite, x in (*props, (SAIL, shore + size - 4)):
            if x + sprite.width <= field.right and sprite.height < field.y:
                picture.stamp(sprite, x, field.y - 1 - sprite.height)
    return picture


def _cut_side(picture: Picture, field: Box, shore: int, size: int) -> None:
    """The slab's side shows strata of sand, which shelve away under the sea."""
    depth = 2 * size
    for x in range(max(0, field.x), min(picture.width, field.right)):
        water = (x - shore + 1) * 0.7
        for down in range(depth):
            layer = int(down * len(_STRATA) / depth + 0.45 * sin(x / size * 1.3) + 0.2)
            colour = _STRATA[max(0, min(len(_STRATA) - 1, layer))]
            if down < water:
                colour = blend(SEA, _DEEP, 40 + 60 * down // depth)
            picture.dot(x, field.bottom + down, colour)
