"""`polyhold replay accept`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.accepting import Acceptance, Terms
from frontends.cli.commands.options import LevelFile, Paths
from frontends.cli.levels import named_level
from frontends.cli.replay_paths import each_replay
from td_rules.errors import BadInput


def accept(
    paths: Paths,
    level: LevelFile = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write there, not in place.")
    ] = None,
    until: Annotated[int | None, typer.Option(metavar="TICK", min=0, help="Stop there.")] = None,
    drop_refused: Annotated[
        bool, typer.Option("--drop-refused", help="Leave out commands that are now refused.")
    ] = False,
    wait: Annotated[
        bool, typer.Option("--wait", help="Give a command that costs too much once it can be paid.")
    ] = False,
    strict: Annotated[
        bool,
        typer.Option("--strict", help="Change all files or none, and stop at a doubtful change."),
    ] = False,
    new_outcomes: Annotated[
        bool, typer.Option("--new-outcomes", help="With --strict, let a run end otherwise.")
    ] = False,
) -> None:
    """Record the same commands again, under today's rules."""
    if new_outcomes and not strict:
        raise BadInput("--new-outcomes goes with --strict; without that, any outcome is recorded")
    other = named_level(level) if level else None
    acceptance = Acceptance(Terms(until, drop_refused, wait, strict, new_outcomes))
    status = each_replay(
        paths,
        other,
        lambda path, relative: acceptance.add(path, out / relative if out else path, other),
    )
    raise typer.Exit(acceptance.finish(status))
