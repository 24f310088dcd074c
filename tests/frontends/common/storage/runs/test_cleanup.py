"""Old runs and a killed game's leftovers are removed, and nothing else ever is."""

import os
import shutil

import pytest

from frontends.common.storage.run_store import Home
from tests.frontends.common.storage.games import KEY, begin, leave, play, saves, stalled_in

STAMP = "20260101-120000"


@pytest.fixture(autouse=True)
def small_cap(monkeypatch):
    monkeypatch.setattr("frontends.common.storage.runs.cleanup.MOST_RUNS", 3)


def names(folder):
    return {path.name for path in folder.rglob("*") if not path.is_dir()} - {".profile.json.lock"}


def test_the_oldest_runs_go_but_never_an_unfinished_best_or_damaged_one():
    unfinished, best, damaged = leave(1), leave(2), leave(2)
    damaged.write_bytes(b"x" + damaged.read_bytes())
    *_, last = [leave(2) for _ in range(3)]
    assert set(Home.find().paths()) == {unfinished, best, damaged, last}


def test_nothing_is_pruned_while_the_profile_is_damaged(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    assert {leave(2) for _ in range(6)} == set(Home.find().paths())


def test_only_files_that_the_game_named_are_pruned(home):
    best, runs = leave(2), home / "runs"
    own = [f"{KEY}-{STAMP}{end}" for end in ("", "-2", "-abandoned", "-2-abandoned-12")]
    players = [
        "mine",
        f"KEEP-{KEY}-{STAMP}",
        f"KEEP-island-{STAMP}",
        f"island-KEEP-{STAMP}",
        f"{KEY}-keep-{STAMP}",
        f"{KEY.upper()}-{STAMP}-3",
        f"farm-{STAMP}",
        f"island-0123abcd-{STAMP}",
        f"{KEY}-99999999-999999",
        *(f"{KEY}-{STAMP}{end}" for end in ("-KEEP", " copy", " (1)", "-1", "-007", "-2026")),
        *(f"{KEY}-{STAMP}-abandoned{end}" for end in ("-KEEP", " copy")),
    ]
    for stem in own + players:
        os.utime(shutil.copy(best, runs / f"{stem}.jsonl"), (0, 0))
    for number, link in enumerate((os.symlink, os.link)):
        os.utime(target := shutil.copy(best, home / f"linked-{number}"), (0, 0))
        players.append(f"{KEY}-2025010{number + 1}-120000")
        link(target, runs / f"{players[-1]}.jsonl")
    begin().close()
    assert {path.stem for path in runs.iterdir()} & {*own, *players} == set(players)


def test_a_players_files_do_not_count_towards_the_cap(home):
    runs = {leave(2), leave(2)}
    for number in range(5):
        shutil.copy(min(runs), home / f"runs/mine-{number}.jsonl")
    runs.add(leave(2))
    assert runs < set(Home.find().paths())


def test_a_finished_run_stays_while_its_game_can_still_rewind_it():
    leave(2)
    session = begin()
    play(session)
    play(session)
    for _ in range(4):
        leave(2)
    assert session.paths[0].read_bytes() == session.game.content()
    session.close()


@pytest.mark.parametrize(
    ("step", "leftovers"),
    [("begin()", 4), ("session.keep_copy()", 3), ("play(session, 1)", 2)],
    ids=["a new run", "an abandoned copy", "the profile"],
)
def test_a_killed_games_leftovers_go_at_a_later_start(home, monkeypatch, step, leftovers):
    with stalled_in(step):
        before = names(home)
        with monkeypatch.context() as patch:
            patch.setattr("frontends.common.storage.locks._TURN_SECONDS", 0.01)
            saves()
        assert (names(home), len(before)) == (before, 1 + leftovers)
        assert Home.find().unfinished(None) is None
    saves()
    assert names(home) == {Home.find().unfinished(None).path.name}


def test_the_first_releases_leftovers_go_and_a_players_stay(home):
    left = [f"runs/.island-stalking-horse-{STAMP}.js.77.tmp", f"runs/island-{STAMP}.jsonl"]
    players = [
        "notes.tmp",
        ".notes.77.tmp",
        "runs/.mine.jsonl.77.tmp",
        f"runs/.island-{STAMP}.txt.77.tmp",
        f"runs/island-{STAMP}.jsonl.tmp",
        "runs/.mine.jsonl.lock",
        "runs/mine.jsonl",
        f"runs/KEEP-island-{STAMP}.jsonl",
        f"runs/island-KEEP-{STAMP}.jsonl",
    ]
    (home / "runs").mkdir(parents=True)
    for name in left + players:
        (home / name).touch()
    saves()
    assert [name for name in left + players if (home / name).exists()] == players
