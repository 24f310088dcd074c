"""What the screen seems to promise is what happens."""

from pathlib import Path

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.modes.playing.hint_search import sentence_for
from frontends.common.plugin import advice
from frontends.common.storage.levels.level_names import choose_level
from td_rules import Level
from td_rules.bots.hint import Move
from tests.levels import island


def started(level, *keys):
    c = Controller(Setup(level))
    for key in ("enter", *keys):
        c.press(key)
    return c


@pytest.mark.parametrize("key", ["2", "space"])
def test_a_line_that_is_only_marked_out_is_never_dropped_unsaid(key):
    c = started(Level.bundled("farm"), "1", "enter", key)
    assert advice(c).text == "Fence: only marked out, not confirmed, so dropped."


def test_a_hungry_hive_is_told_of_before_the_first_wave_too():
    c = started(level := Level.bundled("farm", "lily-pond"))
    assert advice(c).text == level.hint
    c.command(next(move for move in c.mode.game.legal_commands() if move.verb == "build"))
    assert "hungry hive" in advice(c).text


def test_a_hint_promises_nothing_about_hidden_enemies():
    move = Move(commands=(), tiles=(), what="dig, build 1 punch", reason="stops the whole wave")
    assert sentence_for(move) == "Hint: dig, build 1 punch. It stops the whole wave."
    assert (
        sentence_for(move, 16)
        == "Hint: the marked move stops all in sight. But 16 hidden enemies may get in."
    )


def test_the_key_on_retry_wave_retries_it():
    c = started(island(lives=1), "space")
    for _ in range(60):
        c.advance(0.25)
    assert c.phase == "defeat"
    c.press("b")
    assert (c.phase, c.view.lives) == ("build", 1)


def test_a_friends_whole_line_names_the_level(generator):
    code = choose_level("island", Path("daily")).code
    level = choose_level(None, Path(f"Polyhold {code} ooxo 2/3 stars, 17 lives, no assists"))
    assert level.code == code


def test_no_preview_stands_in_for_a_castle_that_the_tide_took():
    c = started(Level.bundled("seaside", "bucket-bay"), "1")
    c.command({"do": "dig", "at": [8, 0], "to": [9, 3]})
    c.mode.cursor.go((7, 0))
    c.press("enter")
    c.press("enter")
    c.press("space")
    assert (c.cursor.chosen, c.view.piece_at((7, 0)).kind) == ("wall", "wall")
    c.mode.step(10_000)
    assert (c.cursor.chosen, c.view.piece_at((7, 0))) == (None, None)
