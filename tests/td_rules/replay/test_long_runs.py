"""Runs that are long or crowded: their progress, their limits and their memory."""

import tracemalloc

import pytest

from td_rules import BadInput, run_limits
from td_rules.replay.checking.accept import record_again, resume
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.timeline import Timeline
from tests.levels import build, do, group, island, run
from tests.td_rules.replay.runs import START, lines_of, read, recorded, text, typed

WAYS = [verify, record_again, resume, Timeline]
PADS = "P" + "#" * 38 + "H\n" + "\n".join(["o" * 40] * 25)


def slow_crowd(ticks):
    game = RecordedGame(island(group(count=50, every=0), walker={"speed": 0.02}))
    run(game, ticks)
    game.mark()
    return game


@pytest.mark.parametrize("way", WAYS)
def test_long_work_tells_its_ticks_as_it_goes(way):
    told = []
    way(read_replay(slow_crowd(4000).content()), progress=lambda *pair: told.append(pair))
    done, totals = zip(*told, strict=True)
    assert len(done) >= 3
    assert (list(done), set(totals)) == (sorted(set(done)), {4000})


@pytest.mark.parametrize("way", WAYS)
def test_a_run_that_was_played_past_the_limit_of_steps_still_opens(monkeypatch, way):
    monkeypatch.setattr(run_limits, "MAX_STEPS", 1000)
    lines = lines_of(slow_crowd(205))
    assert way(read(lines))
    unmarked = [line for line in lines if "tick" not in line] + [{"tick": 205}]
    with pytest.raises(BadInput, match="limit of 1,000 steps"):
        way(read(unmarked))


def test_resuming_gives_what_recording_again_gives_wherever_the_file_was_cut():
    lines = recorded()
    for end in range(1, len(lines) + 1):
        replay = read(lines[:end])
        game, fault = resume(replay)
        assert (game.content(), fault) == (record_again(replay)[0].content(), None)


def test_resuming_after_a_fault_goes_back_before_its_wave(monkeypatch):
    monkeypatch.setattr(run_limits, "MAX_STEPS", 5)
    changed = text(recorded()).replace('"spawn", 3, "walker"', '"spawn", 3, "other"')
    game, fault = resume(read_replay(changed))
    assert (fault.wave, game.view().wave, game.phase) == (2, 2, "build")


def test_a_refused_command_names_its_wave():
    bad = {"do": "sell", "at": [0, 0]}
    replay = read(typed(bad, START, bad | {"after": 1}, bad, START, bad, waves=2))
    assert [refused.wave for refused in verify(replay).refused] == [1, 1, 2, 2]


@pytest.mark.parametrize("way", [record_again, Timeline])
def test_memory_grows_with_the_pieces_and_not_with_their_square(way):
    def peak(count):
        tiles = ([n % 40, 1 + n // 40] for n in range(count))
        builds = ({"do": "build", "kind": "arrow", "at": at} for at in tiles)
        replay = read(typed(*builds, map=PADS, gold=10**6))
        tracemalloc.start()
        way(replay)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(800) < 12 * peak(80)


def test_going_back_finds_each_earlier_moment_among_many_pieces():
    game, moments = RecordedGame(island(waves=3, map=PADS, gold=10**6, walker={"speed": 40})), []
    for n in range(600):
        build(game, "arrow", (n % 40, 11 + n // 40))
    for wave in range(3):
        moments.append((game.snapshot().state, game.content()))
        run(game, 5)
        build(game, "arrow", (wave, 1))
        run(game)
        if wave < 2:
            before = game.snapshot().state
            do(game, "upgrade", (wave, 1))
            game.go_to(game.last_turn()[0])
            assert game.snapshot().state == before
    for moment in reversed(moments):
        game.go_to(game.before_wave())
        assert (game.snapshot().state, game.content()) == moment
