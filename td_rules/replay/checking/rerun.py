"""Plays a replay's commands under rules that may make its waves longer or shorter."""

from collections.abc import Iterator

from td_rules.events import Event
from td_rules.game import Game
from td_rules.progress import Progress
from td_rules.replay.checking.patient_playback import PatientPlayback
from td_rules.replay.file.reader import Replay
from td_rules.replay.playback import Checker, Playback, Refused


def rerun(
    replay: Replay,
    game: Game,
    until: int | None = None,
    *,
    progress: Progress | None = None,
    checker: Checker | None = None,
    wait: bool = False,
) -> Iterator[Event | Refused]:
    """Every wave that had ended is played to its end, and an unfinished one as far as before."""
    playback = (PatientPlayback if wait else Playback)(replay, game, progress, checker)
    yield from playback.give_orders(until)
    yield from playback.run_wave(_ticks_of_unfinished_wave(replay), until)
    yield from playback.give_up()


def _ticks_of_unfinished_wave(replay: Replay) -> int | None:
    """Returns how far the recording got into its last wave, or None if that wave ended."""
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
