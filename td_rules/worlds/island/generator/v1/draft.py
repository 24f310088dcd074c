"""Makes a whole level from a seed. Difficulty changes only HP, and perhaps the boss's speed."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

from td_rules import BadInput
from td_rules.plugin import MILLI, Draft, Rng
from td_rules.worlds.island.generator.v1 import names
from td_rules.worlds.island.generator.v1.enemies import ARMOUR, FROSTPROOF, Kind
from td_rules.worlds.island.generator.v1.island_map import SCENERIES, lay_map
from td_rules.worlds.island.generator.v1.player import Work
from td_rules.worlds.island.generator.v1.reference import plan_purchases
from td_rules.worlds.island.generator.v1.shapes import SHAPES
from td_rules.worlds.island.generator.v1.sizing import Sizer, Unwinnable, boss_wave, enemies_of
from td_rules.worlds.island.generator.v1.towers import (
    GOLD,
    LIVES,
    REFUND,
    TOWERS_BY_TRAIT,
    towers_data,
)
from td_rules.worlds.island.generator.v1.waves import choose_traits, choose_waves

_ATTEMPTS = 20
_PROGRESS_BY_WAVE = (60, 100, 150, 220, 310, 410, 520, 640, 780, 920)  # Later waves take longer.
_BOSS_NOTES = {
    "": "slow, alone and very tough; it costs 10 lives",
    ARMOUR: "huge, and armoured too; it costs 10 lives",
    FROSTPROOF: "no frost slows it; it costs 10 lives",
}


def generate(seed: int, difficulty: str) -> Generator[int, None, Draft]:
    attempts = Rng(seed)
    for _ in range(_ATTEMPTS):
        with suppress(Unwinnable):
            return (yield from _draft(Rng(attempts.below(2**64)), difficulty))
    raise BadInput(f"the seed {seed} gives no island that can be won; try another")


def _draft(rng: Rng, difficulty: str) -> Generator[int, None, Draft]:
    shape, scenery, traits = rng.pick(SHAPES)(rng), rng.pick(SCENERIES), choose_traits(rng)
    season, light = names.choose_ambience(rng)
    name = names.level_name(shape, scenery, traits[0], season, light, rng)
    towers, waves, boss = TOWERS_BY_TRAIT[traits[0]], choose_waves(traits, rng), _boss(traits, rng)
    island = yield from _reporting(0, lay_map(shape, scenery, rng))
    base: dict[str, Any] = {
        "name": name,
        "hint": names.hint(traits),
        "first_steps": True,
        "season": season,
        "light": light,
        "refund": REFUND / MILLI,
        "map": "".join(f"{row}\n" for row in island.rows),
        "start": {"gold": GOLD, "lives": LIVES},
        "towers": towers_data(towers),
    }
    plans = yield from _reporting(30, plan_purchases(island, towers, waves, boss))
    sizer, sized = Sizer(base, island, difficulty, rng), []
    for index, wave in enumerate(waves):
        work = sizer.size_wave(index, wave, plans[index])
        sized.append(wave.data((yield from _reporting(_PROGRESS_BY_WAVE[index], work))))
    boss = yield from _reporting(_PROGRESS_BY_WAVE[-1], sizer.size_boss(boss, plans[-1]))
    enemies = enemies_of(waves) | {"boss": boss.data()}
    return Draft(base | {"enemies": enemies, "waves": [*sized, boss_wave()]}, tuple(sizer.proof))


def _boss(traits: list[str], rng: Rng) -> Kind:
    """It may have a trait that the level has shown. Its HP and speed are settled last."""
    trait = rng.pick([t for t in (traits[0], *traits) if t in _BOSS_NOTES] + [""])
    return Kind(
        *(1, 400, 250, 10, "boss", _BOSS_NOTES[trait]),
        trait=trait,
        armour=4 if trait == ARMOUR else 0,
        name=names.boss_name(trait, rng),
    )


def _reporting[T](progress: int, work: Work[T]) -> Generator[int, None, T]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress
