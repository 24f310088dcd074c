"""`polyhold play`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.commands.options import (
    AnySeed,
    Ascii,
    Debug,
    Difficulty,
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
    difficulty: Difficulty = None,
) -> None:
    """Play, from the first screen. It shows any run that you left, or else your next level."""
    open_game(
        world,
        ui=ui,
        seed=seed,
        level=level,
        difficulty=difficulty,
        record=record,
        resume=resume,
        debug=debug,
        reduced_motion=reduced_motion,
        ascii=ascii,
    )
