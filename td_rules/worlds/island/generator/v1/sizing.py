"""Sizes each wave in turn, against a few beginners and the reference player who all play along.

HP goes up in steps of 5%. Normal is the highest step that leaves half of the beginners enough
lives. Easy is some steps below it, and Hard some above, as far as the reference player holds.
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from td_rules.plugin import Rng
from td_rules.worlds.island.generator.v1.beginner import answers_to, beginners_purchases
from td_rules.worlds.island.generator.v1.enemies import KINDS, Kind, family
from td_rules.worlds.island.generator.v1.island_map import IslandMap
from td_rules.worlds.island.generator.v1.player import (
    Order,
    Outcome,
    Purchase,
    Work,
    play_wave,
    rules_for,
)
from td_rules.worlds.island.generator.v1.towers import ANSWERS, GOLD, LIVES
from td_rules.worlds.island.generator.v1.waves import Wave
from td_rules.worlds.island.rules import IslandRules
from td_rules.worlds.island.state import GOLD as CURRENCY
from td_rules.worlds.island.state import IslandState

# These are percentages.
_SCALES: tuple[int, ...] = tuple(10 * 105**step // 100**step for step in range(112))
_BEGINNERS, _ENOUGH = 7, 4
# After each wave, enough beginners must have so many lives.
_LIVES_BY_WAVE = (20, 20, 20, 19, 18, 17, 15, 13, 10)
# A wave is then made so many steps gentler, so that a level opens gently.
_RELIEF_BY_WAVE = (5, 4, 3, 2, 1, 1, 0, 0, 0)
_EASY_STEPS, _HARD_STEPS_BY_WAVE = 5, (4, 5, 5, 6, 7, 8, 8, 8, 8)
_LEAST_MARGIN = 2  # On Normal, the reference player could hold so many steps more.
_USUAL_HP_BY_WAVE = (330, 600, 800, 1300, 2000, 2800, 4000, 5500, 8000)  # Searches begin here.

_BOSS_SPEEDS = (500, 460, 420, 380, 340, 310, 280)
_SLOWEST_BOSS = 220  # It is slower than those only if the reference player needs the time.
_TRIAL_SPEED, _TRIAL_HP = 800, 1_000_000
_BOSS_PERCENT = {"easy": 75, "normal": 100, "hard": 145}


class Unwinnable(Exception):
    """The reference player cannot hold a wave however weak it is."""


class Sizer:
    def __init__(self, base: dict[str, Any], island: IslandMap, difficulty: str, rng: Rng) -> None:
        """`base` is the level's data, but for its enemies and waves."""
        self.proof: list[Order] = []
        self._base, self._pads, self._difficulty, self._rng = base, island.pads, difficulty, rng
        self._reference = IslandState(purse={CURRENCY: GOLD}, lives=LIVES)
        self._beginners = [self._reference] * _BEGINNERS
        self._heaviest_normal = self._heaviest = 0  # No wave so far has more HP.

    def size_wave(self, index: int, wave: Wave, plan: Sequence[Purchase]) -> Work[int]:
        """Returns the wave's scale, and takes every player past it."""
        trials = _Trials(self._base, wave, self._beginners, self._shop(answers_to(wave)))
        usual = sum(wave.total_hp(scale) < _USUAL_HP_BY_WAVE[index] for scale in _SCALES)
        lives = sorted((state.lives for state in self._beginners), reverse=True)
        least = min(_LIVES_BY_WAVE[index], lives[_ENOUGH - 1])
        fair = yield from _highest(lambda step: trials.enough_keep(least, step), usual)
        fair = max(0, fair - _RELIEF_BY_WAVE[index])
        runs: dict[int, Outcome] = {}

        def holds(step: int) -> Work[bool]:
            if step not in runs:
                runs[step] = yield from play_wave(trials.rules(step), self._reference, plan, LIVES)
            return runs[step].state.lives == LIVES

        most = min(len(_SCALES) - 1, fair + _HARD_STEPS_BY_WAVE[index])
        hard = yield from _highest(holds, most, most)
        normal = max(0, min(fair, hard - _LEAST_MARGIN))
        step = {"easy": normal - _EASY_STEPS, "normal": normal, "hard": hard}[self._difficulty]
        # A weaker wave is very seldom harder, but it can be: the towers choose other targets.
        while step >= 0 and not (yield from holds(step)):
            step -= 1
        if step < 0:
            raise Unwinnable
        self._reference = runs[step].state
        self.proof += runs[step].orders
        self._beginners = yield from trials.survivors(normal)
        self._heaviest_normal = max(self._heaviest_normal, wave.total_hp(_SCALES[normal]))
        self._heaviest = max(self._heaviest, wave.total_hp(_SCALES[step]))
        return _SCALES[step]

    def size_boss(self, boss: Kind, plan: Sequence[Purchase]) -> Work[Kind]:
        """The boss is slowed until half of the beginners can take off more HP than any wave has."""
        trial = self._boss_rules(replace(boss, hp=_TRIAL_HP, speed=_TRIAL_SPEED))
        shopping = self._shop([ANSWERS[boss.trait]] if boss.trait else [])
        damages = []
        for state, purchases in zip(self._beginners, shopping, strict=True):
            damages.append((yield from _damage_done(trial, state, purchases)))
        best = yield from _damage_done(trial, self._reference, plan)
        fair = min(sorted(damages)[len(damages) // 2], best * 85 // 100)
        outweighing = (s for s in _BOSS_SPEEDS if _at(s, fair) > self._heaviest_normal)
        speed = next(outweighing, _BOSS_SPEEDS[-1])
        least, most = self._heaviest * 105 // 100, best * 96 // 100
        hp = max(least, _at(speed, fair) * _BOSS_PERCENT[self._difficulty] // 100)
        while _at(speed, most) < least and speed > _SLOWEST_BOSS:
            speed -= 10
        hp = min(hp, _at(speed, most))
        while (hp := hp // 50 * 50) > 0:
            boss = replace(boss, hp=hp, speed=speed)
            outcome = yield from play_wave(self._boss_rules(boss), self._reference, plan)
            if outcome.state.lives == LIVES:
                self.proof += outcome.orders
                return boss
            hp = hp * 96 // 100
        raise Unwinnable

    def _shop(self, answers: Sequence[str]) -> list[list[Purchase]]:
        return [beginners_purchases(s, self._pads, answers, self._rng) for s in self._beginners]

    def _boss_rules(self, boss: Kind) -> IslandRules:
        return rules_for({**self._base, "enemies": {"boss": boss.data()}, "waves": [boss_wave()]})


def boss_wave() -> dict[str, Any]:
    return {"groups": [{"enemy": "boss", "count": 1, "every": 1, "after": 0, "hp_scale": 1}]}


def enemies_of(waves: Sequence[Wave]) -> dict[str, Any]:
    groups = (group for wave in waves for group in wave.groups)
    return {kind: KINDS[kind].data() for group in groups for kind, _ in family(group.kind)}


def _at(speed: int, trial_damage: int) -> int:
    """A slower boss is under fire for longer, in proportion."""
    return trial_damage * _TRIAL_SPEED // speed


def _damage_done(rules: IslandRules, before: IslandState, plan: Sequence[Purchase]) -> Work[int]:
    after = (yield from play_wave(rules, before, plan)).state
    return sum(t.dealt for t in after.towers.values()) - sum(
        t.dealt for t in before.towers.values()
    )


def _highest(
    passes: Callable[[int], Work[bool]], guess: int, most: int = len(_SCALES) - 1
) -> Work[int]:
    """Finds the highest step that passes, or -1. It strides out from the guess, and then halves."""
    low, high, step, stride = -1, most + 1, min(guess, most), 4
    while high - low > 1:
        if (yield from passes(step)):
            low, step = step, step + stride
        else:
            high, step = step, step - stride
        stride *= 2
        if not low < step < high:
            step = (low + high) // 2
    return low


class _Trials:
    """The beginners try one wave at many steps. Nothing is played whose result can be foreseen."""

    def __init__(
        self,
        base: dict[str, Any],
        wave: Wave,
        beginners: Sequence[IslandState],
        purchases: Sequence[Sequence[Purchase]],
    ) -> None:
        self._data, self._wave = {**base, "enemies": enemies_of([wave])}, wave
        self._beginners = list(zip(beginners, purchases, strict=True))
        self._rules: dict[int, IslandRules] = {}
        self._kept: list[dict[int, IslandState]] = [{} for _ in beginners]  # These are by step.
        self._failed_from = [len(_SCALES)] * len(beginners)

    def rules(self, step: int) -> IslandRules:
        if step not in self._rules:
            self._rules[step] = rules_for({**self._data, "waves": [self._wave.data(_SCALES[step])]})
        return self._rules[step]

    def enough_keep(self, lives: int, step: int) -> Work[bool]:
        """Says whether enough beginners end the wave with so many lives."""
        kept, untried = 0, []
        for n, (state, _) in enumerate(self._beginners):
            if any(higher >= step for higher in self._kept[n]):
                kept += 1
            elif state.lives >= lives and step < self._failed_from[n]:
                untried.append(n)
        while kept < _ENOUGH <= kept + len(untried):
            n = untried.pop()
            outcome = yield from play_wave(self.rules(step), *self._beginners[n], lives)
            if outcome.state.lives >= lives:
                self._kept[n][step] = outcome.state
                kept += 1
            else:
                self._failed_from[n] = step
        return kept >= _ENOUGH

    def survivors(self, step: int) -> Work[list[IslandState]]:
        states = []
        for kept, beginner in zip(self._kept, self._beginners, strict=True):
            state = kept.get(step) or (yield from play_wave(self.rules(step), *beginner)).state
            if state.lives:
                states.append(state)
        if len(states) < _ENOUGH:
            raise Unwinnable
        return states
