"""The farm is a clearing: forest all round, meadow, the mown yard and the ploughed field."""

from functools import lru_cache
from itertools import product

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.art.farm.features import FEATURES, paint_feature
from frontends.textual_ui.art.farm.sprites import TREES
from frontends.textual_ui.art.lighting import LIGHTINGS, Exposure
from frontends.textual_ui.art.looks import sprites_for
from frontends.textual_ui.art.seasons import SEASONS, Cover, Season
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise
from td_rules.grid import Cell, rectangle
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

FOREST, PLAINS, YARD, SOIL = 0x17452B, 0x3F8347, 0x62A848, 0x5E3D24
COVERS: dict[Colour, Cover] = {FOREST: "woods", PLAINS: "grass", YARD: "lawn", SOIL: "soil"}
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


def backdrop(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    forest = _forest(board.width, board.height, grid, SEASONS[ambience.season])
    return LIGHTINGS[ambience.light].over(forest, grid)


def paint(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    picture = _forest(board.width, board.height, grid, season).copy()
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if tile.name in _GROUND:
                _paint_tile(picture, grid, (x, y), tile.name, season)
            elif tile.name in FEATURES:
                _paint_tile(picture, grid, (x, y), tile.zone, season)
                paint_feature(picture, grid, board, (x, y))
    for y, row in enumerate(board.rows):
        for x, tile in enumerate(row):
            if ring := _RINGS.get(tile.name):
                for px, py, edge in picture.disc(
                    *grid.pixel((1000 * x, 1000 * y)), grid.tile_width * 0.85
                ):
                    picture.dot(px, py, blend(ring, WHITE, 45) if edge else ring)
    clearing = grid.pixel_area(((1, 1), (board.width - 2, board.height - 2)))
    yard = {(x, y) for y, row in enumerate(board.rows) for x, t in enumerate(row) if t.buildable}

    def exposure_at(x: int, y: int) -> Exposure:
        return "lamplit" if grid.cell_at(x, y / 2) in yard else "full"

    step = 5 * grid.tile_width
    across = range(clearing.x + step // 2, clearing.right, step)
    lanterns = [(x, y) for x in across for y in (clearing.y - 1, clearing.bottom + step // 6)]
    down = range(clearing.y + step // 2, clearing.bottom, step)
    lanterns += [(x, y) for x in (clearing.x - 2, clearing.right + 1) for y in down]
    return lighting.over(picture, grid, None, exposure_at, lanterns)


def _paint_tile(picture: Picture, grid: Grid, cell: Cell, name: str, season: Season) -> None:
    box, ground = grid.pixel_area((cell, cell)), _GROUND.get(name, FOREST)
    ground = season.colour(COVERS.get(ground), ground)
    picture.block(*box, blend(ground, WHITE, grid.checker(cell, 8 if name == "yard" else 2)))
    if name in ("farmland", "fallow"):
        for y in range(box.y + 1, box.bottom, 2):
            picture.block(box.x, y, box.width, 1, blend(ground, NIGHT, 22))
    elif name == "plains" and season.specks:
        for x, y in product(range(box.x, box.right), range(box.y, box.bottom)):
            if box.width >= 4 and (speck := season.speck(x, y)):
                picture.tint(x, y, speck, 55)  # A brighter speck would pass for a bug.
    elif name == "plains" and box.width >= 4 and (jitter := noise(*cell)) < 30:
        tuft: Colour = _BLOSSOM[jitter] if jitter < len(_BLOSSOM) else blend(ground, NIGHT, 18)
        picture.dot(box.x + jitter % box.width, box.y + jitter // 3 % box.height, tuft)


@lru_cache(maxsize=4)
def _forest(width: int, height: int, grid: Grid, season: Season) -> Picture:
    """The forest goes on beyond the board, fading into the dark."""
    floor = season.colour("woods", FOREST)
    picture = Picture.blank(grid.width, 2 * grid.height, blend(floor, NIGHT, 55))
    trees = sprites_for(TREES, grid.tile_width) if grid.pixels else ()
    corners = grid.cell_at(0, 0), grid.cell_at(grid.width - 1, grid.height - 0.5)
    for x, y in rectangle(*corners) if trees else ():
        out = max(-x, -y, x - width + 1, y - height + 1)
        if out >= 0:
            box, jitter = grid.pixel_area(((x, y), (x, y))), noise(x, y)
            dusk = min(75, 8 + 22 * out) if grid.fine else 0
            picture.block(*box, blend(floor, NIGHT, dusk))
            tree = trees[2 if jitter > 95 else 1 if jitter > 55 else 0]
            tree = season.tree(tree, jitter).tinted(NIGHT, dusk)
            picture.stamp(tree, box.x + (box.width - tree.width) // 2, box.bottom - tree.height)
    return picture
