"""The ground that no tide changes: shingle, pools and ledges."""

from collections.abc import Iterator

from frontends.common.presenters.palette import NIGHT, WHITE, Colour, blend
from frontends.textual_ui.canvas import Box
from frontends.textual_ui.picture import Picture, noise
from td_rules.grid import Cell
from td_rules.view import Board

SHINGLE, POOL, LEDGE = 0xC3C6CC, 0x5FD6B4, 0x8E7F9C
NAMES = ("shingle", "pool", "ledge")
_PEBBLES = (0x9CA1AD, 0xE4E4E2, 0xB3A99E)
_RIM = 0x74707E
_LEDGE_SIDES: tuple[Colour, Colour] = blend(LEDGE, WHITE, 35), blend(LEDGE, NIGHT, 40)


def paint_tile(picture: Picture, board: Board, cell: Cell, box: Box) -> None:
    name = board[cell].name
    if name == "shingle":
        _shingle(picture, box)
        return
    picture.block(*box, POOL if name == "pool" else LEDGE)
    lit, shaded = (_RIM, blend(_RIM, WHITE, 35)) if name == "pool" else _LEDGE_SIDES
    for side, faces_the_light in _open_sides(board, cell, box):
        picture.block(*side, lit if faces_the_light else shaded)
    if box.width > 4:  # A pool has a glint, and a ledge a crack.
        mark = blend(POOL, WHITE, 60) if name == "pool" else blend(LEDGE, NIGHT, 20)
        picture.block(box.x + 2, box.y + 2 + noise(*cell) % 2, 2, 1, mark)


def _shingle(picture: Picture, box: Box) -> None:
    for y in range(box.y, box.bottom):
        for x in range(box.x, box.right):
            grain = noise((x + y % 2) // 2, y)
            picture.dot(x, y, _PEBBLES[grain % len(_PEBBLES)] if grain < 45 else SHINGLE)


def _open_sides(board: Board, cell: Cell, box: Box) -> Iterator[tuple[Box, bool]]:
    """Yields each edge that has other ground beyond it, and whether it is the top or the left."""
    edges = {
        (0, -1): Box(box.x, box.y, box.width, 1),
        (-1, 0): Box(box.x, box.y, 1, box.height),
        (1, 0): Box(box.right - 1, box.y, 1, box.height),
        (0, 1): Box(box.x, box.bottom - 1, box.width, 1),
    }
    for (dx, dy), edge in edges.items():
        beyond = cell[0] + dx, cell[1] + dy
        if beyond not in board or board[beyond].name != board[cell].name:
            yield edge, dx + dy < 0
