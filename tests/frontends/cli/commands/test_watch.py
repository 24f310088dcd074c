"""`replay watch` with no file."""

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.run_store import Home
from td_rules import Level
from tests.frontends.textual_ui.test_launch import POLYHOLD
from tests.terminal import in_terminal


def play_a_wave(world):
    c = Controller(Setup(Level.bundled(world), home=Home.find()))
    c.start()
    c.press("space")
    c.mode.step(50)
    c.close()


def test_runs_are_listed_filtered_and_picked():
    for world in ("island", "seaside", "farm"):
        play_a_wave(world)
    with in_terminal([POLYHOLD, "replay", "watch"]) as terminal:
        terminal.expect("3 of 3 runs")
        terminal.type("S unfinished")
        terminal.type(" sea")
        terminal.expect("1 of 3 runs")
        terminal.type("\r")
        terminal.expect("Take over")
        assert "Flags 5" in terminal.text
        terminal.type("q")
        assert terminal.finish() == 0


def test_without_runs_or_a_terminal_it_says_what_to_do(polyhold):
    status, _, said = polyhold("replay watch")
    assert (status, "no runs yet" in said) == (2, True)
    play_a_wave("island")
    status, _, said = polyhold("replay watch")
    assert (status, "picking a run needs a terminal; name a FILE" in said) == (2, True)
    assert "need a FILE" in polyhold("replay watch --frames 3")[2]
