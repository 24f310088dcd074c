"""Makes a farm level and its proof from a seed."""

from collections.abc import Generator

from td_rules import BadInput
from td_rules.plugin import MILLI, Draft, Rng
from td_rules.worlds.farm.generator.v1.chance import fork
from td_rules.worlds.farm.generator.v1.design import design
from td_rules.worlds.farm.generator.v1.maze import Maze
from td_rules.worlds.farm.generator.v1.sizing import Beginners, Prover
from td_rules.worlds.farm.generator.v1.trial import Trial, TrialRules, Work

_HP_PERCENT = {"easy": 65, "normal": 100, "hard": 150}
_ATTEMPTS = 20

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
    maze = Maze(Trial(rules))
    yield from _telling(0, maze.plan(fork(rng)))
    beginners, prover = Beginners(rules, fork(rng)), Prover(rules, maze)
    for wave in range(1, rules.wave_count + 1):
        done = MILLI * wave // (rules.wave_count + 2)  # The climax takes about two waves' work.
        normal = yield from _telling(done, beginners.size_wave(wave))
        hp = max(1, normal * _HP_PERCENT[difficulty] // 100)
        if not (yield from _telling(done, prover.play_wave(hp))):
            return None
    data["swarm"]["hp_by_wave"] = prover.hp_by_wave
    # The proof earns three stars, so they can always be had.
    eaten, beds = prover.trial.eaten, rules.level.land.farmland**2
    data["stars"] = {"two": eaten + beds // 2, "three": eaten}
    return Draft(data, tuple((None, command) for command in prover.trial.commands))


def _telling[T](done: int, work: Work[T]) -> _Progress[T]:
    """Does the work, and tells the progress whenever it pauses."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield done
