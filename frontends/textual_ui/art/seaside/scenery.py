"""The seaside is a slab with a cut side: dunes, dry and wet sand, channels and the sea."""

from functools import lru_cache
from math import sin

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.art.lighting import LIGHTINGS
from frontends.textual_ui.art.seaside import rocks
from frontends.textual_ui.art.seaside.sprites import DRIFTWOOD, FIR, PALM, PARASOL, SAIL, TREE
from frontends.textual_ui.art.seasons import ICE, SEASONS, SNOW, Cover, Season
from frontends.textual_ui.art.sky import paint_mist, paint_sky
from frontends.textual_ui.canvas import Box
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite, noise
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

DUNE, DRY, WET, CHANNEL, SEA = 0x6FA35A, 0xEFDBA6, 0xA98F68, 0x5CCBDE, 0x1F78C2
_SKY = (0x24407E, 0xC98F86)  # At the top, and at the bottom.
_DEEP = 0x123F85
_STRATA = (0xD2B06E, 0xBC8F55, 0xA3734A, 0x86604F, 0x66516A)
_COVERS: dict[Colour, Cover] = {DUNE: "grass", DRY: "sand"}
_COLOURS = {"flags": DUNE, "dry": DRY, "wet": WET, "channel": WET, "sea": SEA}


def backdrop(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    return _lit(_unlit_backdrop(board, grid, ambience), board, grid, ambience)


def paint(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    picture = _unlit_backdrop(board, grid, ambience).copy()
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            box = grid.pixel_area(((x, y), (x, y)))
            if tile.name in rocks.NAMES:
                rocks.paint_tile(picture, board, (x, y), box)
            if tile.name != "channel":
                continue
            picture.block(*box, blend(CHANNEL, WHITE, grid.checker((x, y), 5)))
            if y == 0 or board[x, y - 1].name != "channel":
                picture.block(box.x, box.y, box.width, 1, blend(WET, NIGHT, 35))
            if row[x - 1].name != "channel":
                picture.block(box.x, box.y, 1, box.height, blend(WET, NIGHT, 25))
    return _lit(picture, board, grid, ambience)


def _unlit_backdrop(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    """The backdrop is the sand without its channels and rocks, and continues the top lane."""
    rows = tuple(tuple(_COLOURS.get(tile.name, DRY) for tile in row) for row in board.rows)
    return _beach(rows, grid, ambience)


def _lit(picture: Picture, board: Board, grid: Grid, ambience: Ambience) -> Picture:
    """The lanes stay pale, and lanterns stand behind them."""
    field = grid.pixel_area(((0, 0), (board.width - 1, board.height - 1)))
    beach = [x for x, tile in enumerate(board.rows[0]) if tile.name in ("dry", "wet")]
    lanterns = [(grid.corner_pixel((x, 0))[0], field.y - 1) for x in beach[3::3]]
    sky = _sky(grid, ambience.light)
    return LIGHTINGS[ambience.light].over(
        picture, grid, sky, lambda x, y: "mild" if field.holds(x, y) else "full", lanterns
    )


@lru_cache(maxsize=4)
def _sky(grid: Grid, light: str) -> Picture:
    return paint_sky(grid, _SKY, LIGHTINGS[light])


@lru_cache(maxsize=4)
def _beach(rows: tuple[tuple[Colour, ...], ...], grid: Grid, ambience: Ambience) -> Picture:
    season, size = SEASONS[ambience.season], grid.tile_width
    columns, lanes = rows[0], len(rows)
    picture = _sky(grid, ambience.light).copy()
    field = grid.pixel_area(((0, 0), (len(columns) - 1, lanes - 1)))
    shore = grid.corner_pixel((columns.index(SEA), 0))[0]
    verge = size // 2  # Behind the lanes, for the palms to stand on.
    for y in range(max(0, field.y - verge), min(picture.height, field.bottom)):
        for x in range(max(0, field.x), min(picture.width, field.right)):
            column, lane = grid.cell_at(x, y / 2)
            colour = rows[max(0, min(lane, lanes - 1))][column]
            if colour == SEA:
                colour = blend(SEA, _DEEP, (x - shore) // 3 * 70 // size)
                foam = 2 if y // 2 % 3 == 0 else 1
                if x - shore < foam:
                    colour = blend(colour, WHITE, 75)
                elif season.snowy and x - shore < 2 + noise(y // 2) * size // 150:
                    colour = ICE
            else:
                checker = grid.checker((column, lane), 22 if colour == DRY else 6)
                speck = season.speck(x, y) if colour == DUNE or y < field.y else None
                colour = speck or blend(season.colour(_COVERS.get(colour), colour), WHITE, checker)
                if size > 3 and noise(x, y) < 3:
                    colour = blend(colour, NIGHT, 9)
            picture.dot(x, y, blend(colour, NIGHT, 22) if y < field.y else colour)
    _cut_side(picture, field, shore, size)
    for x in range(field.x, shore - size) if season.snowy else ():
        picture.block(x, field.bottom, 1, 1 + noise(x) // 45, SNOW)  # These are icicles.
    if LIGHTINGS[ambience.light].mist:
        paint_mist(picture, grid, field.bottom)
    if size >= 4:
        places = field.x - 1, field.x + 2 * size, field.x + 5 * size, field.x + 8 * size
        for sprite, x in (*zip(_props(season), places, strict=False), (SAIL, shore + size - 4)):
            if x + sprite.width <= field.right and sprite.height < field.y:
                picture.stamp(sprite, x, field.y - 1 - sprite.height)
    return picture


def _props(season: Season) -> tuple[Sprite, ...]:
    if not season.showpiece:
        return PALM, PALM, PARASOL
    tree = FIR if season.snowy else TREE
    on_the_sand = season.snowed_on(DRIFTWOOD) if season.cold else PARASOL
    return season.tree(tree, 0), season.tree(tree, 3), on_the_sand, season.showpiece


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
