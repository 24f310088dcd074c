"""Plays a stored run back to where it was left."""

from typing import NamedTuple

from frontends.common.storage.replay_writer import ReplayWriter
from frontends.common.storage.stored_run import StoredRun
from td_rules.replay.accept import before_wave, record_again
from td_rules.replay.reader import Replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.records import row_of
from td_rules.replay.verify import verify


class Resumed(NamedTuple):
    game: RecordedGame
    writer: ReplayWriter | None  # Without one, the run goes on in a new file.
    notice: str


def resume_run(run: StoredRun) -> Resumed:
    writer = ReplayWriter(run.path, ours=True, stored=True)
    free, now_stored = writer.claim(), run.read_again()
    replay = (now_stored or run).replay
    try:
        game, notice = _play_back(replay)
    except BaseException:
        writer.close()
        raise
    if not notice and not (free and now_stored):
        notice = "Another game has taken up this run, so it goes on here in a new file."
    if not notice and not run.named_by_game:
        notice = "Your file is left as it is, and the run goes on in a new one."
    if notice:
        writer.close()
        return Resumed(game, None, notice)
    torn = "The recording's last line was cut short, and was dropped."
    return Resumed(game, writer, torn if replay.torn else "")


def _play_back(replay: Replay) -> tuple[RecordedGame, str]:
    """Returns the game, and a sentence for the player if it had to go back to an earlier wave."""
    game, refused = record_again(replay)
    # Nearly every run comes out event for event as it was stored, and is then played only once.
    if (not refused and _has_same_events(game, replay)) or not (fault := verify(replay).fault):
        return game, ""
    then, now = replay.header.rules, replay.header.level.world.revision
    why = f"rules {then} then, {now} now" if then != now else "the file differs from the rules"
    notice = f"Back before wave {fault.wave}, in a new file: it plays otherwise now ({why})."
    return record_again(before_wave(replay, fault.wave))[0], notice


def _has_same_events(game: RecordedGame, replay: Replay) -> bool:
    fields = replay.header.fields or {}
    return len(game.events) == len(replay.rows) and all(
        event.type in fields and row_of(event, fields) == row
        for event, row in zip(game.events, replay.rows, strict=True)
    )
