"""Places on the path are measured by the way left to walk, in thousandths of a tile."""

from collections.abc import Iterable
from math import isqrt

from td_rules.plugin import MILLI, Cell, Point, centre, rectangle, squared_distance

type Stretch = tuple[int, int]  # The least and the most way left, inclusive.


class Path:
    def __init__(self, cells: tuple[Cell, ...]) -> None:
        self.cells = cells
        self.length = (len(cells) - 1) * MILLI
        # A leg runs from a tile's centre one tile back toward the portal; the heart's comes first.
        back = cells[::-1]
        self._legs = [
            (*centre(here), there[0] - here[0], there[1] - here[1])
            for here, there in zip(back, (*back[1:], back[-1]), strict=True)
        ]
        self._leg_from = {cell: leg for leg, cell in enumerate(back[:-1])}
        self._covered: dict[tuple[Cell, int], tuple[Stretch, ...]] = {}

    def position(self, left: int) -> Point:
        x, y, dx, dy = self._legs[left // MILLI]
        part = left % MILLI
        return x + dx * part, y + dy * part

    def covered(self, cell: Cell, reach: int) -> tuple[Stretch, ...]:
        """Returns the stretches within `reach` of a tile. They are kept, to spare every tick."""
        stretches = self._covered.get((cell, reach))
        if stretches is None:
            stretches = self._covered[cell, reach] = self._cover(cell, reach)
        return stretches

    def _legs_near(self, cell: Cell, reach: int) -> Iterable[int]:
        """Returns at least the legs that come within `reach`, in order."""
        (x, y), tiles = cell, reach // MILLI + 1
        if (2 * tiles + 1) ** 2 >= len(self._leg_from):
            return self._leg_from.values()
        square = rectangle((x - tiles, y - tiles), (x + tiles, y + tiles))
        return sorted(self._leg_from[tile] for tile in square if tile in self._leg_from)

    def _cover(self, cell: Cell, reach: int) -> tuple[Stretch, ...]:
        spot = centre(cell)
        stretches: list[Stretch] = []
        for leg in self._legs_near(cell, reach):
            x, y, dx, dy = self._legs[leg]
            along = (spot[0] - x) * dx + (spot[1] - y) * dy
            across = (spot[0] - x) * dy - (spot[1] - y) * dx
            if abs(across) > reach:
                continue
            half = isqrt(reach * reach - across * across)
            low = leg * MILLI + max(0, along - half)
            high = leg * MILLI + min(MILLI, along + half)
            if low > high:
                continue
            if stretches and stretches[-1][1] == low:
                low = stretches.pop()[0]
            stretches.append((low, high))
        return tuple(stretches)


def distance(a: Point, b: Point) -> int:
    return isqrt(squared_distance(a, b))
