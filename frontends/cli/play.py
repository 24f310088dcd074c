"""`polyhold play`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import Ascii, Debug, LevelFile, ReducedMotion, Seed, Ui, World
from frontends.cli.output import warn
from frontends.common.controller import Controller
from frontends.common.files import choose_level, shown
from frontends.common.frontend import Display, Frontend, find_frontend
from frontends.common.home import Home, level_key
from frontends.common.lobby import Setup
from frontends.common.log import Line
from frontends.common.motion import prefers_reduced_motion
from td_rules.errors import BadInput


def play(
    world: World = None,
    ui: Ui = "terminal",
    seed: Seed = 1,
    level: LevelFile = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Record to this new file as well.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go straight back to the unfinished run.")
    ] = False,
    debug: Debug = False,
    reduced_motion: ReducedMotion = False,
    ascii: Ascii = False,
) -> None:
    """Play, from the first screen."""
    chosen, home, frontend = choose_level(world, level), Home.find(), find_frontend(ui)
    unfinished = home.unfinished(level_key(chosen) if world or level else None) if resume else None
    frontend.check()
    calm = reduced_motion or prefers_reduced_motion()
    controller = Controller(Setup(chosen, seed, home, record, calm, debug))
    if unfinished:
        controller.resume(unfinished)
    elif resume:
        controller.notice = Line("There is no unfinished run to resume.")
    run(frontend, controller, Display(ascii))


def run(frontend: Frontend, controller: Controller, display: Display) -> float | None:
    """Until the player quits; then says where any run that they played is."""
    if controller.debugger and not frontend.debugs:
        raise BadInput("this front end has no debugger; `--debug` works with `--ui terminal`")
    try:
        rate = frontend.run(controller, display)
    finally:
        controller.close()
    session = controller.session
    if session and not session.saved:
        warn(f"the run could not be saved to {shown(session.tapes[-1].path)}")
    elif session and session.tapes[0].path.exists():
        warn(f"the run is saved as {shown(session.tapes[0].path)}")
    return rate
