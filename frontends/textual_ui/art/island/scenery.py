"""Any map becomes a floating island: sky, clouds, cliffs, turf, path and what stands on it."""

from collections.abc import Callable
from math import hypot

from frontends.common.presenters.palette import BLACK, WHITE, blend
from frontends.textual_ui.art.island import sprites
from frontends.textual_ui.art.lighting import LIGHTINGS
from frontends.textual_ui.art.looks import sprites_for
from frontends.textual_ui.art.seasons import SEASONS, Season
from frontends.textual_ui.art.sky import paint_mist, paint_sky
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Pixel, noise
from td_rules.grid import Cell, beside
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

SKY = (0x1D3F7A, 0x4F8CCB)  # At the top, and at the bottom.
GRASS = 0x4B9E4A
SAND = 0xECD29E
_TURF_EDGE = 0x2F6E3B
_STRATA = (0x5E4030, 0xB97C4B, 0xD9A66F, 0xB98F7E, 0x8F7F99, 0x6E6C96, 0x565A8A)
_FLOWERS = (0x6DB85A, 0x6DB85A, 0x3C8441, 0x3C8441, 0x6DB85A, 0xB9DE7A)
_WAY = ("path", "portal", "heart")
_WILD = ("tree", "rock")
_PROPS = {
    "tree": sprites.TREE,
    "rock": sprites.ROCK,
    "pad": sprites.PAD,
    "portal": sprites.PORTAL,
    "heart": sprites.HEART,
}


def backdrop(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    sky = paint_sky(grid, SKY, lighting)
    picture = sky.copy()
    _cliffs(picture, _shape(board, grid, lambda name: name != "water", 0), 4, season)
    return lighting.over(picture, grid, sky)


def paint(board: Board, grid: Grid, ambience: Ambience) -> Picture:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    size, sky = grid.tile_width, paint_sky(grid, SKY, lighting)
    picture, grass, sand = sky.copy(), season.colour("grass", GRASS), season.colour("path", SAND)
    land = _shape(board, grid, lambda name: name != "water", size // 2)
    _cliffs(picture, land, size, season)
    for x, y in land:
        colour = blend(grass, WHITE, grid.checker(grid.cell_at(x, y / 2), 3))
        if (x, y - 1) not in land or (x - 1, y) not in land:
            colour = blend(grass, WHITE if season.snowy else 0xC9F07A, 35)
        elif season.specks:
            colour = (season.speck(x, y) if size > 2 else None) or colour
        elif size > 4 and noise(x, y) < 3:
            colour = _FLOWERS[noise(y, x) % len(_FLOWERS)]
        picture.dot(x, y, colour)
    way = _shape(board, grid, lambda name: name in _WAY, size // 2)
    for x, y in way:
        sunken = size > 2 and ((x, y - 1) not in way or (x - 1, y) not in way)
        pebble = size > 4 and noise(x, y, 1) < 3
        picture.dot(x, y, blend(sand, 0x8A6A3A, 28 if sunken else 10 if pebble else 0))
    landmarks: set[Pixel] = set()  # These stay bright in the dark, as the path does.
    for y, row in enumerate(board.rows):
        for x, terrain in enumerate(row):
            pixels = _prop(picture, grid, (x, y), terrain.name, ambience, way)
            if terrain.name not in _WILD:
                landmarks.update(pixels)
    if season.showpiece and size >= 6:
        for cell in _open_grass(board, wayside=False, apart=4.5):
            left, top = grid.corner_pixel(cell)
            picture.stamp(season.showpiece, left + 1, top + size - 1 - season.showpiece.height)
    if lighting.mist:
        paint_mist(picture, grid, grid.corner_pixel((0, board.height))[1])
    posts = _open_grass(board, wayside=True, apart=3.2) if lighting.lamplight else ()
    lanterns = [(x + size // 2, y + size - 1 - size // 6) for x, y in map(grid.corner_pixel, posts)]
    pale = way | landmarks
    return lighting.over(
        picture, grid, sky, lambda x, y: "lamplit" if (x, y) in pale else "full", lanterns
    )


def _open_grass(board: Board, wayside: bool, apart: float) -> list[Cell]:
    """Finds tiles of grass that are so far apart: those beside the path, or those away from it."""
    found, taken = list[Cell](), set[Cell]()
    steps = range(-int(apart), int(apart) + 1)
    nearby = [(dx, dy) for dx in steps for dy in steps if hypot(dx, dy) < apart]
    for y, row in enumerate(board.rows):
        for x, terrain in enumerate(row):
            if terrain.name != "grass" or (x, y) in taken:
                continue
            if wayside == any(s in board and board[s].name == "path" for s in beside((x, y))):
                found.append((x, y))
                taken.update((x + dx, y + dy) for dx, dy in nearby)
    return found


def _shape(board: Board, grid: Grid, test: Callable[[str], bool], rounding: int) -> set[Pixel]:
    """Returns the pixels of some tiles, with their outer corners cut round."""
    cells = {(x, y) for y, row in enumerate(board.rows) for x, t in enumerate(row) if test(t.name)}
    width, height = grid.tile_width, int(2 * grid.tile_height)
    pixels = set()
    for cell in cells:
        left, top = grid.corner_pixel(cell)
        if not (-width < left < grid.width and -height < top < 2 * grid.height):
            continue
        for dx in range(width):
            for dy in range(height):
                across = (cell[0] + (1 if 2 * dx >= width else -1), cell[1])
                along = (cell[0], cell[1] + (1 if 2 * dy >= height else -1))
                a, b = rounding - min(dx, width - 1 - dx), rounding - min(dy, height - 1 - dy)
                cut = min(a, b) > 0 and (a - 0.5) ** 2 + (b - 0.5) ** 2 > rounding**2 - 0.6
                if not cut or across in cells or along in cells:
                    pixels.add((left + dx, top + dy))
    return pixels


def _cliffs(picture: Picture, land: set[Pixel], size: int, season: Season) -> None:
    """Strata hang from every lower edge, deepest under the middle, and fade into the sky."""
    if not land:
        return
    left, right = min(x for x, _ in land), max(x for x, _ in land)
    floor = max(y for _, y in land)
    room = min(picture.height - floor - 2, 3 * size)
    tooth = size + 3
    for x, y in sorted(land):
        if (x, y + 1) in land:
            continue
        middle = 1 - abs(2 * (x - left) / max(1, right - left) - 1)
        along, facet = (x - left) % tooth, (x - left) // tooth
        point = min(along, tooth - 1 - along) * (2 + noise(facet) // 34) // 3
        hang = (floor - y + room * 0.8) * middle**0.7 * (0.9 + noise(facet, 3) / 900)
        depth = max(size * 2 // 3, int(hang) if y > floor - 3 * size else 0) + point
        for down in range(depth):
            layer = min(len(_STRATA) - 1, (down * 2 + noise(facet, 5) // 50) // size)
            colour = _STRATA[layer] if down else season.colour("grass", _TURF_EDGE)
            picture.dot(x, y + 1 + down, blend(colour, BLACK, 14 if 2 * along >= tooth else 0))


def _prop(
    picture: Picture, grid: Grid, cell: Cell, name: str, ambience: Ambience, way: set[Pixel]
) -> list[Pixel]:
    """Draws what stands on a tile, and returns its pixels."""
    size = grid.tile_width
    variants = sprites_for(_PROPS.get(name, {}), size)
    if not variants:
        return []
    sprite = variants[noise(*cell) % len(variants)]
    season, (short, *long) = SEASONS[ambience.season], LIGHTINGS[ambience.light].shadow
    if name == "tree":
        sprite = season.tree(variants[0] if season.snowy else sprite, noise(*cell, 1))
    elif name == "rock":
        sprite = season.snowed_on(sprite)
    elif name == "pad":
        sprite = season.paving(sprite)
    x, y = grid.corner_pixel(cell)
    lift = 1 if size - sprite.width > 1 else 0
    left, top = x + (size - sprite.width) // 2, y + size - sprite.height - lift
    pixels = [(left + dx, top + dy) for dx, dy, _ in sprite.pixels]
    if name in _WILD:
        # A long shadow stops at the path, which must stay light.
        shadow = {(x + dx, y + dy) for x, y in pixels for dx, dy in long} - way
        for spot in shadow.union((x + short[0], y + short[1]) for x, y in pixels):
            picture.tint(*spot, 0x3A5A9A if season.snowy else 0x16402E, 30)
    picture.stamp(sprite, left, top)
    return pixels
