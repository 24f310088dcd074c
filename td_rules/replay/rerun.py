"""Plays a replay's commands under rules that may make its waves longer or shorter."""

from collections.abc import Iterator

from td_rules.events import Event
from td_rules.game import Game
from td_rules.replay.playback import Refused, give_orders, run_wave
from td_rules.replay.reader import Replay
from td_rules.run_limits import RunLimits


def rerun(replay: Replay, game: Game, until: int | None = None) -> Iterator[Event | Refused]:
    """Every wave that had ended is played to its end, and an unfinished one as far as before."""
    limits = RunLimits(replay.source)
    yield from give_orders(replay, game, limits, until)
    yield from run_wave(game, limits, _ticks_of_unfinished_wave(replay), until)


def _ticks_of_unfinished_wave(replay: Replay) -> int | None:
    """How far the recording got into its last wave; None if that wave ended."""
    if replay.typed:
        return None
    if replay.last_mark is None:
        return 0  # It stops at a command, which has been waited for already.
    for tick, kind, *_ in reversed(replay.rows):
        if kind in ("wave_end", "defeat") and tick <= replay.last_mark.tick:
            break
        if kind == "wave_start":
            return int(replay.last_mark.tick - tick)
    return None
