"""`polyhold play`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.options import Ascii, Debug, LevelFile, ReducedMotion, Seed, Ui, World
from frontends.cli.showing import open_game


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
    open_game(
        world,
        ui=ui,
        seed=seed,
        level=level,
        record=record,
        resume=resume,
        debug=debug,
        reduced_motion=reduced_motion,
        ascii=ascii,
    )
