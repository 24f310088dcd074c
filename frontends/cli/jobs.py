"""Plays a bot's runs in this process or in several. Either way they come in order of seed."""

import os
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from frontends.cli.own_bots import make_bot
from td_rules.bots.runner import play_out
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level, read_level
from td_rules.replay.recording import RecordedGame

if TYPE_CHECKING:
    from multiprocessing.pool import IMapIterator
    from multiprocessing.process import BaseProcess

_MOST_WINDOWS_JOBS = 61  # Windows waits for at most 63 handles at once, and a pool needs two.


class Ending(NamedTuple):
    seed: int
    outcome: str
    wave: int
    lives: int
    ticks: int


type Played = tuple[Ending, bytes]  # The replay is empty unless it was asked for.


class Trial(NamedTuple):
    level: Level
    bot: str
    recorded: bool

    def play(self, seed: int) -> Played:
        game = RecordedGame(self.level, seed) if self.recorded else Game(self.level, seed)
        play_out(game, make_bot(self.level.world, self.bot, seed))
        view = game.view()
        replay = game.content() if isinstance(game, RecordedGame) else b""
        return Ending(seed, view.phase, view.wave, view.lives, view.tick), replay


_trial: Trial  # Each worker sets this when it starts.


@contextmanager
def playing(trial: Trial, seeds: range, jobs: int) -> Iterator[Iterator[Played]]:
    """However the block is left, no worker outlives it."""
    if jobs == 1:
        yield map(trial.play, seeds)
        return
    from multiprocessing import Pool, active_children

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_WINDOWS_JOBS)
    # Ctrl+C reaches every process of the terminal, and only this one should answer it.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with Pool(jobs, _start, (trial.level.data, trial.bot, trial.recorded)) as pool:
            signal.signal(signal.SIGINT, handler)
            yield _while_alive(active_children(), pool.imap(_play, seeds))
    finally:
        signal.signal(signal.SIGINT, handler)


def _while_alive(workers: "list[BaseProcess]", runs: "IMapIterator[Played]") -> Iterator[Played]:
    """A pool would wait for ever for the run of a worker that was killed."""
    from multiprocessing import TimeoutError

    while all(worker.is_alive() for worker in workers):
        try:
            yield runs.next(timeout=1)
        except TimeoutError:
            continue
        except StopIteration:
            return
    raise BadInput("a job was ended from outside, perhaps for want of memory")


def _start(level: Mapping[str, Any], bot: str, recorded: bool) -> None:
    """A level holds functions, so it travels as its data."""
    from threading import Thread

    global _trial
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # With no parent to tell, it ends quietly.
    Thread(target=_end_with_parent, daemon=True).start()
    _trial = Trial(read_level(level, "the level"), bot, recorded)


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


def _play(seed: int) -> Played:
    return _trial.play(seed)
