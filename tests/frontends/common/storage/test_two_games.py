"""Two games that take up the same run."""

import errno

import pytest

from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import Home
from td_rules.replay.checking.verify import verify
from tests.frontends.common.storage.runs.test_runs import launch, played


def stored_ticks():
    verdicts = [verify(load_replay(path)) for path in Home.find().paths()]
    assert not any(verdict.fault for verdict in verdicts)
    return sorted(verdict.game.ticks for verdict in verdicts)


@pytest.fixture
def games():
    """Both on the first screen, which offers a run that was left at tick 30."""
    played(30).close()
    both = launch(), launch()
    yield both
    for c in both:
        c.close()


def run_on(c, ticks):
    c.mode.pace.pause(False)
    c.mode.step(ticks)


def take_up(c, ticks):
    c.resume(c.menu().unfinished)
    run_on(c, ticks)


def test_the_second_goes_on_in_a_file_of_its_own(games):
    first, second = games
    take_up(first, 30)
    take_up(second, 0)
    assert "Another game has taken up this run" in second.mode.notice.text
    second.command({"do": "sell", "at": [3, 2]})
    run_on(first, 20)
    run_on(second, 60)
    assert stored_ticks() == [80, 120]


def test_without_file_locks_they_still_keep_apart(games, monkeypatch):
    def no_locks(self):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("filelock.FileLock.acquire", no_locks)
    first, second = games
    take_up(first, 30)
    take_up(second, 0)
    second.command({"do": "sell", "at": [3, 2]})
    run_on(first, 20)
    run_on(second, 60)
    assert stored_ticks() == [80, 120]


def test_a_first_screen_that_waited_resumes_from_where_the_other_game_stopped(games):
    first, second = games
    take_up(first, 70)
    first.close()
    take_up(second, 20)
    assert stored_ticks() == [120]


def test_a_run_that_the_other_game_finished_is_kept(games):
    first, second = games
    take_up(first, 9999)
    while first.mode.playing:
        first.command({"do": "start_wave"})
        run_on(first, 9999)
    first.close()
    take_up(second, 10)
    assert stored_ticks() == [40, first.mode.game.ticks]
