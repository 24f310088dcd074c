"""Sizes each wave by what it does to a group of beginners, who play the level as it is made."""

from msgspec import Struct

from td_rules.plugin import Rng
from td_rules.worlds.seaside.generator.v1 import beginner
from td_rules.worlds.seaside.generator.v1.setting import WAVES, Setting
from td_rules.worlds.seaside.generator.v1.tables import FLAGS, SAND_CRAB
from td_rules.worlds.seaside.generator.v1.trial import Trial, WaveRules, Work
from td_rules.worlds.seaside.generator.v1.waves import Recipe, Wave
from td_rules.worlds.seaside.state import SeasideState


class Target(Struct, frozen=True):
    beginners: int
    crabs: tuple[int, ...]  # Each wave has at least this many.
    strengths: tuple[int, ...]  # These suit an average beach, and are where each search starts.
    # After each wave but the last, the beginners should have lost this percentage of their flags.
    losses: tuple[tuple[int, int], ...]
    defeats: tuple[int, int]  # After the last, this percentage of them should have lost.


TARGETS = {
    "easy": Target(
        beginners=6,
        crabs=(4, 5, 7, 8, 10, 11, 13, 15, 17, 22),
        strengths=(0, 2, 2, 4, 5, 7, 10, 13, 16, 22),
        losses=((0, 7), (0, 7), (0, 7), (0, 7), (0, 7), (0, 7), (0, 10), (0, 14), (0, 17)),
        defeats=(0, 0),
    ),
    "normal": Target(
        beginners=12,
        crabs=(5, 7, 9, 11, 13, 15, 18, 21, 24, 30),
        strengths=(0, 2, 4, 6, 10, 14, 20, 27, 35, 50),
        losses=((0, 9), (0, 9), (0, 9), (0, 9), (0, 10), (0, 14), (1, 20), (7, 27), (15, 37)),
        defeats=(41, 59),
    ),
    "hard": Target(
        beginners=12,
        crabs=(6, 9, 12, 15, 18, 21, 24, 28, 32, 40),
        strengths=(0, 3, 6, 10, 16, 23, 32, 43, 55, 75),
        losses=((0, 9), (0, 12), (0, 17), (0, 25), (0, 40), (5, 67), (24, 90), (50, 99), (80, 100)),
        defeats=(100, 100),
    ),
}
_TRIES, _LAST_TRIES = 3, 5


class Beginner(Struct, frozen=True):
    state: SeasideState | None  # It has none before the first wave.
    seed: int

    @property
    def flags(self) -> int:
        return self.state.lives if self.state else FLAGS


class Sized(Struct, frozen=True):
    strength: int
    wave: Wave
    beginners: tuple[Beginner, ...]  # This is how they stand after the wave.


def size_wave(setting: Setting, target: Target, recipe: Recipe, last: Sized) -> Work[Sized]:
    """Searches near the last wave's strength, and gives the try that is nearest to the target."""
    number = recipe.number
    low, high = target.defeats if number == WAVES else target.losses[number - 1]
    weakest, strength, strongest = _bounds(setting, target, number, last.strength)
    tries: list[tuple[int, Sized]] = []
    for _ in range(_LAST_TRIES if number == WAVES else _TRIES):
        wave = recipe.wave(strength, target.crabs[number - 1], _least_size(number, last.wave))
        after = yield from play(WaveRules(setting, wave), last.beginners)
        harm = _defeats(after) if number == WAVES else _losses(after)
        tries.append((max(low - harm, harm - high, 0), Sized(strength, wave, after)))
        if harm > high:
            strongest = strength - 1
        elif harm < low:
            weakest = strength + 1
        if low <= harm <= high or weakest > strongest:
            break
        strength = (weakest + strongest) // 2
    return min(reversed(tries), key=lambda each: each[0])[1]


def _bounds(setting: Setting, target: Target, number: int, last: int) -> tuple[int, int, int]:
    """Gives the least, the likeliest and the greatest strength of a wave."""
    kinds = sum(first <= number for first in setting.first_waves.values())
    usual, usual_before = target.strengths[number - 1], target.strengths[max(0, number - 2)]
    if not kinds:
        return 0, 0, 0
    if SAND_CRAB not in setting.first_waves:  # A beginner then mans fewer lanes, and saves more.
        usual, usual_before = usual * 3 // 2, usual_before * 3 // 2
    likeliest = (usual * last // usual_before * 2 + usual) // 3 if usual_before else usual
    weakest = max(kinds, usual * 2 // 5, last * (8 if number == WAVES else 5) // 6)
    likeliest = max(likeliest, weakest)
    return weakest, likeliest, likeliest * 3 // 2


def _least_size(number: int, last: Wave) -> int:
    """Each wave is larger than the one before it by a tenth, and the last by a quarter."""
    return (last.size * 5 + 3) // 4 if number == WAVES else last.size * 11 // 10 + 1


def play(wave: WaveRules, beginners: tuple[Beginner, ...]) -> Work[tuple[Beginner, ...]]:
    after = [each for each in beginners if not each.flags]
    for each in (each for each in beginners if each.flags):
        trial, rng = Trial(wave, each.state), Rng(each.seed)
        beginner.prepare(trial, rng)
        yield from trial.run()
        after.append(Beginner(trial.state, rng.state))
    return tuple(after)


def _losses(beginners: tuple[Beginner, ...]) -> int:
    return 100 * sum(FLAGS - each.flags for each in beginners) // (FLAGS * len(beginners))


def _defeats(beginners: tuple[Beginner, ...]) -> int:
    return 100 * sum(not each.flags for each in beginners) // len(beginners)
