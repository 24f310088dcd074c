"""Reads a file for the commands that look at what was recorded."""

from pathlib import Path

from msgspec.structs import replace

from frontends.cli.commands.replay import load
from frontends.cli.formatting.verdicts import describe_fault
from frontends.cli.output import Status, warn
from td_rules.replay.accept import record_again
from td_rules.replay.reader import Replay, read_replay


def recording(path: Path) -> tuple[Replay, Status]:
    """A typed file has no events of its own, so it is played for them."""
    replay = load(path)
    if not replay.typed:
        return replay, Status.FINE
    game, refused = record_again(replay)
    for command in refused:
        warn(f"{replay.source}: {describe_fault(command)}")
    played = read_replay(game.content(), replay.source)
    # Messages must name the lines that were typed, not those of a recording that nobody sees.
    dropped = {command.order.line for command in refused}
    lines = [order.line for order in replay.orders if order.line not in dropped]
    played.orders = [replace(o, line=n) for o, n in zip(played.orders, lines, strict=True)]
    return played, Status.DIVERGED if refused else Status.FINE
