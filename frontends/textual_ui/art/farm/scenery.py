"""The farm is a clearing: forest all round, meadow, the mown yard and the ploughed field."""

from functools import lru_cache

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.art.farm.sprites import TREES
from frontends.textual_ui.art.looks import sprites_for
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise
from td_rules.grid import Cell, rectangle
from td_rules.view import Board

FOREST, PLAINS, YARD, SOIL = 0x17452B, 0x3F8347, 0x62A848, 0x5E3D24
_GROUND = {
    "plains": PLAINS,
    "yard": YARD,
    "farmland": SOIL,
    "fallow": 0x5C524C,
    "rain_circle": PLAINS,
    "rune_stone": PLAINS,
}
_RINGS = {"rain_circle": 0x58B7F0, "rune_stone": 0x8E6BE0}
_BLOSSOM = (0xF6F2D8, 0xF7D65A, 0xF3A6C8)


def backdrop(board: Board, grid: Grid) -> Picture:
    return _forest(board.width, board.height, grid)


def paint(board: Board, grid: Grid) -> Picture:
    picture = backdrop(board, grid).copy()
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if tile.name in _GROUND:
                _paint_tile(picture, grid, (x, y), tile.name)
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if ring := _RINGS.get(tile.name):
                for px, py, edge in picture.disc(
                    *grid.pixel((1000 * x, 1000 * y)), grid.tile_width * 0.85
                ):
                    picture.dot(px, py, blend(ring, WHITE, 45) if edge else ring)
    return picture


def _paint_tile(picture: Picture, grid: Grid, cell: Cell, name: str) -> None:
    box, ground = grid.pixel_area((cell, cell)), _GROUND[name]
    picture.block(*box, blend(ground, WHITE, grid.checker(cell, 8 if name == "yard" else 2)))
    if name in ("farmland", "fallow"):
        for y in range(box.y + 1, box.bottom, 2):
            picture.block(box.x, y, box.width, 1, blend(ground, NIGHT, 22))
    elif name == "plains" and box.width >= 4 and (jitter := noise(*cell)) < 30:
        tuft: Colour = _BLOSSOM[jitter] if jitter < len(_BLOSSOM) else blend(ground, NIGHT, 18)
        picture.dot(box.x + jitter % box.width, box.y + jitter // 3 % box.height, tuft)


@lru_cache(maxsize=4)
def _forest(width: int, height: int, grid: Grid) -> Picture:
    """The forest goes on beyond the board, fading into the dark."""
    picture = Picture.blank(grid.width, 2 * grid.height, blend(FOREST, NIGHT, 55))
    trees = sprites_for(TREES, grid.tile_width) if grid.pixels else ()
    corners = grid.cell_at(0, 0), grid.cell_at(grid.width - 1, grid.height - 0.5)
    for x, y in rectangle(*corners) if trees else ():
        out = max(-x, -y, x - width + 1, y - height + 1)
        if out >= 0:
            box, jitter = grid.pixel_area(((x, y), (x, y))), noise(x, y)
            dusk = min(75, 8 + 22 * out) if grid.fine else 0
            picture.block(*box, blend(FOREST, NIGHT, dusk))
            tree = trees[2 if jitter > 95 else 1 if jitter > 55 else 0].tinted(NIGHT, dusk)
            picture.stamp(tree, box.x + (box.width - tree.width) // 2, box.bottom - tree.height)
    return picture
