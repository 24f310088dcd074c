"""Makes a wave of any strength. Its strength is the number of its critters that are not crabs.

A level is always played with one seed, so every burst's lane and time are drawn here. A stronger
wave keeps the bursts of a weaker one and adds to them, so that its strength can be searched for.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from td_rules.plugin import Rng
from td_rules.worlds.seaside.generator.v1.draws import between, fork, shuffled
from td_rules.worlds.seaside.generator.v1.setting import WAVES, Setting
from td_rules.worlds.seaside.generator.v1.tables import CRAB, FIDDLER, FISH, SAND_CRAB, SNAIL

_SECONDS = (4, 6, 8, 9, 10, 11, 12, 13, 14, 16)  # Each wave's bursts start within this long.
_SHARES = {SNAIL: 2, SAND_CRAB: 3, FISH: 2, FIDDLER: 4}
# A burst holds this many in the first wave, and then this many in the last.
_BURSTS = {CRAB: (2, 6), SNAIL: (1, 3), SAND_CRAB: (2, 5), FISH: (1, 4), FIDDLER: (2, 6)}
_NEWCOMERS = 3  # At most this many of a kind come in its first wave.
_FIRST_CREEK_WAVE = 4  # By then there has been time to save for a trebuchet.


class Burst(NamedTuple):
    after: int  # It starts this many seconds into the wave.
    lane: int
    kind: str
    size: int


class Wave(Struct, frozen=True):
    bursts: tuple[Burst, ...]
    surge: int

    @property
    def size(self) -> int:
        return sum(burst.size for burst in self.bursts)

    def data(self) -> dict[str, Any]:
        groups = [
            {"enemy": kind, "count": size, "burst": size, "lane": lane}
            | {"after": after, "within": 0, "every": 0.4}
            for after, lane, kind, size in self.bursts
        ]
        return {"surge": self.surge, "groups": groups}


class Recipe:
    """A recipe holds what is drawn for one wave, whatever its strength will be."""

    def __init__(self, setting: Setting, number: int, rng: Rng) -> None:
        self.number, self._setting = number, setting
        known = [kind for kind, first in setting.first_waves.items() if first <= number]
        self._shares = {kind: _SHARES[kind] for kind in known}
        if known and number < WAVES - 1:  # One kind stands out, so that waves feel unlike.
            self._shares[rng.pick(known)] *= 2
        self._main_lane, self._more_crabs = rng.pick(setting.lanes), rng.below(2 + number // 3)
        self._seeds = {kind: fork(rng).state for kind in (CRAB, *known)}

    def wave(self, strength: int, crabs: int, least_size: int = 0) -> Wave:
        """More crabs make up the `least_size`."""
        counts = self._counts(strength)
        counts[CRAB] = max(crabs + self._more_crabs, least_size - sum(counts.values()))
        # The preview lists kinds in this order, which is then the same in every wave.
        bursts = [b for kind in self._seeds for b in sorted(self._bursts(kind, counts[kind]))]
        start = min(burst.after for burst in bursts)
        return Wave(
            tuple(burst._replace(after=burst.after - start) for burst in bursts),
            self._setting.surges[self.number - 1],
        )

    def _counts(self, strength: int) -> dict[str, int]:
        """Each critter goes to the kind that is farthest below its share, once all have one."""
        counts, first_waves = dict.fromkeys(self._shares, 0), self._setting.first_waves
        for _ in range(strength):
            kinds = [k for k in counts if first_waves[k] < self.number or counts[k] < _NEWCOMERS]
            if kinds:
                counts[min(kinds, key=lambda kind: 48 * counts[kind] // self._shares[kind])] += 1
        return counts

    def _bursts(self, kind: str, count: int) -> Iterator[Burst]:
        rng, (first, last) = Rng(self._seeds[kind]), _BURSTS[kind]
        usual, seconds = first + (last - first) * self.number // WAVES, _SECONDS[self.number - 1]
        if kind == SNAIL:  # Snails set out early, or the wave would end in a wait for them.
            seconds //= 2
        lanes = self._lanes(rng, kind)
        while count:
            size = min(count, between(rng, max(1, usual - 1), usual + 1))
            yield Burst(between(rng, 0, seconds), next(lanes), kind, size)
            count -= size

    def _lanes(self, rng: Rng, kind: str) -> Iterator[int]:
        """Each round leaves out two lanes, and in later waves it comes back to the main lane.

        So the same castles in every lane do not do: the player has to read who comes where.
        Only crabs take the creek, in one burst a wave, since only a trebuchet reaches it.
        """
        setting = self._setting
        if kind == CRAB and setting.creek is not None and self.number >= _FIRST_CREEK_WAVE:
            yield setting.creek
        while True:
            others = shuffled(rng, setting.lanes)[2:]
            yield from shuffled(rng, others + [self._main_lane] * (self.number // 4))
