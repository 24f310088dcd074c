"""`polyhold level ...`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.output import say
from frontends.common.files import load_level, shown
from td_rules.world import find_world

app = typer.Typer(help="Make and check level files.", rich_markup_mode=None)


@app.command()
def export(world: Annotated[str, typer.Argument(metavar="WORLD")]) -> None:
    """Print a world's bundled level, with its comments."""
    say(find_world(world).level_files[0].read_text(encoding="utf-8"), end="")


@app.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """List all mistakes in a level file."""
    level = load_level(file)
    say(f"{shown(file)}: ok. {level.name} ({level.world.name}): {level.rules.goal}")
