"""Runs that are saved without a controller, in this process or in one that can be killed."""

import os
import subprocess
import sys
from contextlib import contextmanager

from frontends.common.storage.run_store import Home
from frontends.common.storage.runs.saves import Saves
from td_rules.levels.level_id import LevelId
from td_rules.replay.recording import RecordedGame
from tests.levels import do, island, run

LEVEL = island(waves=2)
KEY = LevelId.of(LEVEL).key


def saves(level=LEVEL):
    return Saves(Home.find(), None, RecordedGame(level))


def begin(level=LEVEL):
    """Returns a session whose run has one command, and so a file."""
    session = saves(level).begin(RecordedGame(level), LevelId.of(level))
    session.save(do(session.game, "build", (0, 0), kind="frost"))
    return session


def play(session, ticks=100_000):
    """Plays a wave, or that many ticks of it."""
    if session.game.phase == "build":
        session.save(do(session.game, "start_wave"))
    session.save(run(session.game, ticks))


def leave(waves):
    """Leaves a run that is older than all which follow, and returns its path."""
    session = begin()
    for _ in range(waves):
        play(session)
    session.close()
    for older in Home.find().paths():
        os.utime(older, (0, older.stat().st_mtime - 10))
    return session.paths[0]


_STALLED = """
import os, sys
from tests.frontends.common.storage.games import begin, play
session = begin()
def stall(_):
    print(flush=True)
    sys.stdin.read()
os.fsync = stall
"""


@contextmanager
def stalled_in(step):
    """Runs another game that stops while `step` writes a draft, and kills it after the block."""
    command = [sys.executable, "-c", _STALLED + step]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        try:
            assert game.stdout.readline()
            yield
        finally:
            game.kill()
