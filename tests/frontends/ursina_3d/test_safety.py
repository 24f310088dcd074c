"""Odd levels, a disk that cannot be written, and signals."""

import os
import signal
import subprocess
import sys

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.players.screen import virtual_display
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from td_rules import Level
from tests.frontends.odd_levels import SHOWN, odd_words, unannounced

pytestmark = needs_a_screen


def test_a_levels_words_are_shown_as_text():
    p = playing(odd_words(), start=False)
    assert SHOWN in p.text
    p.press("enter")
    assert SHOWN in p.text
    assert p.text.replace("\n", "").isprintable()


def test_a_wave_with_nothing_to_forecast():
    assert "Next: wave 1" in playing(unannounced()).text


def test_without_a_disk_one_notice_stays_until_the_wave_and_play_goes_on(home):
    home.write_text("a file where the folder should be")
    p = playing()
    p.press("1", "enter", "escape", "l")
    assert "Cannot save the run" in p.text
    p.press("space")
    p.wait(1.1)
    assert ("Cannot save" in p.text, p.state["tick"] > 20) == (False, True)


# The real command, which starts a wave by itself and gets the signal 39 ticks into it.
PROGRAM = """
import os, sys
from frontends.cli.main import main
from frontends.common.controller import Controller

def advance(c, seconds, real=Controller.advance):
    if c.phase == "start":
        c.start()
        c.command({"do": "start_wave"})
        c.mode.step(19)
    while c.mode.game.ticks < 39:
        real(c, 0.01)
    os.kill(os.getpid(), int(sys.argv[1]))

Controller.advance = advance
sys.exit(main(["play", "--ui", "3d"]))
"""


@pytest.mark.parametrize(
    ("way", "status", "tick"),
    [(signal.SIGKILL, -9, 20), (signal.SIGHUP, 0, 39), (signal.SIGINT, 0, 39)],
    ids=["kill", "hang-up", "ctrl+c"],
)
def test_a_signal_in_a_wave_saves_and_kill_9_loses_under_a_second(way, status, tick):
    environment = {**os.environ, "DISPLAY": virtual_display()}
    command = [sys.executable, "-c", PROGRAM, str(int(way))]
    assert subprocess.run(command, env=environment, timeout=120).returncode == status
    c = Controller(Setup(Level.bundled(), home=Home.find()))
    c.resume(c.menu().unfinished)
    c.close()
    assert (c.phase, c.mode.game.ticks, c.mode.notice) == ("wave", tick, None)
