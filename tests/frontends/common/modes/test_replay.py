"""Playing a recording back, and the system's wish for less motion."""

import re
import sys

import pytest

from frontends.cli.main import main
from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.plugin import advice
from frontends.common.storage.files import load_replay
from frontends.common.storage.system_motion import prefers_reduced_motion
from frontends.textual_ui.app import PolyholdApp
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from tests.corpus import CORPUS, cut

WIN = str(CORPUS / "island/win.jsonl")
TYPED = """{"format": 1, "world": "island"}
{"do": "build", "kind": "arrow", "at": [0, 0]}
{"do": "start_wave"}
{"after": 7, "do": "build", "kind": "arrow", "at": [3, 2]}
"""


def watching(replay, at=0):
    controller = Controller(Setup(replay.header.level, replay.header.seed))
    controller.watch(replay, at=at)
    return controller


def watch_to_the_end(replay):
    spectator = watching(replay)
    spectator.mode.pace.speed = 16
    for _ in range(2000):
        spectator.advance(0.21)
    assert spectator.mode.player.ended(spectator.mode.game)
    return spectator


@pytest.mark.parametrize("name", ["island/win", "island/targeting", "seaside/defeat"])
def test_watching_gives_the_recorded_run_and_stores_nothing(name, home):
    replay = load_replay(CORPUS / f"{name}.jsonl")
    assert watch_to_the_end(replay).view == verify(replay).game.view()
    assert not home.exists()


def test_a_recording_that_stops_in_a_wave_is_not_played_on():
    game = cut("island/win", 2, 60)
    spectator = watch_to_the_end(read_replay(game.content()))
    assert (spectator.view, advice(spectator).text) == (game.view(), "The recording ends.")


def test_a_typed_file_plays_its_wave_out_and_a_refused_command_is_named():
    spectator = watch_to_the_end(read_replay(TYPED))
    assert (spectator.view.wave, len(spectator.view.pieces)) == (2, 1)
    assert watching(read_replay(TYPED)).mode.notice.text.startswith("Line 2 is now refused: ")


def test_seeking_agrees_with_playing_and_restart_goes_back_to_the_start():
    spectator = watching(load_replay(CORPUS / "island/win.jsonl"), 245 + 33)
    assert spectator.view == cut("island/win", 2, 33).view()
    for key in ("p", "ctrl+r"):
        spectator.press(key)
    assert (spectator.view.tick, spectator.view.pieces) == (0, ())


async def test_the_terminal_shows_a_recording_and_its_keys_build_nothing():
    app = PolyholdApp(watching(load_replay(CORPUS / "island/win.jsonl")), clock=None)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("1", "u")
        assert (app.controller.phase, app.controller.view.pieces) == ("build", ())
        for _ in range(10):
            app.advance(0.2)
        text = "\n".join(
            strip.text for strip in app.canvas_widget.render_lines(app.canvas_widget.size.region)
        )
        assert ("Take over" in text, app.controller.phase) == (True, "wave")


def test_the_command_draws_frames_and_a_screenshot_with_no_terminal(tmp_path, capsys):
    shot = tmp_path / "shot.svg"
    assert (
        main(["replay", "watch", WIN, "--at", "300", "--frames", "2", "--screenshot", str(shot)])
        == 0
    )
    assert re.fullmatch(r"fps: \d+\.\d\n", capsys.readouterr().out)
    assert "Wave2/10" in re.sub(r"<[^>]*>|&#160;|\s", "", shot.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--at", "99999"], "before tick 99999"),
        (["--screenshot", "shot.png"], "an .svg file"),
        (["--screenshot", f"{WIN}/shot.svg"], "cannot write"),
        (["--ui", "4d"], "unknown front end"),
        ([], "needs a terminal"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options, cause, capsys):
    assert main(["replay", "watch", WIN, *options]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for a Linux desktop")
@pytest.mark.parametrize(
    ("animations", "reduced"), [("false", True), ("true", False), (None, False)]
)
def test_the_desktop_is_asked_about_motion(animations, reduced, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    if animations:
        (tmp_path / "gsettings").write_text(f"#!/bin/sh\necho {animations}\n")
        (tmp_path / "gsettings").chmod(0o755)
    assert prefers_reduced_motion() == reduced
