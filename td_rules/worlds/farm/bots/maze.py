"""The bots' maze: a spiral of two rings, with the house across the lane between them.

Bugs come in east of the house, walk the lane clockwise, and reach the crops south of it.
The inner ring has no corners, so the lane can bend round a big building in each outer one.
"""

from typing import NamedTuple

from td_rules.plugin import Board, Cell, rectangle
from td_rules.worlds.farm.board.zones import GROWTH

type Line = tuple[Cell, Cell]


class Maze(NamedTuple):
    """By the yard's outermost rows and columns."""

    west: int
    north: int
    east: int
    south: int

    @classmethod
    def on(cls, board: Board) -> "Maze":
        yard = tiles_in(board, "yard")
        return cls(*yard[0], *yard[-1])

    @property
    def expansions(self) -> int:
        """The yard starts square."""
        return (self.east - self.west - (self.south - self.north)) // GROWTH

    @property
    def gate(self) -> Cell:
        """The inner ring's."""
        return self.west + 2, self.north + 3

    @property
    def inner_ring(self) -> list[Line]:
        w, n, e, s = self.west + 2, self.north + 2, self.east - 2, self.south - 2
        return [
            ((w, n), (e - 1, n)),
            ((e, n + 1), (e, s - 1)),
            ((w + 1, s), (e - 1, s)),
            ((w, n + 2), (w, s - 1)),
        ]

    @property
    def outer_ring(self) -> list[Line]:
        w, n, e, s = self
        return [
            ((w, n + 2), (w, s - 1)),
            ((w + 1, s), (e - 1, s)),
            ((e, n + 1), (e, s - 1)),
            ((w + 3, n), (e - 1, n)),
        ]

    @property
    def posts(self) -> dict[Cell, str]:
        """The defences, which stand in the walls, from the first to build.

        Those by the gate come early, since it is only one breach from the plains.
        """
        w, n, e, s = self
        return {
            (w + 2, n + 4): "sprayer",
            (w + 3, n + 2): "sprayer",
            (w + 2, s - 3): "hive",
            (e - 2, s - 4): "sprayer",
            (w + 4, s - 2): "sprayer",
            (w + 5, n + 2): "hive",
            (w, n + 3): "sprayer",
            (e - 2, n + 3): "sprayer",
            (w + 6, s - 2): "hive",
            (w + 3, s): "apiary",
            (w, s - 4): "sprayer",
            **{(x, n + 2): "sprayer" for x in range(w + 7, e - 3, 2)},
            **{(x, s - 2): "sprayer" for x in range(w + 8, e - 2, 2)},
            (w + 5, s): "hive",
            (e, n + 4): "sprayer",
            (e, s - 3): "sprayer",
            (w + 4, n): "sprayer",
            (w + 6, n): "sprayer",
            **{(x, n): "sprayer" for x in range(w + 8, e - 2, 2)},
            **{(x, s): "sprayer" for x in range(w + 7, e - 3, 2)},
        }

    @property
    def plots(self) -> dict[str, Cell]:
        w, n, e, s = self
        return {"windmill": (w, s - 1), "barn": (e - 1, n), "greenhouse": (e - 1, s - 1)}

    @property
    def lanes(self) -> list[Line]:
        """The straight stretches: west, south, east and north."""
        w, n, e, s = self.west + 1, self.north + 1, self.east - 1, self.south - 1
        return [
            ((w, n + 2), (w, s - 2)),
            ((w + 2, s), (e - 2, s)),
            ((e, n + 2), (e, s - 2)),
            ((w + 2, n), (e - 2, n)),
        ]


def tiles_in(board: Board, zone: str) -> list[Cell]:
    """In reading order."""
    tiles = rectangle((0, 0), (board.width - 1, board.height - 1))
    return [tile for tile in tiles if board[tile].zone == zone]
