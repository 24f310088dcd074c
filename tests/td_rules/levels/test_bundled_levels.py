"""The levels beside each world's main one. `tests/campaign/` shows that each can be won."""

import subprocess
import sys

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.level import read_level
from td_rules.levels.level_id import LevelId

WORLDS = ("island", "seaside", "farm")
EXTRAS = [level for world in WORLDS for level in Level.released(world)[1:]]


@pytest.mark.parametrize("bot", ["idle", "good"])
@pytest.mark.parametrize("level", EXTRAS, ids=lambda level: level.file_stem)
def test_neither_idling_nor_the_play_that_wins_the_main_level_wins_another(level, bot):
    game = Game(level)
    play_out(game, find_bot(level.world, bot, 1))
    assert game.phase == "defeat"


def test_the_keys_of_players_records_never_change():
    assert [
        LevelId.of(level).key for world in WORLDS for level in Level.all_bundled(world)[:3]
    ] == [
        *("island", "island-caravan", "island-stalking-horse"),
        *("seaside", "seaside-spring-tide", "seaside-ghost-sands"),
        *("farm", "farm-thorn-walk", "farm-locust-year"),
    ]


def test_an_exact_copy_shares_a_levels_key_and_an_edited_one_does_not():
    level = EXTRAS[0]
    assert LevelId.of(read_level(level.data, "copy")).key == LevelId.of(level).key
    assert (
        LevelId.of(read_level({**level.data, "refund": 1}, "edited")).key != LevelId.of(level).key
    )


def test_the_main_level_and_its_key_need_no_other_level_to_be_read():
    program = """
import tomllib
from td_rules.levels.level_id import LevelId
from td_rules import Level
loads = tomllib.loads
tomllib.loads = lambda text: print("read") or loads(text)
print(LevelId.of(Level.bundled()).key)
print(Level.bundled() is Level.bundled())
"""
    out = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert out.split() == ["read", "island", "True"]
