"""Puts the commands together."""

from importlib import metadata
from typing import Annotated

import typer

from frontends.cli.commands import (
    accept,
    diff,
    generate,
    level,
    play,
    replay,
    report,
    settings,
    sim,
    solve,
    watch,
)
from frontends.cli.output import say

app = typer.Typer(
    help="A tower defense for the terminal, and in 3D. With no command, it opens the first screen.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(sim.sim)
app.command()(settings.settings)
replay.app.command()(accept.accept)
replay.app.command()(watch.watch)
replay.app.command()(report.report)
replay.app.command()(diff.diff)
level.app.command()(solve.solve)
level.app.command()(generate.generate)
app.add_typer(replay.app, name="replay")
app.add_typer(level.app, name="level")


@app.callback(invoke_without_command=True)
def _first_screen(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        say(f"polyhold {metadata.version('polyhold')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.play()
