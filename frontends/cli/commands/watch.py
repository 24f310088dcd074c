"""`polyhold replay watch`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import Ascii, Debug, LevelFile, ReducedMotion, Ui
from frontends.cli.commands.replay import load
from frontends.cli.launch import Launcher
from frontends.cli.levels import named_level
from frontends.cli.output import say
from frontends.cli.progress import showing_progress
from frontends.common.frontend import Display
from frontends.common.modes.options import Setup
from td_rules.replay.verify import level_for


def watch(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    ui: Ui = None,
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
    display = Display(ascii, frames or 0, screenshot)
    launcher = Launcher(ui, display)
    replay, other = load(file), named_level(level) if level else None
    chosen, home = level_for(replay, other), None if display.unattended else launcher.home
    controller = launcher.controller(
        Setup(chosen, replay.header.seed, home, reduced_motion=reduced_motion, debug=debug)
    )
    with showing_progress(replay.source, "loading") as progress:
        controller.watch(replay, other, at, progress)
    launcher.check(debug)
    if (rate := launcher.run(controller)) is not None:
        say(f"fps: {rate:.1f}")
