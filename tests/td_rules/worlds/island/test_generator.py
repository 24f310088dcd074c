"""Generated islands. `./run generated island` measures many more seeds than these."""

import os
import subprocess
import sys
from functools import cache
from itertools import product

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.code import PLAY_SEED, Code
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.levels.level import read_level
from td_rules.plugin import Rng
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import read_replay
from td_rules.replay.generation import generate
from td_rules.replay.results.stars import rate
from td_rules.worlds.island.bots.strategies import Good
from td_rules.worlds.island.generator.v1 import names
from td_rules.worlds.island.generator.v1.enemies import COMMON, ELITE, TRAITS
from td_rules.worlds.island.generator.v1.island_map import SCENERIES, lay_map
from td_rules.worlds.island.generator.v1.shapes import SHAPES
from td_rules.worlds.island.generator.v1.waves import choose_traits, choose_waves
from tests.fuzz import FROZEN
from tests.generated.__main__ import layout_of

PINNED = sorted((FROZEN / "generated").glob("island-*.jsonl"))
SEED = 3


@cache
def made(difficulty):
    return generate(Code("island", 1, difficulty, SEED))


def ending(difficulty, bot):
    game = Game(made(difficulty).level, PLAY_SEED)
    play_out(game, bot)
    return game.phase


def hp_by_wave(difficulty):
    forecast = Game(made(difficulty).level).view().forecast
    return [sum(arrival.count * arrival.hp for arrival in wave) for wave in forecast]


def result_of(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


@cache
def maps():
    """These have no waves, so that many can be looked at without playing them."""
    rngs = map(Rng, range(len(SHAPES) * len(SCENERIES)))
    pairs = zip(product(SHAPES, SCENERIES), rngs, strict=True)
    return [result_of(lay_map(shape(rng), scenery, rng)) for (shape, scenery), rng in pairs]


def test_each_difficulty_has_a_pinned_level():
    levels = [read_replay(path.read_bytes(), path.name).header.level for path in PINNED]
    assert sorted(level.difficulty for level in levels) == sorted(DIFFICULTIES)


@pytest.mark.parametrize("hash_seed", range(len(PINNED)))
def test_a_pinned_code_gives_the_same_level_and_proof_under_any_hash_seed(hash_seed):
    program = (
        "import sys; from td_rules.levels.code import Code;"
        "from td_rules.replay.generation import generate;"
        "sys.stdout.buffer.write(generate(Code.parse(sys.argv[1])).content())"
    )
    path, variables = PINNED[hash_seed], os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    content = subprocess.check_output([sys.executable, "-c", program, path.stem], env=variables)
    assert content == path.read_bytes()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_proof_earns_three_stars_and_idling_loses(difficulty):
    game, refused = record_again(made(difficulty).proof)
    assert (game.phase, rate(game).stars, list(refused)) == ("victory", 3, [])
    assert ending(difficulty, find_bot(game.level.world, "idle", 1)) == "defeat"


def test_the_difficulties_are_one_island_with_tougher_enemies_in_every_wave():
    easy, normal, hard = (made(difficulty).level.data for difficulty in DIFFICULTIES)
    differing = {key for key in normal if not easy[key] == normal[key] == hard[key]}
    assert differing == {"code", "difficulty", "enemies", "waves"}
    by_wave = zip(*map(hp_by_wave, DIFFICULTIES), strict=True)
    assert all(least < middle < most for least, middle, most in by_wave)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_it_keeps_the_islands_shape_and_the_boss_outweighs_any_wave(difficulty):
    level = made(difficulty).level
    *waves, [boss] = Game(level).view().forecast
    assert level.rules.goal == "Stop 10 waves. Don't lose 20 lives."
    assert list(level.data["towers"]) == ["arrow", "cannon", "frost"]
    for tower in level.data["towers"].values():
        base, second, third = (tier["cost"] for tier in tower["tiers"])
        assert base < second < third
    assert level.data["start"]["gold"] // level.data["towers"]["arrow"]["tiers"][0]["cost"] == 2
    assert {arrival.lives for wave in waves for arrival in wave} == {1, 3}
    assert (boss.boss, boss.count, boss.lives) == (True, 1, 10)
    assert boss.hp > max(hp_by_wave(difficulty)[:-1])


def test_a_mix_of_towers_wins_where_upgraded_arrows_alone_do_not():
    assert ending("normal", Good()) == "victory"
    assert ending("normal", Good(recipe="arrow arrow" + " +arrow +arrow arrow" * 12)) == "defeat"


def test_each_map_is_a_valid_one_of_its_own_that_fits_80_by_24():
    data = Level.bundled("island").data
    levels = [read_level(data | {"map": "\n".join(each.rows)}, "test") for each in maps()]
    assert len(set(map(layout_of, levels))) == len(levels)
    for board in (Game(level).view().board for level in levels):
        assert board.width <= 16 and board.height <= 9
        assert len(board.stops) >= 14


def test_some_pads_have_half_as_much_path_again_near_them_as_others():
    for each in maps():
        near = [
            sum((x - px) ** 2 + (y - py) ** 2 <= 2.5**2 for x, y in each.path)
            for px, py in each.pads
        ]
        assert max(near) >= 1.5 * min(near) > 0


def test_no_tree_or_rock_stands_in_front_of_a_pad_the_portal_or_the_heart():
    for each in maps():
        for behind, in_front in zip(each.rows, each.rows[1:], strict=False):
            assert not any(a in "oPH" and b in "T^" for a, b in zip(behind, in_front, strict=True))


def test_traits_come_one_at_a_time_and_as_the_hint_says():
    special, leads = {*COMMON.values(), *ELITE.values()}, set()
    for rng in map(Rng, range(200)):
        traits = choose_traits(rng)
        waves = [{group.kind for group in wave.groups} for wave in choose_waves(traits, rng)]
        new = [kinds.difference(*waves[:n]) & special for n, kinds in enumerate(waves)]
        assert new[:3] == [set(), set(), {COMMON[traits[0]]}]
        assert max(map(len, new)) == 1 and not new[-1]
        assert set().union(*waves) >= {"runner", "soldier", "brute", *map(COMMON.get, traits)}
        assert len(names.hint(traits)) <= 78
        leads.add(traits[0])
    assert leads == set(TRAITS)
