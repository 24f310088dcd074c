"""Makes a level wave by wave. The beginners size each, and the reference player must hold it."""

from collections.abc import Generator, Iterator

from td_rules import BadInput
from td_rules.plugin import MILLI, Draft, Rng
from td_rules.worlds.seaside.generator.v1 import reference
from td_rules.worlds.seaside.generator.v1.draws import fork
from td_rules.worlds.seaside.generator.v1.setting import WAVES, Setting, draw_setting
from td_rules.worlds.seaside.generator.v1.sizing import (
    TARGETS,
    Beginner,
    Sized,
    Target,
    play,
    size_wave,
)
from td_rules.worlds.seaside.generator.v1.trial import Orders, Trial, WaveRules, Work
from td_rules.worlds.seaside.generator.v1.waves import Recipe, Wave
from td_rules.worlds.seaside.state import SeasideState

_BEACHES = 8


def draft(seed: int, difficulty: str) -> Generator[int, None, Draft]:
    """A beach that the reference player cannot hold is given up for the seed's next one."""
    rng = Rng(seed)
    for _ in range(_BEACHES):
        if made := (yield from _on_a_new_beach(rng, TARGETS[difficulty])):
            return made
    raise BadInput(f"the seaside's seed {seed} gives no level that can be won; try another")


def _on_a_new_beach(rng: Rng, target: Target) -> Generator[int, None, Draft | None]:
    setting = draw_setting(fork(rng))
    recipes = [Recipe(setting, number, fork(rng)) for number in range(1, WAVES + 1)]
    beginners = tuple(Beginner(None, fork(rng).state) for _ in range(target.beginners))
    sized, state = Sized(0, Wave((), 0), beginners), None
    waves = []
    proof: Orders = []
    for recipe in recipes:
        work = _next_wave(setting, target, recipe, sized, state)
        # Later waves are more work, so progress grows with the square of their number.
        found = yield from _reporting(work, MILLI * (recipe.number - 1) ** 2 // WAVES**2)
        if found is None:
            return None
        sized, held = found
        state = held.state
        waves.append(sized.wave.data())
        proof += held.orders
    return Draft({**setting.data, "waves": waves}, tuple(proof))


def _reporting[T](work: Work[T], progress: int) -> Generator[int, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress


def _next_wave(
    setting: Setting, target: Target, recipe: Recipe, last: Sized, state: SeasideState | None
) -> Work[tuple[Sized, Trial] | None]:
    sized = yield from size_wave(setting, target, recipe, last)
    if held := (yield from reference.hold(WaveRules(setting, sized.wave), state)):
        return sized, held
    for strength, wave in _easier(recipe, sized):
        rules = WaveRules(setting, wave)
        if held := (yield from reference.hold(rules, state)):
            return Sized(strength, wave, (yield from play(rules, last.beginners))), held
    return None


def _easier(recipe: Recipe, sized: Sized) -> Iterator[tuple[int, Wave]]:
    """Each keeps the wave's size, with more of its critters turned into crabs."""
    strength = sized.strength
    while strength:
        strength = strength * 4 // 5
        yield strength, recipe.wave(strength, 1, sized.wave.size)
