"""When each tower next looks for a target, so that one with nothing to do costs nothing.

Looking too early does no harm. So a restored game starts with every tower awake.
"""

from collections import defaultdict
from collections.abc import Iterable


class Wakeups:
    def __init__(self, towers: Iterable[int]) -> None:
        self._awake = set(towers)
        self._asleep = defaultdict[int, set[int]](set)  # The ids, by the tick in which they wake.

    def wake(self, tower: int) -> None:
        self._awake.add(tower)

    def sleep(self, tower: int, until: int) -> None:
        self._asleep[until].add(tower)

    def take(self, tick: int) -> list[int]:
        """Returns the ids that are due, in order. Each stays away until it is put back."""
        if self._awake:
            self._asleep[tick] |= self._awake
            self._awake = set()
        return sorted(self._asleep.pop(tick)) if tick in self._asleep else []
