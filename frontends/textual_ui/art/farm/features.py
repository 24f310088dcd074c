"""Paints the ground that a level's map adds: rocks, ponds, burrows and mounds."""

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise
from td_rules.grid import Cell
from td_rules.view import Board

ROCK, POND, EARTH, HOLE = 0x6F778C, 0x2B7CC9, 0x8A5A34, 0x24140C
FEATURES = ("rock", "pond", "burrow", "mound")
_LILY, _BLOOM = 0x4FB35A, 0xF7B6D2


def paint_feature(picture: Picture, grid: Grid, board: Board, cell: Cell) -> None:
    (x, y), name = cell, board[cell].name
    box = grid.pixel_area((cell, cell))

    def joins(dx: int, dy: int) -> bool:
        return (x + dx, y + dy) in board and board[x + dx, y + dy].name == name

    for row in range(box.height):
        for column in range(box.width):
            dx = -1 if column == 0 else int(column == box.width - 1)
            dy = -1 if row == 0 else int(row == box.height - 1)
            if dx and dy and box.width > 2 and not (joins(dx, 0) or joins(0, dy)):
                continue  # A free corner is rounded off.
            px, py, rim = box.x + column, box.y + row, 0 if joins(0, dy) else dy
            middle = max(abs(2 * column + 1 - box.width), abs(2 * row + 1 - box.height))
            picture.dot(px, py, _colour(name, rim, noise(px, py), 2 * middle <= box.width))
    if name == "pond" and box.width >= 4 and (jitter := noise(x, y)) < 30:
        picture.block(box.x + 1, box.y + 2, 2, 1, _LILY)
        picture.dot(box.x + 1 + jitter % 2, box.y + 1, _BLOOM if jitter < 12 else _LILY)


def _colour(name: str, rim: int, jitter: int, in_middle: bool) -> Colour:
    """`rim` is -1 on the northern edge and 1 on the southern, where the light gives it height."""
    if name == "pond":
        return blend(POND, NIGHT, 30) if rim < 0 else blend(POND, WHITE, 22 if jitter < 6 else 0)
    if name == "burrow" and in_middle:
        return HOLE
    base = ROCK if name == "rock" else EARTH
    if rim:
        return blend(base, WHITE, 35) if rim < 0 else blend(base, NIGHT, 45)
    return blend(base, NIGHT, 22) if jitter < 25 else blend(base, WHITE, 12 if jitter > 80 else 0)
