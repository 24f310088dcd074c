import json

import pytest

import frontends.common
import td_rules
from frontends.common import Defense
from frontends.common.storage.files import load_replay
from td_rules import BadInput, Game, Level
from td_rules.replay.checking.verify import verify
from tests.levels import group, island_data, to_toml


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(to_toml(island_data(group(count=2), waves=2)))
    return path


@pytest.fixture
def defense(level):
    defense = Defense.headless(level=level)
    defense.start_game()
    return defense


def test_the_public_names():
    assert frontends.common.__all__ == ["Defense"]
    assert td_rules.__all__ == ["BadInput", "Game", "Level", "Offer", "Preview", "Refusal", "View"]


def test_it_begins_on_the_first_screen_where_nothing_can_be_done():
    defense = Defense.headless()
    assert defense.ready is True
    assert isinstance(defense.game, Game)
    assert defense.get_state() == {
        "phase": "start",
        "gold": 100,
        "lives": 20,
        "wave": 1,
        "waves": 10,
        "speed": 1,
        "paused": False,
        "tick": 0,
        "meters": {"gold": 100, "lives": 20},
    }
    assert defense.start_wave() == {"ok": False, "reason": "The run has not started."}
    assert defense.step(5) == []


def test_tiles_towers_and_enemies(defense):
    assert defense.get_board()[2][4:9] == ["pad", "grass", "tree", "rock", "water"]
    assert defense.place_tower("arrow", 23) == {"ok": True, "id": 1}
    assert defense.upgrade_tower(1) == {"ok": True, "id": 1}
    assert {"id": 23, "x": 1, "y": 2, "terrain": "pad", "tower": 1} in defense.get_tiles()
    assert len(defense.get_tiles()) == 18
    tower = {"id": 1, "type": "arrow", "tier": 1, "damage": 11, "range": 3, "spent": 101}
    assert defense.get_towers() == [tower | {"x": 1, "y": 2, "dealt": 0, "kills": 0}]
    defense.start_wave()
    defense.step(10)
    enemy = {"id": 2, "type": "walker", "hp": 89, "max_hp": 100, "progress": 0.05}
    assert defense.get_enemies() == [enemy | {"slowed": False, "x": 0.5, "y": 1}]
    assert defense.sell_tower(1) == {"ok": True, "id": 1}
    assert defense.get_state()["gold"] == 974
    assert [defense.get_wave_preview(n) for n in (0, 2, 3)] == [{}, {"walker": 2}, {}]


def test_step_reports_each_event_once_and_stops_for_a_pause_and_at_the_end_of_the_wave(defense):
    defense.place_tower("frost", 0)
    defense.start_wave()
    defense.set_paused(True)
    assert [event["type"] for event in defense.step(50)] == ["built", "spend", "wave_start"]
    defense.set_paused(False)
    assert defense.step(1)[0] == {"type": "spawn", "tick": 1, "enemy": 2, "kind": "walker"}
    events = defense.step(10**9)
    assert json.loads(json.dumps(events)) == events
    assert events[-1]["type"] == "wave_end"
    assert (defense.get_state()["phase"], defense.get_state()["wave"]) == ("build", 2)


def test_preview_gives_the_price_and_routes_and_changes_nothing(defense):
    answer = defense.preview({"do": "build", "kind": "cannon", "at": [0, 0]})
    assert answer == {"ok": True, "price": 80, "routes": [[[x, 1] for x in range(11)]]}
    assert defense.get_towers() == []


def test_bad_arguments_are_refused_with_a_reason(defense):
    before = defense.game.snapshot()
    for result in (
        defense.place_tower("laser", 0),
        defense.place_tower("arrow", -1),
        defense.place_tower("arrow", None),
        defense.place_tower(None, 0),
        defense.upgrade_tower(9),
        defense.sell_tower("x"),
        defense.set_speed(3),
        defense.command({"do": "fly"}),
        defense.preview([]),
    ):
        assert result["ok"] is False
        assert len(result["reason"]) > 10
    assert defense.game.snapshot() == before


@pytest.mark.parametrize("arguments", [{"world": "moon"}, {"seed": -1}, {"level": "nowhere.toml"}])
def test_a_bad_set_up_raises(arguments):
    with pytest.raises(BadInput):
        Defense.headless(**arguments)


def test_it_stores_only_its_recording_which_is_complete_after_each_call(level, tmp_path, home):
    path = tmp_path / "run.jsonl"
    defense = Defense.headless(level=level, record=path)
    for call in (
        defense.start_game,
        defense.start_wave,
        lambda: defense.step(7),
        lambda: defense.place_tower("arrow", 0),
        lambda: defense.step(999),
    ):
        call()
        verdict = verify(load_replay(path))
        assert (verdict.fault, verdict.game.view()) == (None, defense.game.view())
    assert not home.exists()


def test_a_recording_is_never_overwritten(tmp_path):
    path = tmp_path / "run.jsonl"
    (tmp_path / "run-3.jsonl").write_text("mine")
    defense = Defense.headless(record=path)
    for _ in range(3):
        defense.start_game()
    assert sorted(p.stem for p in tmp_path.iterdir()) == ["run", "run-2", "run-3", "run-4"]
    assert (tmp_path / "run-3.jsonl").read_text() == "mine"
    with pytest.raises(BadInput, match="exists already"):
        Defense.headless(record=path)


class Whole:
    """This stands in for one of NumPy's integers."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_a_whole_number_of_another_library_will_do():
    defense = Defense.headless(seed=Whole(4))
    defense.start_game()
    assert defense.command({"do": "build", "kind": "arrow", "at": [Whole(3), Whole(2)]})["ok"]
    defense.start_wave()
    defense.step(Whole(20))
    assert (defense.game.seed, defense.get_state()["tick"]) == (4, 20)


@pytest.mark.parametrize("ticks", ["20", None, 2.5, [1]])
def test_ticks_that_are_no_whole_number_are_bad_input(ticks):
    with pytest.raises(BadInput, match="`ticks` must be a whole number"):
        Defense.headless().step(ticks)


@pytest.mark.parametrize("name", ["world", "seed", "level", "record", "difficulty"])
@pytest.mark.parametrize("value", [5.5, b"island", ["island"], "a\0b"])
def test_any_bad_argument_is_bad_input(name, value):
    with pytest.raises(BadInput):
        Defense.headless(**{name: value})


def test_a_level_may_be_given_as_a_level_or_by_its_slug():
    caravan = Level.bundled("island", "caravan")
    for level in (caravan, "caravan"):
        assert Defense.headless(level=level, difficulty="hard").game.level is caravan.at("hard")
    with pytest.raises(BadInput, match="Caravan is a level of the island, not the farm"):
        Defense.headless("farm", level=caravan)
