"""The zones, from the middle out: farmland, yard, plains, forest.

Inside the rules a tile is a number, `y * width + x`, since searches over those are quicker.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from td_rules.plugin import Cell, Point, Table, beside, centre, rectangle

type Zone = Literal["farmland", "yard", "plains", "forest"]
type Sides = tuple[tuple[int, ...], ...]

GROWTH = 2  # An expansion adds this many columns.
_MOST_EXPANSIONS = 8


class Land(Struct, frozen=True):
    farmland: int
    yard: int
    plains: int
    expansions: tuple[int, ...]  # The price of each.
    width: int
    height: int

    @property
    def fence_line(self) -> int:
        """This is the yard's first row and column."""
        return 1 + self.plains

    @property
    def field_line(self) -> int:
        """This is the farmland's first row and column."""
        return self.fence_line + self.yard

    @property
    def house(self) -> Cell:
        return self.fence_line, self.fence_line

    @property
    def door(self) -> Cell:
        """The farmer starts here."""
        return self.fence_line - 1, self.fence_line + 1

    @property
    def rain_circle(self) -> Cell:
        return self.fence_line + 1, self.height - 2

    @property
    def rune_stone(self) -> Cell:
        return self.height - self.fence_line - 2, 1

    def seam(self, expanded: int) -> int:
        """Returns the farmland's last column."""
        return self.field_line + self.farmland - 1 + GROWTH * expanded

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def tile(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, tile: int) -> Cell:
        return tile % self.width, tile // self.width

    def zone(self, cell: Cell, expanded: int) -> Zone:
        (x, y), first = cell, self.field_line
        out = max(first - x, x - self.seam(expanded), first - y, y - first - self.farmland + 1)
        if out <= self.yard:
            return "farmland" if out <= 0 else "yard"
        return "plains" if 0 < x < self.width - 1 and 0 < y < self.height - 1 else "forest"

    def around(self, cell: Cell, size: int = 1) -> list[Cell]:
        """Lists a square of that size and all that touches it, corners too."""
        x, y = cell
        return [c for c in rectangle((x - 1, y - 1), (x + size, y + size)) if self.holds(c)]


@lru_cache(maxsize=16)
def cells_of(land: Land, zone: Zone, expanded: int = 0) -> tuple[Cell, ...]:
    """Lists a zone's tiles in reading order."""
    cells = rectangle((0, 0), (land.width - 1, land.height - 1))
    return tuple(cell for cell in cells if land.zone(cell, expanded) == zone)


@lru_cache(maxsize=4)
def sides_of(land: Land) -> Sides:
    """Lists each tile's neighbours: north, east, south, west."""
    return tuple(
        tuple(land.tile(n) for n in beside((x, y)) if land.holds(n))
        for y in range(land.height)
        for x in range(land.width)
    )


@lru_cache(maxsize=4)
def centres_of(land: Land) -> tuple[Point, ...]:
    return tuple(centre(land.cell(tile)) for tile in range(land.width * land.height))


@lru_cache(maxsize=4)
def all_cells(land: Land) -> tuple[Cell, ...]:
    return tuple(map(land.cell, range(land.width * land.height)))


def cells_along(land: Land, tiles: Iterable[int]) -> tuple[Cell, ...]:
    cells = all_cells(land)
    return tuple([cells[tile] for tile in tiles])


def read_land(table: Table) -> Land:
    farmland, yard = table.whole("farmland", 2, 32, 4), table.whole("yard", 2, 16, 3)
    plains = table.whole("plains", 2, 16, 2)
    prices = table.wholes("expansions", 0, 10**9, []) if table.has("expansions") else ()
    if len(prices) > _MOST_EXPANSIONS:
        table.complain("expansions", f"may have {_MOST_EXPANSIONS} prices at most")
        prices = ()
    height = farmland + 2 * (yard + plains + 1)
    return Land(farmland, yard, plains, prices, height + GROWTH * len(prices), height)
