"""Reads a file for the commands that look at what was recorded, and writes one for `--record`."""

from pathlib import Path

from msgspec.structs import replace

from frontends.cli.formatting.verdicts import describe_fault
from frontends.cli.output import Status, warn
from frontends.cli.progress import showing_progress
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import MAX_REPLAY_BYTES, Replay, read_replay
from td_rules.replay.results.audit import Audit, audit


def load(path: Path) -> Replay:
    with showing_progress(files.shown(path), "reading", "line") as progress:
        replay = files.load_replay(path, progress=progress)
    if replay.torn:
        warn(f"{replay.source}: its last line was cut short, and is dropped")
    return replay


def audit_of(replay: Replay) -> Audit:
    with showing_progress(replay.source, "adding up") as progress:
        return audit(replay, progress=progress)


def recording(path: Path) -> tuple[Replay, Status]:
    """A typed file has no events of its own, so it is played for them."""
    replay = load(path)
    if not replay.typed:
        return replay, Status.FINE
    with showing_progress(replay.source, "playing") as progress:
        game, refused = record_again(replay, progress=progress)
    for command in refused:
        warn(f"{replay.source}: {describe_fault(command)}")
    with showing_progress(replay.source, "reading", "line") as progress:
        played = read_replay(game.content(), replay.source, progress=progress)
    # Messages must name the lines that were typed, not those of a recording that nobody sees.
    dropped = {command.order.line for command in refused}
    lines = [order.line for order in replay.orders if order.line not in dropped]
    played.orders = [replace(o, line=n) for o, n in zip(played.orders, lines, strict=True)]
    return played, Status.DIVERGED if refused else Status.FINE


def check_is_new(path: Path) -> None:
    """This is asked before long work, so that the work is not done for nothing."""
    if files.exists(path):
        raise BadInput(f"{files.shown(path)} is there already; --record needs a new file")


def write_new(path: Path, content: bytes) -> None:
    if len(content) > MAX_REPLAY_BYTES:
        raise BadInput(f"{files.shown(path)} would be over the limit of 64 MB for a replay")
    try:
        files.create(path, content)
    except OSError as error:
        raise BadInput(f"cannot write {files.shown(path)}: {files.cause(error)}") from None
