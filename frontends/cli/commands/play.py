"""`polyhold play`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import (
    AnySeed,
    Ascii,
    Debug,
    LevelFile,
    ReducedMotion,
    Ui,
    World,
)
from frontends.cli.launch import open_game


def play(
    world: World = None,
    ui: Ui = None,
    seed: AnySeed = None,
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
    """Play, from the first screen. With no world named, it shows any run that you left."""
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
