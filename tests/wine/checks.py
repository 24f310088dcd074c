"""These run on Windows, against the installed wheel. They can import nothing from `tests`.

As a script, this file is one of two games: `checks.py scores NAME` or `checks.py live`.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from frontends.common.storage.runs.saves import Saves
from td_rules import Level
from td_rules.levels.level_id import LevelId
from td_rules.replay.recording import RecordedGame

POLYHOLD = str(Path(sys.prefix, "Scripts", "polyhold.exe"))
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
PATIENCE = 300
SCORES = 60  # Each of the two games sets this many.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    assert sys.platform == "win32"
    monkeypatch.setenv("POLYHOLD_HOME", str(tmp_path / "home"))
    return Home.find()


def polyhold(*arguments, **streams):
    command = [POLYHOLD, *map(str, arguments)]
    done = subprocess.run(command, timeout=PATIENCE, **(PIPES | streams))
    assert done.returncode == 0, done.stderr.decode()
    return (done.stdout or b"").decode()


def begin():
    game = RecordedGame(Level.bundled())
    session = Saves(Home.find(), None, game).begin(game, LevelId.of(game.level))
    session.save(game.apply({"do": "build", "kind": "arrow", "at": [3, 2]}))
    return session


@contextmanager
def other_game(*arguments):
    with subprocess.Popen([sys.executable, __file__, *arguments], **PIPES) as game:
        try:
            assert game.stdout.readline(), game.stderr.read().decode()
            yield game
        finally:
            game.kill()


def test_the_frozen_corpus_verifies():
    summary = json.loads(polyhold("replay", "verify", "replays", "--json"))["summary"]
    assert summary["ok"] == len(list(Path("replays").rglob("*.jsonl"))) == 42


def test_two_games_at_once_lose_no_best_score(home):
    with other_game("scores", "a") as first, other_game("scores", "b") as second:
        for game in (first, second):
            game.stdin.close()
        assert [(game.stderr.read(), game.wait()) for game in (first, second)] == [(b"", 0)] * 2
    found = [home.profile.best(f"{name}-{n}") for name in "ab" for n in range(SCORES)]
    assert found == [(Best(1), "")] * 2 * SCORES


def test_two_games_at_once_are_not_offered_each_others_run_until_one_is_killed(home):
    with other_game("live"):
        own = begin()
        assert (len(home.paths()), home.unfinished("island")) == (2, None)
    other = home.unfinished("island")
    assert other.path != own.paths[0]
    session, notice = Saves(home, None, own.game).resume(other)
    assert (session.paths, notice) == ([other.path], "")
    session.close()
    own.close()
    assert sorted(home.runs.iterdir()) == sorted(home.paths())


def test_undo_is_saved_while_another_program_has_the_run_open(home):
    session = begin()
    session.save(session.game.apply({"do": "sell", "at": [3, 2]}))
    (path,) = home.paths()
    with path.open("rb"):
        with pytest.raises(PermissionError):  # This shows that Wine refuses as Windows does.
            path.unlink()
        session.game.go_to(session.game.last_turn()[0])
        session.close()
    assert (session.saved, list(home.runs.iterdir())) == (True, [path])
    assert path.read_bytes() == session.game.content()


def test_wildcards_are_expanded():
    count = len(list(Path("replays/island").glob("t*.jsonl")))
    assert f"{count} replays: {count} ok" in polyhold(
        "replay", "verify", r"replays\island\t*.jsonl"
    )


@pytest.mark.parametrize("line", [r"replay events replays\island\win.jsonl", "--help"])
def test_a_closed_pipe_is_no_error(line):
    with subprocess.Popen([POLYHOLD, *line.split()], **PIPES) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_files_and_pipes_get_plain_utf_8(tmp_path):
    with (level := tmp_path / "café-東.toml").open("wb") as file:
        polyhold("level", "export", "farm", stdout=file)
    assert level.read_text("utf-8") == Level.bundled("farm").file.read_text("utf-8")
    assert "café-東.toml: ok" in polyhold("level", "check", level)
    report = polyhold("replay", "report", "replays/island/win.jsonl")
    assert ("█" in report, "\x1b" in report) == (True, False)


def test_two_jobs_give_the_results_of_one():
    sim = "sim", "island", "--bot", "random", "--runs", 2, "--json"
    assert polyhold(*sim, "--jobs", 2) == polyhold(*sim)


def test_the_terminal_front_end_draws_to_a_file(tmp_path):
    picture = tmp_path / "terminal.svg"
    polyhold("replay", "watch", "replays/island/win.jsonl", "--at", 100, "--screenshot", picture)
    assert picture.read_text("utf-8").count("<rect") > 100


@pytest.mark.parametrize("run", ["island/win", "seaside/win", "farm/victory"])
def test_the_window_draws(tmp_path, run):
    picture = tmp_path / "window.png"
    watch = "replay", "watch", f"replays/{run}.jsonl", "--ui", "3d", "--at", 100, "--frames", 5
    assert "fps: " in polyhold(*watch, "--screenshot", picture)
    with Image.open(picture) as image:
        assert len(image.getcolors(2**24)) > 1000


if __name__ == "__main__":
    playing = begin() if sys.argv[1] == "live" else None
    print("ready", flush=True)
    sys.stdin.read()
    for number in range(SCORES):
        profile, key = Home.find().profile, f"{sys.argv[2]}-{number}"
        profile.improve(key, Best(1))
        assert profile.best(key) == (Best(1), "")  # A reader gets in the other game's way.
