"""Finds each wave's HP on Normal, by letting beginners play it."""

from collections.abc import Iterable
from math import isqrt

from td_rules.plugin import Rng
from td_rules.worlds.farm.generator.v1 import beginner
from td_rules.worlds.farm.generator.v1.trial import Trial, TrialRules, Work

_BEGINNERS = 8
_FIRST_HP = 8
_PROBES = 3
_CLIMAX_PROBES = 5


class Beginners:
    """A few beginners play side by side. On Normal, half of them are to win."""

    def __init__(self, rules: TrialRules, rng: Rng) -> None:
        self._rng, self._waves = rng, rules.wave_count
        self._beds = rules.level.land.farmland**2
        self._alive = [Trial(rules) for _ in range(_BEGINNERS)]
        self._hp = _FIRST_HP

    def size_wave(self, wave: int) -> Work[int]:
        """Lets them shop, finds the wave's HP on Normal, and plays it."""
        for trial in self._alive:
            yield from beginner.take_turn(trial, self._rng)
        if wave == self._waves:
            return (yield from self._climax_hp())
        hp = yield from self._usual_hp(wave)
        # One beginner may fall before the climax. If more do, the wave is eased.
        while len(alive := (yield from _survivors(self._alive, hp))) < _BEGINNERS - 1 and hp > 1:
            hp = _eased(hp)
        self._alive, self._hp = [after for _, after in alive], hp
        return hp

    def _usual_hp(self, wave: int) -> Work[int]:
        """Takes a rising share of what a middling beginner just holds.

        In the two waves before the climax, holding allows for a few crops eaten.
        """
        middling = sorted(self._alive, key=_strength)[len(self._alive) // 2]
        spare = self._beds * max(0, wave + 3 - self._waves) // 8
        share = 60 + 40 * wave // (self._waves - 1)
        low, high = self._hp, self._hp * 3 // 2
        for _ in range(_PROBES):
            hp = (low + high + 1) // 2
            if (yield from middling.after_wave(hp * 100 // share, spare)):
                low = hp
            else:
                high = hp - 1
            if low >= high:
                break
        return low

    def _climax_hp(self) -> Work[int]:
        """Halves the range of HP, playing only the beginners whose fate in it is open."""
        low, high = self._hp, 4 * self._hp
        doubtful, to_win = self._alive, _BEGINNERS // 2
        for _ in range(_CLIMAX_PROBES):
            hp = isqrt(low * high)
            winners = [before for before, _ in (yield from _survivors(doubtful, hp))]
            if len(winners) == to_win:
                return hp
            if len(winners) < to_win:
                high, to_win = hp, to_win - len(winners)
                doubtful = [trial for trial in doubtful if trial not in winners]
            else:
                low, doubtful = hp, winners
        return isqrt(low * high)


def _survivors(trials: Iterable[Trial], hp: int) -> Work[list[tuple[Trial, Trial]]]:
    """Gives each run that lives through the wave, before it and after it."""
    found = []
    for trial in trials:
        if after := (yield from trial.after_wave(hp)):
            found.append((trial, after))
    return found


def _strength(trial: Trial) -> int:
    """Fewer crops eaten come first, and then more coins put into guns."""
    return sum(gun.spent for gun in trial.farm.of_kind("sprayer", "hive")) - 25 * trial.eaten


def _eased(hp: int) -> int:
    return max(1, hp * 9 // 10)
