"""This turns the art table of a plug-in's world into the terminal's looks."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from frontends.common.presenters.palette import NIGHT, WHITE, blend, is_light
from frontends.textual_ui.art.looks import Art, EnemyLook, PieceLook, Sprites, TileLook
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Sprite, sheet
from frontends.textual_ui.text_cells import text_width
from td_rules import art as declared
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

_PLAIN = Art()


def from_table(table: declared.Art) -> Art:
    tiles = {name: _tile(look) for name, look in table.tiles.items()}
    patterns = {name: _sprite(table, look) for name, look in table.tiles.items() if look.sprite}
    return Art(
        tiles=tiles,
        paved=table.paved,
        pieces={kind: _piece(table, kind, look) for kind, look in table.pieces.items()},
        enemies={
            kind: EnemyLook(
                look.colour, _letter(look) or _PLAIN.enemy(kind).sign, _sprites(table, look)
            )
            for kind, look in table.enemies.items()
        },
        scenery=partial(_scenery, tiles, patterns),
    )


def _letter(look: declared.Look) -> str:
    """A sign has one cell, which some letters would overflow."""
    return look.letter if text_width(look.letter) == 1 else ""


def _sprite(table: declared.Art, look: declared.Look) -> Sprite:
    return sheet(table.palette, "\n".join(look.sprite.split()))[0]


def _sprites(table: declared.Art, look: declared.Look) -> Sprites:
    """A sprite is used on any tile that is as wide as it."""
    return {(sprite := _sprite(table, look)).width: (sprite,)} if look.sprite.strip() else {}


def _tile(look: declared.Look) -> TileLook:
    ink = blend(look.colour, NIGHT if is_light(look.colour) else WHITE, 50)
    return TileLook(look.colour, ink, sign=f" {_letter(look) or ' '} ", checker=3)


def _piece(table: declared.Art, kind: str, look: declared.Look) -> PieceLook:
    letter = _letter(look) or _PLAIN.piece(kind).signs[0][1]
    signs = f" {letter} ", f"‹{letter}›", f"«{letter}»"
    ink = NIGHT if is_light(look.colour) else WHITE
    return PieceLook(ink, signs, _sprites(table, look), plate=look.colour)


def _scenery(
    tiles: Mapping[str, TileLook],
    patterns: Mapping[str, Sprite],
    board: Board,
    grid: Grid,
    ambience: Ambience,
) -> Picture:
    """A tile's sprite is a pattern, which is repeated to fill it."""
    picture, art = Picture.blank(grid.width, 2 * grid.height, NIGHT), Art(tiles, ambience=ambience)
    for y, row in enumerate(board.rows):
        for x, terrain in enumerate(row):
            left, top, width, height = grid.pixel_area(((x, y), (x, y)))
            look, tile = art.tile(terrain), Picture.blank(width, height, 0)
            tile.block(
                0, 0, width, height, blend(look.ground, WHITE, grid.checker((x, y), look.checker))
            )
            if pattern := patterns.get(terrain.name):
                for corner in product(
                    range(0, width, pattern.width), range(0, height, pattern.height)
                ):
                    tile.stamp(pattern, *corner)
            for dx, dy in product(range(width), range(height)):
                picture.dot(left + dx, top + dy, tile.at(dx, dy))
    return picture
