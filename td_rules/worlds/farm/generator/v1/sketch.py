"""A farm's map while it is being drawn."""

from collections.abc import Iterable

from td_rules.plugin import Cell, rectangle
from td_rules.worlds.farm.board.zones import Land, all_cells

ROCK, POND = "#", "~"
YARD, PLAINS = 3, 2
# A ring is all the tiles at one distance from the field, which is ring 0.
INNER, LANE, OUTER, VERGE, FAR_PLAINS, FOREST = range(1, 7)


def ring_of(land: Land, cell: Cell) -> int:
    (x, y), first, last = cell, land.field_line, land.seam(0)
    return max(0, first - x, x - last, first - y, y - last)


def ring_cells(land: Land, ring: int) -> list[Cell]:
    """Lists a ring clockwise from its north-west corner."""
    first, last = land.field_line - ring, land.seam(0) + ring
    along = range(last - first)
    return [
        *((first + step, first) for step in along),
        *((last, first + step) for step in along),
        *((last - step, last) for step in along),
        *((first, last - step) for step in along),
    ]


class Sketch:
    def __init__(self, farmland: int) -> None:
        size = farmland + 2 * (YARD + PLAINS + 1)
        self.land = land = Land(farmland, YARD, PLAINS, (), size, size)
        x, y = land.house
        self.signs = dict.fromkeys(rectangle((x, y), (x + 1, y + 1)), "h")
        self.landmarks = land.door, land.rain_circle, land.rune_stone

    def ring(self, cell: Cell) -> int:
        return ring_of(self.land, cell)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.signs and cell not in self.landmarks

    def put(self, sign: str, cells: Iterable[Cell], rings: range = range(INNER, FOREST)) -> None:
        """Passes over the tiles that are taken, or that lie outside these rings."""
        for cell in cells:
            if self.is_free(cell) and self.ring(cell) in rings:
                self.signs[cell] = sign

    def cells_with(self, signs: str) -> list[Cell]:
        return [cell for cell in all_cells(self.land) if self.signs.get(cell, ".") in signs]

    def text(self) -> str:
        size = range(self.land.height)
        return "".join("".join(self._sign((x, y)) for x in size) + "\n" for y in size)

    def _sign(self, cell: Cell) -> str:
        bare = {"farmland": "_", "yard": ":"}.get(self.land.zone(cell, 0), ".")
        return self.signs.get(cell, bare)
