"""Puts the commands together, and turns every way of ending into an exit status."""

import io
import sys
import traceback
from collections.abc import Sequence

import typer

from frontends.cli import diff, levels, play, replays, report, settings, sim, watch
from frontends.cli.output import Status, warn
from td_rules.errors import BadInput

app = typer.Typer(
    help="A tower defense for the terminal, and in 3D. With no command, it opens the first screen.",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(sim.sim)
app.command()(settings.settings)
replays.app.command()(watch.watch)
replays.app.command()(report.report)
replays.app.command()(diff.diff)
app.add_typer(replays.app, name="replay")
app.add_typer(levels.app, name="level")


@app.callback(invoke_without_command=True)
def _first_screen(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        play.play()


def main(args: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="polyhold")
    except SystemExit as stop:
        # typer ends with 1 on a closed pipe, and here 1 means that a replay diverged.
        if isinstance(stop.__context__, BrokenPipeError):
            return Status.FINE
        return stop.code if isinstance(stop.code, int) else Status.FINE
    except BadInput as error:
        warn(error)
        return Status.BAD_INPUT
    except Exception:
        traceback.print_exc()
        warn("internal error: this is a bug in Polyhold, and the lines above say where")
        return Status.INTERNAL_ERROR
    return Status.FINE
