"""A player's folder as version 0.1.0 wrote it, and samples of the formats that came after it."""

import json
import shutil
from datetime import date

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules import Game, Level
from td_rules.levels.ambience import Ambience
from td_rules.levels.star_limits import StarLimits
from td_rules.replay.checking.verify import verify
from tests.fuzz import FROZEN


@pytest.fixture
def released_home(home):
    shutil.copytree(FROZEN / "home1", home)
    return Home(home)


def test_best_waves_stay_and_wins_become_stars(released_home, home):
    expected = {
        "island": (10, 3),
        "island-caravan": (5, 3),
        "seaside": (10, 3),
        "seaside-spring-tide": (2, 0),
        "farm": (2, 0),
        "farm-thorn-walk": (6, 1),
    }
    for written_format in (1, 2):
        assert json.loads((home / "profile.json").read_text())["format"] == written_format
        found, trouble = released_home.profile.all_best()
        assert ({key: (found[key].wave, found[key].stars) for key in expected}, trouble) == (
            expected,
            "",
        )
        assert found["island"].unaided_stars == 3
        released_home.profile.improve("island+hard", Best(1))


@pytest.mark.parametrize(
    ("world", "number", "lives", "tick", "purse"),
    [
        ("island", 0, 20, 305, {"gold": 25}),
        ("seaside", 1, 3, 367, {"sand": 30, "shells": 6}),
        ("farm", 0, 16, 296, {"coins": 10}),
    ],
)
def test_an_unfinished_run_is_offered_and_resumes_on_its_own_level(
    released_home, world, number, lives, tick, purse
):
    c = Controller(Setup(Level.bundled(world), home=released_home))
    c.go_on_from_last_time(world, None)
    assert c.mode.game.level is Level.all_bundled(world)[number]
    c.press("enter")
    assert (c.view.wave, c.view.lives, c.view.tick, c.view.meters) == (2, lives, tick, purse)
    assert (c.mode.game.level.data, c.mode.notice) == (Level.released(world)[number].data, None)
    for key in ("ctrl+r", "enter"):
        c.press(key)
    assert c.mode.game.level is Level.all_bundled(world)[number]
    c.close()


def test_a_profile_of_format_2():
    profile = Home(FROZEN / "format2").profile
    assert profile.best("island+hard") == (Best(10, 3, ("hint",), stars=1), "")
    assert profile.best("farm-v1-20261226+easy")[0] == Best(12, 7, ("solution",), "", 2, 0, True)
    assert profile.streak(date(2026, 12, 27)) == 2


def test_typed_replays_of_format_2():
    replay = load_replay(FROZEN / "format2/asserting.jsonl")
    level = replay.header.level
    assert (level.star_limits, level.ambience) == (StarLimits(3, 1), Ambience("winter", "night"))
    assert Game(level).view().forecast[0][0].hp == 200
    assert (verify(replay).ok, sum(map(len, replay.assertions.values()))) == (True, 3)
    named = load_replay(FROZEN / "format2/named.jsonl").header.level
    assert named is Level.bundled("seaside", "spring-tide", "easy")
