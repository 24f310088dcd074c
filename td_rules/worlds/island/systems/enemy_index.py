"""The enemies in their order on the path, so that those on a stretch are found without a search."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from td_rules.worlds.island.path import Stretch
from td_rules.worlds.island.state import Enemy

_WAY_LEFT = attrgetter("left")


class EnemyIndex:
    """Enemies are ordered from the heart back, and then by id. It holds until they next move."""

    __slots__ = ("_enemies", "_lefts")

    def __init__(self, enemies: Iterable[Enemy]) -> None:
        self._enemies = ordered = sorted(enemies, key=_WAY_LEFT)
        self._lefts = [enemy.left for enemy in ordered]

    def way_to(self, stretches: Iterable[Stretch]) -> int | None:
        """Returns the least way that any enemy must walk to one of these empty stretches."""
        lefts, least = self._lefts, None
        for _, high in stretches:
            place = bisect_left(lefts, high)
            if place < len(lefts) and (least is None or lefts[place] - high < least):
                least = lefts[place] - high
        return least

    def first_on(self, stretches: Iterable[Stretch]) -> Enemy | None:
        lefts = self._lefts
        for low, high in stretches:
            place = bisect_left(lefts, low)
            if place < len(lefts) and lefts[place] <= high:
                return self._enemies[place]
        return None

    def neighbour_of(self, enemy: Enemy, way: int) -> Enemy | None:
        """Returns the foremost other enemy within so much path of this one."""
        place = bisect_left(self._lefts, enemy.left - way)
        others = (other for other in self._enemies[place : place + 2] if other is not enemy)
        return next((other for other in others if other.left <= enemy.left + way), None)

    def on(self, stretches: Iterable[Stretch]) -> list[Enemy]:
        enemies, lefts, found = self._enemies, self._lefts, []
        for low, high in stretches:
            found += enemies[bisect_left(lefts, low) : bisect_right(lefts, high)]
        return found
