"""Games that run at once keep apart, and leave no pile of lock files."""

from concurrent.futures import ThreadPoolExecutor

from frontends.common.storage import locks
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from tests.frontends.common.storage.games import KEY, begin, leave, play


def test_games_that_set_records_at_once_lose_none_of_them(home):
    def improve(number):
        Home(home).profile.improve(f"level-{number}", Best(wave=number))

    with ThreadPoolExecutor(8) as games:
        list(games.map(improve, range(1, 25)))
    assert [Home(home).profile.best(f"level-{n}")[0].wave for n in range(1, 25)] == [*range(1, 25)]


def test_two_games_begun_in_the_same_second_keep_a_file_each():
    sessions = begin(), begin()
    play(sessions[0], 20)
    assert {path.read_bytes() for path in Home.find().paths()} == {
        session.game.content() for session in sessions
    }
    for session in sessions:
        session.close()


def test_a_live_run_is_not_offered_and_does_not_hide_the_one_before():
    before, live = leave(1), begin()
    assert Home.find().unfinished(KEY).path == before
    live.close()
    assert Home.find().unfinished(KEY).path == live.paths[0]


def test_lock_files_do_not_pile_up(home):
    for _ in range(3):
        leave(1)
    assert [path.name for path in home.rglob(".*")] == [".profile.json.lock"]


def test_a_suspended_game_delays_a_best_wave_but_does_not_lose_it(home, monkeypatch):
    monkeypatch.setattr(locks, "_TURN_SECONDS", 0.01)
    session = begin()
    with locks.exclusive(home / "profile.json"):
        play(session, 1)
    assert session.take_warning() == (
        "Cannot save your best wave (another game is holding profile.json)."
    )
    session.close()
    assert Home.find().profile.best(KEY) == (Best(1), "")
