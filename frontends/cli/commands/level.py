"""`polyhold level ...`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from frontends.cli.commands.options import AsJson
from frontends.cli.formatting.board_text import sketch
from frontends.cli.formatting.level_toml import to_toml
from frontends.cli.levels import named_level
from frontends.cli.output import say, say_json, say_table, warn
from frontends.cli.recordings import load
from frontends.common.modes.choosing.level_rows import key_at, world_fault
from frontends.common.storage.files import read_bytes, shown
from frontends.common.storage.levels.level_names import bundled_by_slug, by_slug
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home
from td_rules.commands import StartWave
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.levels.level import MAX_LEVEL_BYTES, Level, Mistakes
from td_rules.levels.level_id import LevelId
from td_rules.replay.results.stars import MOST_STARS
from td_rules.text import decode, hyphenated, plain
from td_rules.world import find_world, world_names

app = typer.Typer(help="List, make, check, solve and keep levels.", rich_markup_mode=None)

_COLUMNS = ("world", "slug", "name", "source", "waves")


@app.command("list")
def list_levels(
    world: Annotated[str | None, typer.Argument(metavar="WORLD", help="All if none.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the campaign and your own levels, with the stars that you have won."""
    home, listed = Home.find(), []
    (added, problems), (records, trouble) = home.levels.read_all(), home.profile.all_best()
    for name in [find_world(world).name] if world else world_names():
        if why := world_fault(name):
            problems.append(why)
            continue
        own = [level for level in added.values() if level.world.name == name]
        listed += [_entry(level, records) for level in (*Level.campaign(name), *own)]
    for problem in filter(None, (*problems, trouble)):
        warn(problem)
    if as_json:
        say_json({"levels": listed})
        return
    rows = [
        (*(e[key] for key in _COLUMNS), *(_stars(e["stars"].get(d)) for d in DIFFICULTIES))
        for e in listed
    ]
    say_table((*_COLUMNS, *DIFFICULTIES), rows)


@app.command()
def add(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check a level file, and copy it to your levels, which follow the campaign."""
    try:
        level, path = Home.find().levels.add(file, bundled_by_slug())
    except Mistakes as error:
        raise BadInput(error.report()) from None
    say(f"{level.name} is among your {level.world.name} levels, as `{level.slug}`: {shown(path)}")


@app.command()
def remove(name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Remove one of your levels. Its runs and stars are kept."""
    store = Home.find().levels
    own = {level.slug for level in store.read_all()[0].values()}
    if hyphenated(name) in bundled_by_slug().keys() - own:
        raise BadInput(f"`{plain(name)}` is a bundled level; only your own can be removed")
    say(f"removed {shown(store.remove(name))}")


@app.command()
def export(
    world: Annotated[str | None, typer.Argument(metavar="WORLD")] = None,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="One of its levels; the main one if none.")
    ] = None,
    from_replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Print the level that this replay holds.")
    ] = None,
) -> None:
    """Print a bundled or added level, with its comments, or the level of a replay."""
    if (world is None) == (from_replay is None):
        raise BadInput("give either a WORLD or --from-replay FILE")
    if from_replay:
        say(to_toml(load(from_replay).header.level.data), end="")
    elif world:
        if name is None and hyphenated(world) not in world_names() and (level := by_slug(world)):
            world, name = level.world.name, world
        say(_text_of(find_world(world).name, name), end="")


@app.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """List all mistakes in a level file, or draw its map if it has none."""
    try:
        level = named_level(file)
    except Mistakes as error:
        raise BadInput(error.report()) from None
    say(f"{shown(file)}: ok. {level.name} ({level.world.name}): {level.rules.goal}\n")
    game = Game(level)
    say("\n".join(sketch(game.view())))
    offers = [offer for offer in game.offers() if not isinstance(offer.command, StartWave)]
    if offers and all(offer.refusal for offer in offers):
        warn(f"nothing can be built before wave 1. {offers[0].label}: {offers[0].refusal}")


def _text_of(world: str, name: str | None) -> str:
    if name and hyphenated(name) not in bundled_by_slug():
        for path, own in Home.find().levels.read_all()[0].items():
            if (own.world.name, own.slug) == (world, hyphenated(name)):
                return decode(read_bytes(path, MAX_LEVEL_BYTES))
    level = Level.bundled(world, name)
    assert level.file
    return level.file.read_text(encoding="utf-8")


def _entry(level: Level, records: Mapping[str, Best]) -> dict[str, Any]:
    level_id = LevelId.of(level)
    return {
        "world": level.world.name,
        "slug": level.slug,
        "name": level.name,
        "source": "bundled" if level.file else "user",
        "waves": level.rules.wave_count,
        "stars": {d: records.get(key_at(level_id, d), Best()).stars for d in level.difficulties},
    }


def _stars(count: int | None) -> str:
    return "" if count is None else ("*" * count).ljust(MOST_STARS, ".")
