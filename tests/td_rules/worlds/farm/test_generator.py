"""Generated farms. `./run generated farm` measures many more seeds than these."""

import os
import subprocess
import sys
from functools import cache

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
from td_rules.worlds.farm.generator.v1 import design
from td_rules.worlds.farm.generator.v1.landscapes import LANDSCAPES
from td_rules.worlds.farm.generator.v1.names import HINTS
from tests.fuzz import FROZEN
from tests.generated.__main__ import layout_of

PINNED = sorted((FROZEN / "generated").glob("farm-*.jsonl"))
SEED = 1


@cache
def made(difficulty):
    return generate(Code("farm", 1, difficulty, SEED))


def result_of(work):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


@cache
def designs():
    """These have no HP yet, so that many can be looked at without playing them."""
    head = {"format": 2, "world": "farm"}
    return [read_level(head | result_of(design.design(Rng(n))), "test") for n in range(60)]


def kinds_by_wave(level):
    return [{bugs.kind for bugs in wave} for wave in Game(level).view().forecast]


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
    idle = Game(made(difficulty).level, PLAY_SEED)
    play_out(idle, find_bot(idle.level.world, "idle", 1))
    assert idle.phase == "defeat"


def test_the_difficulties_are_one_farm_with_tougher_bugs_in_every_wave():
    easy, normal, hard = levels = [made(difficulty).level.data for difficulty in DIFFICULTIES]
    differing = {key for key in normal if not easy[key] == normal[key] == hard[key]}
    assert differing <= {"code", "difficulty", "swarm", "stars"}
    by_wave = list(zip(*(data["swarm"]["hp_by_wave"] for data in levels), strict=True))
    assert len(by_wave) == len(normal["waves"])
    assert all(least < middle < most for least, middle, most in by_wave)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_last_wave_has_the_most_hp(difficulty):
    forecast = Game(made(difficulty).level).view().forecast
    *earlier, last = (sum(bugs.count * bugs.hp for bugs in wave) for wave in forecast)
    assert last > max(earlier) > 3 * earlier[0]


def test_no_two_farms_have_one_layout_and_all_landscapes_come():
    assert len({layout_of(level) for level in designs()}) == len(designs())
    assert {level.hint for level in designs()} == {HINTS[name] for name in LANDSCAPES}


def test_no_farm_is_larger_than_the_campaigns_or_sells_everything():
    main = Level.bundled("farm")
    board = Game(main).view().board
    for level in designs():
        own = Game(level).view().board
        assert own.width <= board.width and own.height <= board.height
        assert level.data["pieces"].keys() < main.data["pieces"].keys()


def test_a_wave_brings_one_new_kind_or_one_new_burrow_at_most():
    for level in designs():
        waves, places = kinds_by_wave(level), level.data["swarm"]["places"]
        assert 10 <= len(waves) <= 15
        assert (waves[0], places[0]) == ({"ant"}, 1)
        for number in range(1, len(waves)):
            new_kinds = waves[number].difference(*waves[:number])
            assert len(new_kinds) + places[number] - places[number - 1] <= 1
        assert waves[-1] == level.data["bugs"].keys()
        assert places[-1] == sum(map(str.isdigit, level.data["map"]))


def test_cobblestone_is_on_sale_before_any_bug_breaks_a_wall():
    for level in designs():
        early = kinds_by_wave(level)[: level.data["pieces"]["cobblestone"]["opens"] - 1]
        assert not any("wood_damage" in level.data["bugs"][k] for wave in early for k in wave)


def test_one_farms_winning_commands_do_not_win_another():
    other = generate(Code("farm", 1, "normal", SEED + 1))
    game, refused = record_again(other.proof, made("normal").level)
    assert refused and game.phase == "defeat"
