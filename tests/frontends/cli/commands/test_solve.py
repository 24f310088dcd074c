import json
from multiprocessing import active_children
from pathlib import Path

import pytest

from tests.levels import group, island_data, to_toml


@pytest.fixture
def levels(polyhold):
    easy = island_data(waves=2, gold=40, walker={"hp": 20})
    walled = island_data(gold=40, lives=1, walker={"hp": 20}, boss={"hp": 300_000})
    walled["waves"] = [*walled["waves"], {"groups": [group("boss")]}, *walled["waves"]]
    Path("easy.toml").write_text(to_toml(easy))
    Path("walled.toml").write_text(to_toml(walled))
    Path("long.toml").write_text(to_toml(island_data(group(count=60, every=3600), lives=99)))


def test_a_win_is_shown_wave_by_wave_and_recorded(polyhold, levels):
    status, out, err = polyhold("level solve easy.toml --seed 3 --record won.jsonl")
    assert (status, err) == (0, "")
    assert "   1  build 1 arrow\n   2  -\n" in out
    assert "How close each wave was" in out
    assert "Test on Normal, seed 3: won, with 0 lives lost, for 3 stars" in out
    status, out, _ = polyhold("replay verify won.jsonl")
    assert (status, "victory with 20 lives" in out) == (0, True)
    assert not active_children()


def test_a_margin_is_the_way_that_the_farthest_enemy_had_left(polyhold, levels):
    """The arrow that reaches most stands on (2, 0), and its fourth shot falls in tick 36."""
    result = json.loads(polyhold("level solve easy.toml --json")[1])
    assert (result["won"], result["wave"]) == (True, 2)
    first = {"wave": 1, "margin": 82, "lives_lost": 0, "lives": 20, "bought": "build 1 arrow"}
    assert result["waves"][0] == first


def test_it_gives_the_run_that_sim_gives_in_one_process(polyhold):
    assert polyhold("level solve spring-tide --record solved.jsonl")[0] == 0
    assert polyhold("sim --level spring-tide --bot planner --record runs")[0] == 0
    assert Path("solved.jsonl").read_bytes() == Path("runs/seaside-planner-1.jsonl").read_bytes()


def test_without_a_win_it_stops_and_says_how_far_it_got(polyhold, levels):
    status, out, _ = polyhold("level solve walled.toml --seconds 1.5 --record best.jsonl")
    assert status == 1
    assert "not proven" in out
    assert "The best run fell in wave 2 of 3." in out
    assert "defeat in wave 2" in polyhold("replay verify best.jsonl")[1]


def test_it_stops_even_in_the_middle_of_its_first_run(polyhold, levels):
    status, out, _ = polyhold("level solve long.toml --seconds 0.1 --json")
    assert (status, json.loads(out)) == (1, {"won": False, "stars": 0, "wave": 1, "waves": []})
    assert not active_children()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("nowhere.toml", "cannot read nowhere.toml"),
        ("easy.toml --seconds 0", "--seconds must be more than 0"),
        ("easy.toml --seconds nan", "--seconds must be more than 0"),
        ("easy.toml --record good.jsonl", "good.jsonl is there already"),
        ("easy.toml --record good.jsonl/run.jsonl", "cannot write good.jsonl"),
    ],
)
def test_bad_input_is_named(polyhold, levels, line, complaint):
    status, _, err = polyhold(f"level solve {line}")
    assert (status, complaint in err) == (2, True)
