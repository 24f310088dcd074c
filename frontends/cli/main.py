"""Runs a command, and turns every way of ending into an exit status."""

import gc
import io
import os
import sys
import traceback
from collections.abc import Sequence

from frontends.cli.output import Status, warn
from td_rules.errors import BadInput


def _run(args: Sequence[str]) -> None:
    if args or "_POLYHOLD_COMPLETE" in os.environ:
        from frontends.cli.app import app

        app(args, prog_name="polyhold")
    else:  # With nothing to parse, the first screen need not wait for the parser to load.
        from frontends.cli.launch import open_game

        open_game()


def main(args: Sequence[str] | None = None) -> int:
    # Imports, ticks and frames make many objects and few cycles, so collecting often is a waste.
    gc.set_threshold(200_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv[1:] if args is None else args)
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
