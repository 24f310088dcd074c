import pickle

import pytest

from td_rules import BadInput, Game, Level
from td_rules.levels.level import read_level
from td_rules.levels.level_id import LevelId
from tests.levels import group, island_data, of, run, to_toml

WORLDS = ("island", "seaside", "farm")


def level_with(*groups, **keys):
    return read_level(island_data(*groups) | keys, "test")


def test_a_levels_own_factors_scale_hp_count_and_pace():
    level = level_with(group(count=3, every=2, after=1), hard={"hp": 1.5, "count": 1.5, "pace": 2})
    game = Game(level.at("hard"))
    [arrival] = game.view().forecast[0]
    assert (arrival.count, arrival.hp) == (5, 150)
    assert of(run(game), "spawn", "tick") == [11, 31, 51, 71, 91]


def test_an_enemy_that_comes_alone_stays_alone():
    level = level_with(easy={"count": 0.1}, hard={"count": 10})
    assert [Game(level.at(d)).view().forecast[0][0].count for d in ("easy", "hard")] == [1, 1]


def test_a_level_at_the_limits_still_has_all_three():
    level = level_with(group(count=10_000, every=0, after=3600, hp_scale=10_000))
    level = read_level({**level.data, "hard": {"count": 2, "pace": 0.5, "hp": 2}}, "test")
    assert level.at("hard").data["waves"] == level.data["waves"]


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_only_the_enemies_change(world, difficulty):
    for level in (*Level.all_bundled(world), *Level.released(world)):
        other = level.at(difficulty)
        changed = {key for key in other.data if other.data[key] != level.data.get(key)}
        assert changed == {"waves", "difficulty"}
        assert other.at("normal") is level


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"hard": {"hp": 0}}, "`hard.hp` must be from 0.1 to 10"),
        ({"easy": {"gold": 2}}, "unknown key `gold` in easy"),
        ({"difficulty": "brutal"}, "names the unknown `brutal`"),
        ({"stars": {"two": 3}}, "`stars` needs `format = 2`"),
        ({"format": 2, "stars": {"two": 3, "three": 4}}, "`stars.three` must be at most 3"),
        ({"format": 2, "season": "wintre"}, "did you mean `winter`"),
        ({"format": 3}, "needs a newer Polyhold"),
    ],
)
def test_a_mistake_is_named(keys, said):
    with pytest.raises(BadInput, match=said):
        level_with(**keys)


@pytest.mark.parametrize(
    "arguments",
    [("island", "nowhere"), ("island", None, "brutal"), ("island", 5), ("island", None, 5)],
)
def test_a_bad_name_is_bad_input(arguments):
    with pytest.raises(BadInput):
        Level.bundled(*arguments)


def test_a_level_that_was_saved_at_a_difficulty_is_not_scaled_again():
    saved = Level.parse(to_toml(Level.bundled("island", "Caravan", "Hard").data))
    assert (saved.difficulties, LevelId.of(saved).key) == (("hard",), "island-caravan+hard")
    with pytest.raises(BadInput, match="was made for `hard`"):
        saved.at("easy")


def test_the_id_outlasts_a_pickle_and_a_stored_run():
    hard = level_with().at("hard")
    key = LevelId.of(hard).key
    assert key == f"{LevelId.of(hard.at('normal')).key}+hard"
    assert LevelId.of(pickle.loads(pickle.dumps(hard))).key == key
    assert LevelId.of_run(key, read_level(hard.data, "replay")).key == key


@pytest.mark.parametrize("world", WORLDS)
def test_an_unedited_export_of_a_released_level_keeps_its_key(world):
    for released in Level.released(world):
        export = Level.parse(released.file.read_bytes())
        assert export.data["format"] == 1
        assert LevelId.of(export).key == LevelId.of(Level.bundled(world, released.name)).key
