"""Generated beaches. `./run generated seaside` measures many more seeds than these."""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise

import pytest

from td_rules import BadInput, Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.code import PLAY_SEED, Code
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.levels.level import read_level
from td_rules.plugin import Rng
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import read_replay
from td_rules.replay.generation import generate
from td_rules.replay.results.stars import rate
from td_rules.worlds.seaside.generator.v1 import reference
from td_rules.worlds.seaside.generator.v1.names import HINTS
from td_rules.worlds.seaside.generator.v1.setting import WAVES, draw_setting
from td_rules.worlds.seaside.generator.v1.tables import ANSWERS
from td_rules.worlds.seaside.generator.v1.waves import Recipe
from tests.fuzz import FROZEN
from tests.generated.__main__ import layout_of

PINNED = sorted((FROZEN / "generated").glob("seaside-*.jsonl"))
SEED = 3
each_difficulty = pytest.mark.parametrize("difficulty", DIFFICULTIES)


@cache
def made(difficulty):
    return generate(Code("seaside", 1, difficulty, SEED))


@cache
def unsized():
    """Their waves have a fixed strength, so that many can be looked at without playing them."""
    levels = []
    for seed in range(60):
        setting = draw_setting(rng := Rng(seed))
        waves = [Recipe(setting, n, rng).wave(4 * n, 3 * n).data() for n in range(1, WAVES + 1)]
        data = {"format": 2, "world": "seaside", **setting.data, "waves": waves}
        levels.append(read_level(data, "test"))
    return levels


def sizes(level):
    return [sum(each.count for each in wave) for wave in Game(level).view().forecast]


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


@each_difficulty
def test_the_proof_earns_three_stars_and_idling_loses(difficulty):
    game, refused = record_again(made(difficulty).proof)
    assert (game.phase, rate(game).stars, list(refused)) == ("victory", 3, [])
    idle = Game(made(difficulty).level, PLAY_SEED)
    play_out(idle, find_bot(idle.level.world, "idle", 1))
    assert idle.phase == "defeat"


@each_difficulty
def test_ten_waves_grow_and_the_last_is_larger_by_a_quarter(difficulty):
    counts = sizes(made(difficulty).level)
    assert len(counts) == 10
    assert all(earlier < later for earlier, later in pairwise(counts))
    assert 4 * counts[-1] >= 5 * counts[-2]


def test_the_difficulties_are_one_beach_with_ever_more_critters():
    levels = [made(difficulty).level for difficulty in DIFFICULTIES]
    easy, normal, hard = (level.data for level in levels)
    differing = {key for key in normal if not easy[key] == normal[key] == hard[key]}
    assert differing == {"code", "difficulty", "waves"}
    least, middle, most = (sum(sizes(level)) for level in levels)
    assert least < middle < most


def test_beaches_differ_in_shape_yields_tides_and_shop():
    levels = unsized()
    assert len({layout_of(level) for level in levels}) == len(levels)
    assert {level.hint for level in levels} == set(HINTS.values())
    assert len({tuple(level.data["beach"]["yields"]) for level in levels}) > 5
    assert {level.data["beach"]["least_tide"] for level in levels} == {3, 4, 5, 6}
    assert len({tuple(level.data["castles"]) for level in levels}) > 10


def test_no_beach_is_larger_than_the_main_level_which_fits_a_small_terminal():
    most = Game(Level.bundled("seaside")).view().board
    for board in (Game(level).view().board for level in unsized()):
        assert board.width <= most.width and board.height <= most.height


def test_critters_come_in_one_at_a_time_and_few_and_each_has_its_answer_on_sale():
    for level in unsized():
        met = {"crab"}
        for number, wave in enumerate(Game(level).view().forecast, 1):
            new = [each.count for each in wave if each.kind not in met]
            assert len(new) <= (number > 1) and sum(new) <= 3
            met |= {each.kind for each in wave}
        assert met == level.data["critters"].keys()
        assert {ANSWERS[kind] for kind in met} <= level.data["castles"].keys()


def test_only_crabs_take_a_lane_with_no_sand_and_only_once_a_trebuchet_can_be_had():
    creeks = [level.data for level in unsized() if level.hint == HINTS["creek"]]
    assert creeks
    for data in creeks:
        [bare] = [y for y, lane in enumerate(data["beach"]["map"].split()) if "," not in lane]
        waves = [[g["enemy"] for g in w["groups"] if g["lane"] == bare] for w in data["waves"]]
        assert waves == [[]] * 3 + [["crab"]] * 7
        assert "trebuchet" in data["castles"]


def failing_hold(monkeypatch, times):
    real, failures = reference.hold, iter(range(times))

    def hold(wave, before):
        return (yield from real(wave, before)) if next(failures, None) is None else None

    monkeypatch.setattr(reference, "hold", hold)


def test_a_beach_that_cannot_be_held_is_given_up_for_another(monkeypatch):
    usual = made("easy").level
    failing_hold(monkeypatch, times=1)
    assert layout_of(generate(usual.code).level) != layout_of(usual)


def test_the_search_for_a_beach_ends_with_a_clear_error(monkeypatch):
    failing_hold(monkeypatch, times=1000)
    with pytest.raises(BadInput, match="seed 3 gives no level that can be won"):
        generate(Code("seaside", 1, "easy", SEED))
