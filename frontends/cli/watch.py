"""`polyhold replay watch`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import Ascii, ReducedMotion, Ui
from frontends.cli.output import say
from frontends.cli.replays import load
from frontends.common.frontend import Display, find_frontend
from frontends.common.motion import prefers_reduced_motion
from frontends.common.watching import Spectator


def watch(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    ui: Ui = "terminal",
    at: Annotated[int, typer.Option(metavar="TICK", min=0, help="Start at this tick.")] = 0,
    screenshot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save a picture and exit: .png in 3D, or else .svg."),
    ] = None,
    frames: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Draw N frames uncapped, print the rate and exit."),
    ] = None,
    reduced_motion: ReducedMotion = False,
    ascii: Ascii = False,
) -> None:
    """Play a recording back, with pause and speed."""
    frontend, display = find_frontend(ui), Display(ascii, frames or 0, screenshot)
    spectator = Spectator(load(file), reduced_motion or prefers_reduced_motion())
    spectator.seek(at)
    if not display.unattended:
        frontend.check()
    if (rate := frontend.run(spectator, display)) is not None:
        say(f"fps: {rate:.1f}")
