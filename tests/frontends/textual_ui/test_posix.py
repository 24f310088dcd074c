"""A real terminal may send anything, stall, go away, or be wanted back by its shell."""

import os
import signal
import sys
import termios

import pytest

from frontends.common.storage.run_store import Home
from tests.frontends.textual_ui.test_launch import POLYHOLD, into_a_wave, saved
from tests.terminal import PATIENCE, in_terminal

# On the key Y this game tells the test its tick, and then writes until its event loop is blocked.
FLOODING = """
import sys, pathlib
from frontends.cli.main import main
from frontends.textual_ui import posix_signals
from frontends.textual_ui.app import PolyholdApp

on_event = PolyholdApp.on_event

async def flood_on_y(app, event):
    if getattr(event, "key", "") == "y":
        pathlib.Path(sys.argv[1]).write_text(str(app.defense.get_state()["tick"]))
        while True:
            app.bell()
    await on_event(app, event)

PolyholdApp.on_event, posix_signals.GRACE_SECONDS = flood_on_y, 0.2
sys.exit(main([]))
"""


@pytest.mark.parametrize("end", ["hang-up", "end of input", "SIGTERM"])
def test_a_game_whose_output_is_stalled_saves_its_last_tick_and_ends(end, tmp_path):
    os.mkfifo(note := tmp_path / "tick")
    command = [sys.executable, "-c", FLOODING, note]
    with in_terminal(command, controlling=end == "hang-up") as terminal:
        terminal.expect("Stop 10 waves")
        terminal.type("\r1\r ")
        terminal.expect("left")
        terminal.stall()
        terminal.type("y")
        tick = int(note.read_text())
        terminal.process.terminate() if end == "SIGTERM" else os.close(terminal.master)
        assert terminal.process.wait(PATIENCE) == 0
        assert end != "SIGTERM" or termios.tcgetattr(terminal.master)[3] & termios.ECHO
    assert (saved().tick, len(saved().pieces)) == (tick, 1)
    assert Home.find().unfinished(None) is not None


def test_bytes_and_codes_that_mean_nothing_are_ignored_and_russian_ctrl_c_quits():
    with in_terminal([POLYHOLD]) as terminal:
        terminal.expect("Stop 10 waves")
        terminal.type(b"\xe9\r\xff\xc3")
        terminal.expect("Wave 1 / 10")
        terminal.type("\x1b[9999999;5uф")
        terminal.expect("No action is on `ф`")
        terminal.type("\x1b[1089;5u")
        assert terminal.finish() == 0
        assert b"Traceback" not in terminal.raw


def test_a_crash_in_the_input_thread_is_status_3():
    program = (
        "import sys; from frontends.cli.main import main;"
        "from frontends.textual_ui.posix_driver import PosixDriver;"
        "PosixDriver.process_message = lambda *_: 1 / 0; sys.exit(main())"
    )
    with in_terminal([sys.executable, "-c", program]) as terminal:
        terminal.expect("Stop 10 waves")
        terminal.type("x")
        assert terminal.finish() == 3


def test_ctrl_z_gives_the_shell_back_and_fg_shows_the_game_paused(monkeypatch):
    monkeypatch.setenv("PS1", "ready> ")
    with in_terminal(["sh", "-i"], controlling=True) as terminal:
        # The inner shell stands for a launcher, such as `uv run`, which must stop too.
        terminal.type(f"sh -c '{POLYHOLD}; echo status $?'\n")
        into_a_wave(terminal)
        job = os.tcgetpgrp(terminal.master)
        try:
            terminal.type("\x1a")
            terminal.expect("ready> ")
            assert terminal.raw.rfind(b"\x1b[?1049l") > terminal.raw.rfind(b"\x1b[?1049h")
            terminal.clear()
            terminal.type("fg\n")
            terminal.expect("PAUSED")
            terminal.expect("Quit")
            terminal.type("q")
            terminal.expect("status 0")
        except AssertionError:
            os.killpg(job, signal.SIGKILL)
            raise
    assert saved().tick > 0
