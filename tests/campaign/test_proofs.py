"""Every level can be won at every difficulty. `./run campaign prove` mends a proof that fails."""

import pytest

from td_rules import Level
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.file.records import Expect
from tests.campaign.__main__ import WORLDS
from tests.campaign.proofs import path_of, proven_stars

LEVELS = [level for world in WORLDS for level in Level.campaign(world) if level.data["format"] == 2]


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_a_proof_names_its_level_and_wins_it(level, difficulty):
    level = level.at(difficulty)
    replay = read_replay(path_of(level).read_bytes(), path_of(level).name)
    assert replay.typed
    assert replay.header.level.data == level.data
    [expected] = replay.assertions[len(replay.orders)]
    assert isinstance(expected, Expect) and expected.values["phase"] == "victory"
    assert verify(replay).fault is None


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_the_proof_on_easy_earns_three_stars(level):
    assert proven_stars(level.at("easy")) == 3
