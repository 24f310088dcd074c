"""Finds the level that a player or a script names: a file, or a bundled or added level's slug."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.run_store import Home
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.text import hyphenated
from td_rules.world import world_names


def bundled_by_slug() -> dict[str, Level]:
    found: dict[str, Level] = {}
    for world in world_names():
        with suppress(BadInput):  # A broken plug-in has no levels.
            found = {level.slug: level for level in Level.all_bundled(world)} | found
    return found


def load_level(path: Path, difficulty: str | None = None) -> Level:
    """A file comes before a level of the same name."""
    level = _named(path) or files.read_level_file(path)
    return level if difficulty is None else level.at(difficulty)


def choose_level(
    world: str | None, named: Path | Level | None, difficulty: str | None = None
) -> Level:
    """Returns the named level, which must be of that world, or else the main level."""
    level = main = Level.bundled() if world is None else Level.bundled(world)
    if named is not None:
        level = named if isinstance(named, Level) else load_level(named)
        if world is not None and level.world is not main.world:
            name = level.name if isinstance(named, Level) else files.shown(named)
            raise BadInput(
                f"{name} is a level of the {level.world.name}, not the {main.world.name}"
            )
    return level if difficulty is None else level.at(difficulty)


def _named(path: Path) -> Level | None:
    if files.exists(path) and not files.is_folder(path):
        return None
    slug, levels = hyphenated(str(path)), bundled_by_slug()
    if slug not in levels:
        levels = {level.slug: level for level in Home.find().levels.read_all()[0].values()} | levels
    if slug in levels or path.stem != str(path):
        return levels.get(slug)
    if close := get_close_matches(slug[:60], levels, n=1):
        raise BadInput(
            f"no file or level is called `{files.shown(path)}`; did you mean `{close[0]}`?"
        )
    return None
