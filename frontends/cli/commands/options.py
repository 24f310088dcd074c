"""Several commands take these options."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.common.installed import frontend_names
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.replay.file.reader import MAX_SEED
from td_rules.world import world_names

World = Annotated[
    str | None,
    typer.Argument(
        metavar="WORLD",
        help="If none, that of --level; else the island, or in play your last.",
        autocompletion=lambda: list(world_names()),
    ),
]
_SEED = typer.Option(metavar="N", min=0, max=MAX_SEED, help="The seed of all that is random.")
Seed = Annotated[int, _SEED]
AnySeed = Annotated[int | None, _SEED]
LevelFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A file, a slug, a code, `daily` or `random`."),
]
Difficulty = Annotated[
    str | None,
    typer.Option(metavar="D", help="Easy, normal or hard.", autocompletion=lambda: DIFFICULTIES),
]
Paths = Annotated[
    list[Path], typer.Argument(metavar="PATH...", help="Replays, or folders of them.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Ui = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"The front end: {', '.join(frontend_names())}. The settings choose the default.",
        autocompletion=frontend_names,
    ),
]
ReducedMotion = Annotated[
    bool, typer.Option("--reduced-motion", help="No bursts, flashes or bobbing.")
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII only.")]
Debug = Annotated[bool, typer.Option("--debug", help="Show the debugger, in the terminal.")]
