"""Runs a command, and turns every way of ending into an exit status."""

import gc
import os
import sys
import traceback
from collections.abc import Sequence

from frontends.cli.output import Status, warn
from frontends.cli.streams import guarded_streams
from td_rules.errors import BadInput


def main(args: Sequence[str] | None = None) -> int:
    # Imports, ticks and frames make many objects and few cycles, so collecting often is a waste.
    gc.set_threshold(200_000)
    with guarded_streams():
        try:
            status = _run(args)
            sys.stdout.flush()
        except BadInput as error:
            warn(error)
            return Status.BAD_INPUT
        except Exception:
            traceback.print_exc()
            warn("internal error: this is a bug in Polyhold, and the lines above say where")
            return Status.INTERNAL_ERROR
    return status


def _run(args: Sequence[str] | None) -> int:
    try:
        if (sys.argv[1:] if args is None else args) or "_POLYHOLD_COMPLETE" in os.environ:
            from frontends.cli.app import app

            # On Windows typer expands wildcards, but only if it fetches the arguments itself.
            app(args, prog_name="polyhold")
        else:  # With nothing to parse, the first screen need not wait for the parser to load.
            from frontends.cli.launch import open_game

            open_game()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else Status.FINE
    return Status.FINE
