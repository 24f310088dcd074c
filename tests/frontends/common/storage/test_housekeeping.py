"""The cap on stored runs, and two games at once."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.menu import Setup
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules import Level
from td_rules.levels.level_id import LevelId
from tests.levels import island


@pytest.fixture(autouse=True)
def small_cap(monkeypatch):
    monkeypatch.setattr("frontends.common.storage.run_store.MOST_RUNS", 3)


def play(level, waves):
    """Leaves a run that is older than all which follow."""
    c = Controller(Setup(level, home=Home.find()))
    c.start()
    c.command({"do": "build", "kind": "frost", "at": [0, 0]})
    for _ in range(waves):
        c.command({"do": "start_wave"})
        c.step(10_000)
    c.close()
    path = c.session.paths[0]
    for older in Home.find().paths():
        os.utime(older, (0, older.stat().st_mtime - 10))
    return path


def test_the_oldest_runs_go_but_never_an_unfinished_best_damaged_or_foreign_one():
    level = island(waves=2)
    unfinished, best, damaged = play(level, 1), play(level, 2), play(level, 2)
    foreign = damaged.with_name("mine.jsonl")
    foreign.write_bytes(damaged.read_bytes())
    damaged.write_bytes(b"x" + damaged.read_bytes())
    *_, last = [play(level, 2) for _ in range(4)]
    assert set(Home.find().paths()) == {unfinished, best, damaged, foreign, last}


def test_nothing_is_pruned_while_the_profile_is_damaged(home):
    home.mkdir()
    (home / "profile.json").write_text("{")
    assert {play(island(), 1) for _ in range(6)} == set(Home.find().paths())


def test_games_that_set_records_at_once_lose_none_of_them(home):
    def improve(number):
        Home(home).profile.improve(f"level-{number}", Best(wave=number))

    with ThreadPoolExecutor(8) as games:
        list(games.map(improve, range(1, 25)))
    assert [Home(home).profile.best(f"level-{n}")[0].wave for n in range(1, 25)] == [*range(1, 25)]


def test_two_games_begun_in_the_same_second_keep_a_file_each():
    games = [Controller(Setup(island(), home=Home.find())) for _ in range(2)]
    for c in games:
        c.start()
    for x, c in enumerate(games):
        c.command({"do": "build", "kind": "arrow", "at": [x, 0]})
    stored = {path.read_bytes() for path in Home.find().paths()}
    assert stored == {c.game.content() for c in games}
    for c in games:
        c.close()


def test_the_first_screen_can_open_on_the_world_that_was_left_unfinished():
    c = Controller(Setup(Level.bundled("farm"), home=Home.find()))
    c.start()
    c.command({"do": "start_wave"})
    c.close()
    c = Controller(Setup(Level.bundled(), home=Home.find()))
    c.first_screen_of(Home.find().unfinished_key())
    assert (LevelId.of(c.game.level).key, c.lobby.unfinished.wave) == ("farm", 1)
