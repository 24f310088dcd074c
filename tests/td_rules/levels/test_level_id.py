from dataclasses import replace

import pytest

from td_rules import Level
from td_rules.levels.level import read_level
from td_rules.levels.level_id import LevelId

SKYHEART, CARAVAN, *_ = Level.all_bundled("island")
EDITED = read_level({**CARAVAN.data, "refund": 1}, "edited")


@pytest.mark.parametrize(
    ("key", "name"),
    [("island", "Skyheart"), ("island-caravan", "Caravan"), ("farm-thorn-walk", "Thorn Walk")],
)
def test_a_released_key_finds_its_level(key, name):
    found = LevelId.from_key(key)
    assert (found.level.name, found.source, found.difficulty) == (name, "bundled", "normal")
    assert (found.key, LevelId.of(found.level)) == (key, found)


@pytest.mark.parametrize("key", ["", "moon", "island-5e0091eb", "island-", "farm-caravan"])
def test_any_other_key_finds_nothing(key):
    assert LevelId.from_key(key) is None


def test_each_difficulty_has_a_key_of_its_own():
    hard = replace(LevelId.of(CARAVAN), difficulty="hard")
    assert (hard.key, LevelId.from_key(hard.key)) == ("island-caravan+hard", hard)


def test_a_users_level_carries_its_data():
    found = LevelId.of(EDITED)
    assert (found.world, found.source, found.level) == ("island", "user", EDITED)
    assert LevelId.of_run(found.key, EDITED) == found


def test_a_run_on_a_level_that_was_rebalanced_keeps_its_key_and_its_own_data():
    found = LevelId.of_run("island-caravan", EDITED)
    assert (found.key, found.level) == ("island-caravan", EDITED)


@pytest.mark.parametrize("key", [None, "my-best", "farm"])
def test_a_run_whose_name_says_nothing_true_goes_by_its_data(key):
    assert LevelId.of_run(key, SKYHEART).key == "island"
