"""The enemies in their order on the path, so that those on a stretch are found without a search."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import attrgetter

from td_rules.worlds.island.path import Stretch
from td_rules.worlds.island.state import Enemy

_WAY_LEFT = attrgetter("left")


class Procession:
    """True until they next move."""

    def __init__(self, enemies: Iterable[Enemy]) -> None:
        self._enemies = sorted(enemies, key=_WAY_LEFT)
        self._lefts = [enemy.left for enemy in self._enemies]

    def on(self, stretches: Iterable[Stretch]) -> list[Enemy]:
        enemies, lefts, found = self._enemies, self._lefts, []
        for low, high in stretches:
            found += enemies[bisect_left(lefts, low) : bisect_right(lefts, high)]
        return found
