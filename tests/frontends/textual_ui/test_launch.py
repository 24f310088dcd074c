"""The installed command, in a real pseudo-terminal and on the real clock."""

import os
import re
import signal
import sys
import termios
from pathlib import Path
from types import SimpleNamespace

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present
from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home, StoredRun
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.launch import adapt_environment, check_terminal
from frontends.textual_ui.painter import Painter
from td_rules import BadInput, Level
from td_rules.replay.checking.verify import verify
from tests.corpus import cut, store
from tests.terminal import PATIENCE, in_terminal

POLYHOLD = Path(sys.executable).with_name("polyhold")
LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def into_a_wave(terminal):
    terminal.expect("Stop 10 waves")
    terminal.type("\r1\r ++")
    terminal.expect("Runner down")


def saved():
    (path,) = Home.find().paths()
    verdict = verify(load_replay(path))
    assert verdict.fault is None
    return verdict.game.view()


@pytest.mark.parametrize("way", ["q", "\x03", signal.SIGTERM, signal.SIGHUP], ids=repr)
def test_every_way_out_saves_the_run_and_restores_the_terminal(way):
    with in_terminal([POLYHOLD]) as terminal:
        into_a_wave(terminal)
        terminal.type(way) if isinstance(way, str) else terminal.process.send_signal(way)
        assert terminal.finish() == 0
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
        last_words = terminal.raw.rpartition(LEAVE_ALTERNATE_SCREEN)[2]
        assert re.fullmatch(rb"(\x1b\[[?<0-9]*\w)*polyhold: the run is saved as \S+\s*", last_words)
    assert saved().meters["gold"] >= 65


def test_closing_the_window_saves_the_run():
    with in_terminal([POLYHOLD]) as terminal:
        into_a_wave(terminal)
        os.close(terminal.master)
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(PATIENCE) == 0
    assert saved().meters["gold"] >= 65


def test_a_killed_game_resumes_and_can_be_recorded_to_a_file(tmp_path):
    with in_terminal([POLYHOLD]) as terminal:
        into_a_wave(terminal)
    before = saved()
    copy = tmp_path / "copy.jsonl"
    with in_terminal([POLYHOLD, "play", "--resume", "--ascii", "--record", copy]) as terminal:
        terminal.expect("PAUSED")
        terminal.type("q")
        assert terminal.finish() == 0
        assert terminal.raw.isascii()
    assert before.tick > 0
    assert saved() == before == verify(load_replay(copy)).game.view()


def test_kill_9_in_a_wave_loses_a_second_at_most():
    with in_terminal([POLYHOLD, "play", "--debug"]) as terminal:
        terminal.expect("Stop 10 waves")
        terminal.type("\r ")
        terminal.expect("spawn enemy=3")
        seen = int(re.search(r"tick (\d+)", terminal.text)[1])
    assert saved().tick > seen - 20 > 0


def test_no_color_sends_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with in_terminal([POLYHOLD]) as terminal:
        into_a_wave(terminal)
        assert not re.search(rb"\x1b\[(\d+;)*[34][0-8][;m]", terminal.raw)


def test_an_empty_no_color_and_a_known_terminal_give_full_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "alacritty")
    monkeypatch.delenv("COLORTERM")
    with in_terminal([POLYHOLD]) as terminal:
        terminal.expect("Stop 10 waves")
        assert b"48;2;" in terminal.raw


@pytest.mark.parametrize(
    ("terms", "colorterm"),
    [
        (
            "alacritty foot foot-extra xterm-ghostty xterm-kitty xterm-direct tmux-direct",
            "truecolor",
        ),
        ("xterm xterm-256color tmux-256color linux vt100", None),
    ],
)
def test_which_terminals_have_full_colour_without_saying_so(terms, colorterm):
    for term in terms.split():
        adapt_environment(environment := {"TERM": term})
        assert (term, environment.get("COLORTERM")) == (term, colorterm)


@pytest.mark.parametrize(("system", "screen"), [("win32", "stdout"), ("linux", "stderr")])
def test_the_game_is_refused_if_the_stream_that_it_draws_on_is_redirected(
    system, screen, monkeypatch
):
    def check(redirected):
        streams = {
            name: SimpleNamespace(isatty=lambda name=name: name != redirected)
            for name in ("stdin", "stdout", "stderr")
        }
        monkeypatch.setattr(
            "frontends.textual_ui.launch.sys", SimpleNamespace(platform=system, **streams)
        )
        check_terminal()

    check("stderr" if screen == "stdout" else "stdout")
    with pytest.raises(BadInput, match="redirected"):
        check(screen)


def test_a_crash_exits_with_3_and_keeps_the_run():
    program = (
        "import sys; from frontends.cli.main import main; from td_rules import Game;"
        "Game.tick = lambda self: 1 / 0; sys.exit(main())"
    )
    with in_terminal([sys.executable, "-c", program]) as terminal:
        terminal.expect("Stop 10 waves")
        terminal.type("\r1\r ")
        assert terminal.finish() == 3
    assert len(saved().pieces) == 1


def test_the_terminal_ends_up_with_what_was_painted_although_only_changes_are_written(home):
    store(cut("island/flawless", 3), home)
    with in_terminal([POLYHOLD, "play", "--resume"]) as terminal:
        terminal.expect("Wave 3 / 10")
        terminal.type("?? ++++")
        terminal.expect("Wave 4 / 10")
        controller = Controller(Setup(Level.bundled()))
        controller.resume(StoredRun.load(Home.find().paths()[0]))
        # The log's two rows start empty in a resumed run, and the speed at 1x.
        rows = Painter(ColourMode()).paint(present(controller), 80, 24).rows[1:20]
        terminal.expect("\n".join("".join(glyph[0] for glyph in row) for row in rows))
