"""Plays a stored run back to where it was left."""

from typing import NamedTuple

from msgspec.structs import replace

from frontends.common.storage.runs.replay_writer import ReplayWriter
from frontends.common.storage.runs.stored_run import StoredRun
from td_rules.progress import Progress
from td_rules.replay.checking.accept import resume
from td_rules.replay.recording import RecordedGame


class Resumed(NamedTuple):
    game: RecordedGame
    writer: ReplayWriter | None  # Without one, the run goes on in a new file.
    notice: str


def resume_run(run: StoredRun, progress: Progress | None) -> Resumed:
    writer = ReplayWriter(run.path, ours=True, stored=True)
    free, now_stored = writer.claim(), run.read_again()
    replay = (now_stored or run).replay
    # The run's name shows that its level was generated here, which the file alone does not.
    if run.level_id.source == "generated":
        replay.header = replace(replay.header, level=run.level_id.level)
    try:
        game, fault = resume(replay, progress=progress)
    except BaseException:
        writer.close()
        raise
    if fault:
        then, now = replay.header.rules, replay.header.level.world.revision
        why = f"rules {then} then, {now} now" if then != now else "the file differs from the rules"
        notice = f"Back before wave {fault.wave}, in a new file: it plays otherwise now ({why})."
    elif not (free and now_stored):
        notice = "Another game has taken up this run, so it goes on here in a new file."
    elif not run.named_by_game:
        notice = "Your file is left as it is, and the run goes on in a new one."
    else:
        notice = "The recording's last line was cut short, and was dropped." if replay.torn else ""
        return Resumed(game, writer, notice)
    writer.close()
    return Resumed(game, None, notice)
