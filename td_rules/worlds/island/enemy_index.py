"""The enemies in their order on the path, so that those on a stretch are found without a search."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from td_rules.worlds.island.path import Stretch
from td_rules.worlds.island.state import Enemy

_WAY_LEFT = attrgetter("left")


class Procession:
    """From the heart back, and then by id. It holds until they next move."""

    __slots__ = ("_enemies", "_lefts")

    def __init__(self, enemies: Iterable[Enemy]) -> None:
        self._enemies = ordered = sorted(enemies, key=_WAY_LEFT)
        self._lefts = [enemy.left for enemy in ordered]

    def take_arrivals(self) -> list[Enemy]:
        """Those that have reached the heart, which leave it."""
        if not (count := bisect_right(self._lefts, 0)):
            return []
        arrivals = self._enemies[:count]
        del self._enemies[:count], self._lefts[:count]
        return arrivals

    def first_on(self, stretches: Iterable[Stretch]) -> Enemy | None:
        lefts = self._lefts
        for low, high in stretches:
            place = bisect_left(lefts, low)
            if place < len(lefts) and lefts[place] <= high:
                return self._enemies[place]
        return None

    def on(self, stretches: Iterable[Stretch]) -> list[Enemy]:
        enemies, lefts, found = self._enemies, self._lefts, []
        for low, high in stretches:
            found += enemies[bisect_left(lefts, low) : bisect_right(lefts, high)]
        return found
