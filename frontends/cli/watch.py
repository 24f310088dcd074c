"""`polyhold replay watch`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import Ascii, Debug, LevelFile, ReducedMotion, Ui
from frontends.cli.output import say
from frontends.cli.play import run
from frontends.cli.replays import load
from frontends.common import watching
from frontends.common.controller import Controller
from frontends.common.files import load_level
from frontends.common.frontend import Display, find_frontend
from frontends.common.home import Home
from frontends.common.lobby import Setup
from frontends.common.motion import prefers_reduced_motion
from td_rules.replay.verify import level_for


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
    level: LevelFile = None,
    debug: Debug = False,
    reduced_motion: ReducedMotion = False,
    ascii: Ascii = False,
) -> None:
    """Play a recording back: seek, step through it, or take over."""
    frontend, display = find_frontend(ui), Display(ascii, frames or 0, screenshot)
    replay, other = load(file), load_level(level) if level else None
    home = None if display.unattended else Home.find()
    calm = reduced_motion or prefers_reduced_motion()
    controller = Controller(
        Setup(level_for(replay, other), replay.header.seed, home, None, calm, debug)
    )
    watching.watch(controller, replay, other, at)
    if not display.unattended:
        frontend.check()
    if (rate := run(frontend, controller, display)) is not None:
        say(f"fps: {rate:.1f}")
