"""`polyhold play`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import Ascii, Debug, LevelFile, ReducedMotion, Seed, Ui, World
from frontends.cli.showing import Showing
from frontends.common.files import choose_level
from frontends.common.frontend import Display
from frontends.common.home import level_key
from frontends.common.lobby import Setup
from frontends.common.log import Line


def play(
    world: World = None,
    ui: Ui = None,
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
    chosen, showing = choose_level(world, level), Showing(ui, Display(ascii))
    home = showing.home
    unfinished = home.unfinished(level_key(chosen) if world or level else None) if resume else None
    showing.check(debug)
    controller = showing.controller(Setup(chosen, seed, home, record, reduced_motion, debug))
    if unfinished:
        controller.resume(unfinished)
    elif resume:
        controller.notice = Line("There is no unfinished run to resume.")
    elif not (world or level):
        controller.first_screen_of(home.unfinished_key())
    showing.run(controller)
