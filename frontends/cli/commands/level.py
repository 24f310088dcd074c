"""`polyhold level ...`."""

from pathlib import Path
from typing import Annotated

import typer

from frontends.cli.formatting.board_text import sketch
from frontends.cli.output import say, warn
from frontends.common.storage.files import load_level, shown
from td_rules.commands import StartWave
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.level import Level, Mistakes

app = typer.Typer(help="Make and check level files.", rich_markup_mode=None)


@app.command()
def export(
    world: Annotated[str, typer.Argument(metavar="WORLD")],
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="One of its levels; the main one if none.")
    ] = None,
) -> None:
    """Print a bundled level, with its comments."""
    level = Level.bundled(world, name)
    assert level.file
    say(level.file.read_text(encoding="utf-8"), end="")


@app.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """List all mistakes in a level file, or draw its map if it has none."""
    try:
        level = load_level(file)
    except Mistakes as error:
        raise BadInput(error.report()) from None
    say(f"{shown(file)}: ok. {level.name} ({level.world.name}): {level.rules.goal}\n")
    game = Game(level)
    say("\n".join(sketch(game.view())))
    offers = [offer for offer in game.offers() if not isinstance(offer.command, StartWave)]
    if offers and all(offer.refusal for offer in offers):
        warn(f"nothing can be built before wave 1. {offers[0].label}: {offers[0].refusal}")
