"""Whatever the game saves it can resume, and the offer says where."""

import os
import shutil
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.plugin import buttons
from frontends.common.storage.run_store import Home, StoredRun
from td_rules import Level, Refusal
from td_rules.levels.level import read_level
from td_rules.levels.level_id import LevelId
from td_rules.replay.file.reader import MAX_SEED
from td_rules.replay.recording import RecordedGame
from tests.frontends.common.storage.games import begin, leave, play, saves
from tests.levels import group, island, island_data


def test_an_unfinished_runs_level_is_found_behind_a_players_newer_file(home):
    level = Level.bundled()
    session = saves(level).begin(RecordedGame(level), LevelId.of(level))
    play(session, 1)
    session.close()
    os.utime(session.paths[0], (0, 0))
    shutil.copy(session.paths[0], home / "runs/KEEP-island-20260101-120000.jsonl")
    assert Home.find().last_run()[1].key == "island"


def test_a_players_own_file_is_never_written_to(home):
    mine = leave(1).rename(home / "runs/mine.jsonl")
    before = mine.read_bytes()
    session, notice = saves().resume(Home.find().unfinished(None))
    play(session, 25)
    session.close()
    assert (mine.read_bytes(), session.paths[0].read_bytes()) == (before, session.game.content())
    assert "Your file is left as it is" in notice


@pytest.mark.parametrize(("diverges", "point"), [(False, (4, 17, False)), (True, (2, 19, True))])
def test_the_offer_of_a_run_under_other_rules_is_where_it_resumes(diverges, point):
    level = island(waves=5)
    session = begin(level)
    for _ in range(3):
        play(session)
    session.close()
    path = session.paths[0]
    content = path.read_bytes().replace(b'"rules":%d' % level.world.revision, b'"rules":0')
    if diverges:
        content = content.replace(b'"spawn",3,', b'"spawn",9,')
    path.write_bytes(content)
    run = StoredRun.load(path)
    assert ((run.wave, run.lives), run.resume_point) == ((4, 17), point)
    offer = buttons(Controller(Setup(level, home=Home.find())))[0].label
    assert offer == ("Go back to wave 2, 19 lives" if diverges else "Resume wave 4, 17 lives")
    session, _ = saves().resume(run)
    session.close()
    assert (session.game.view().wave, session.game.view().lives) == point[:2]


def test_a_long_resume_tells_its_progress():
    session = begin(island(group(count=1000, every=0), lives=2000, waves=2))
    play(session)
    session.close()
    told = []
    run = StoredRun.load(session.paths[0])
    saves().resume(run, progress=lambda *pair: told.append(pair))[0].close()
    assert told == sorted(told)
    assert {total for _, total in told} == {session.game.ticks}


def at_an_edge(least, most):
    return st.sampled_from([least, most]) | st.integers(least, most)


BAND = ("#" * 128, "o" * 127 + "#", "#" * 128, "#" + "o" * 127)
LARGEST_MAP = "\n".join(["P" + "#" * 127, *(BAND[y % 4] for y in range(1, 126)), "H" + "#" * 127])


@st.composite
def islands(draw):
    """The numbers of these levels are often the least or the most that a level may have."""
    data = island_data(
        group(count=draw(st.sampled_from([1, 50, 10_000])), every=draw(st.sampled_from([0, 0.05]))),
        waves=1,
        gold=draw(at_an_edge(0, 10**9)),
        lives=draw(at_an_edge(1, 10**6)),
        arrow={"cost": draw(at_an_edge(0, 10**9)), "damage": draw(at_an_edge(1, 10**9))},
        walker={
            "hp": draw(at_an_edge(1, 10**9)),
            "speed": draw(st.sampled_from([0.02, 1, 50])),
            "bounty": draw(at_an_edge(0, 10**9)),
        },
    )
    data["waves"] += [{"groups": [group()]}] * draw(st.sampled_from([1, 999]))
    data["name"] = draw(st.sampled_from(["Test", '"\\\n\u2028', "किले की दीवार"]))
    if draw(st.integers(0, 4)) == 4:
        data["map"] = LARGEST_MAP
    return read_level(data, "test")


LEVELS = islands() | st.sampled_from(["farm", "seaside"]).map(Level.bundled)
MOVES = st.lists(
    st.tuples(st.sampled_from(["give", "give", "play", "undo", "rewind"]), st.integers(0, 2**16)),
    min_size=3,
    max_size=10,
)


def make_move(session, move, number):
    game = session.game
    if move == "give":
        cells = ((x, y) for y in range(number % 3, 12) for x in range(number % 11, 20))
        offered = ([o for o in game.offers(cell) if not o.refusal] for cell in cells)
        if offers := next(filter(None, offered), None):
            events = game.apply(offers[number % len(offers)].command)
            assert not isinstance(events, Refusal)
            session.save(events)
    elif move == "play" and not game.view().over:
        play(session, 1 + number % 25)
    elif move == "undo" and (turn := game.last_turn()):
        game.go_to(turn[0])
    elif move == "rewind" and (mark := game.before_wave()):
        assert session.keep_copy()
        game.note_assist("rewind")
        game.go_to(mark)
    session.save([])


@settings(max_examples=15)
@given(LEVELS, at_an_edge(0, MAX_SEED), MOVES, st.sampled_from([20_000, 64_000_000]))
def test_whatever_is_saved_resumes_as_it_was_saved(level, seed, moves, most_bytes):
    """With a low limit on a replay's size, some of these runs cross it."""
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, POLYHOLD_HOME=folder),
        patch("frontends.common.storage.runs.replay_writer.MAX_REPLAY_BYTES", most_bytes),
        patch("td_rules.replay.file.reader.MAX_REPLAY_BYTES", most_bytes),
    ):
        left = saves(level).begin(RecordedGame(level, seed), LevelId.of(level))
        for move in [("play", 0), *moves]:
            if left.saved:
                make_move(left, *move)
        left.close()
        assert left.saved or len(left.game.content()) > most_bytes
        for path in Home.find().paths():
            saved = path.read_bytes()
            resumed, notice = saves(level).resume(StoredRun.load(path))
            resumed.close()
            assert resumed.game.content() == saved
            if left.saved and path == left.paths[0]:
                assert (resumed.game.view(), notice) == (left.game.view(), "")
