"""Makes a farm level and its proof from a seed.

A farm is kept only if it can be won on Hard, so that a seed gives one farm at all difficulties.
"""

from collections.abc import Generator

from td_rules import BadInput
from td_rules.plugin import Draft, Rng
from td_rules.worlds.farm.generator.v1 import reference
from td_rules.worlds.farm.generator.v1.chance import fork
from td_rules.worlds.farm.generator.v1.design import design
from td_rules.worlds.farm.generator.v1.maze import Maze
from td_rules.worlds.farm.generator.v1.sizing import Beginners
from td_rules.worlds.farm.generator.v1.trial import Trial, TrialRules, Work

# These are percentages of Normal's HP.
_STEADY = {"easy": 65, "normal": 100}
_HARD_FIRST_WAVE = 130
_HARD_LAST_WAVE = (160, 190, 220, 250)  # Hard goes as far up as the reference player can follow.

_LEAST_SHARE = 75  # No wave's HP is under this percentage of an earlier wave's.
_SIZED, _PLANNED, _HARD_PROVED = 600, 750, 875  # Each is the progress when that step is done.
_ATTEMPTS = 40

type _Progress[T] = Generator[int, None, T]


def generate(seed: int, difficulty: str) -> _Progress[Draft]:
    seeds = Rng(seed)
    for _ in range(_ATTEMPTS):
        if draft := (yield from _attempt(fork(seeds), difficulty)):
            return draft
    raise BadInput(f"no farm that can be won comes of the seed {seed}; try another")


def _attempt(rng: Rng, difficulty: str) -> _Progress[Draft | None]:
    if not (data := (yield from _telling(0, design(fork(rng))))):
        return None
    rules = TrialRules(data)
    if not (normal := (yield from _normal_hp(rules, fork(rng)))):
        return None
    maze = Maze(Trial(rules))
    yield from _telling(_SIZED, maze.plan(fork(rng)))
    hp = _ramped(normal, _HARD_LAST_WAVE[0])
    if not (win := (yield from _telling(_PLANNED, reference.win(rules, maze, hp)))):
        return None
    if difficulty in _STEADY:
        hp = [each * _STEADY[difficulty] // 100 for each in normal]
        if not (win := (yield from _telling(_HARD_PROVED, reference.win(rules, maze, hp)))):
            return None
    else:
        for harder in (_ramped(normal, percent) for percent in _HARD_LAST_WAVE[1:]):
            if not (won := (yield from _telling(_HARD_PROVED, reference.win(rules, maze, harder)))):
                break
            hp, win = harder, won
    data["swarm"]["hp_by_wave"] = hp
    # The proof earns three stars, so they can always be had.
    data["stars"] = {"two": win.eaten + rules.level.land.farmland**2 // 2, "three": win.eaten}
    return Draft(data, tuple((None, command) for command in win.commands))


def _normal_hp(rules: TrialRules, rng: Rng) -> _Progress[list[int] | None]:
    """Gives nothing if some wave is so awkward for beginners that its bugs would be feeble."""
    beginners, found = Beginners(rules, rng), list[int]()
    for wave in range(1, rules.wave_count + 1):
        done = _SIZED * wave // (rules.wave_count + 2)  # The climax takes about two waves' work.
        found.append((yield from _telling(done, beginners.size_wave(wave))))
        if 100 * found[-1] < _LEAST_SHARE * max(found):
            return None
    return found


def _ramped(normal: list[int], last: int) -> list[int]:
    """Hard grows harder as it goes, since the first coins buy the same for every player."""
    steps = len(normal) - 1
    return [
        hp * (_HARD_FIRST_WAVE * (steps - step) + last * step) // (100 * steps)
        for step, hp in enumerate(normal)
    ]


def _telling[T](done: int, work: Work[T]) -> _Progress[T]:
    """Does the work, and tells the progress whenever it pauses."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield done
