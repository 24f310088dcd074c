"""Finds the level that is named by a file, a slug, a code, `daily` or `random`."""

from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.levels.generated_store import DAILY, RANDOM, daily_code, random_code
from frontends.common.storage.run_store import Home
from td_rules.errors import BadInput
from td_rules.levels.code import Code
from td_rules.levels.difficulty import NORMAL
from td_rules.levels.level import Level
from td_rules.progress import Progress
from td_rules.replay.generation import generate
from td_rules.text import hyphenated
from td_rules.world import DEFAULT_WORLD, world_names


def bundled_by_slug() -> dict[str, Level]:
    found: dict[str, Level] = {}
    for world in world_names():
        with suppress(BadInput):  # A broken plug-in has no levels.
            found = {level.slug: level for level in Level.all_bundled(world)} | found
    return found


def load_level(path: Path) -> Level:
    return choose_level(None, path)


def choose_level(
    world: str | None,
    named: Path | Level | None,
    difficulty: str | None = None,
    *,
    progress: Progress | None = None,
    keep: bool = False,
) -> Level:
    """Returns the named level, which must be of that world, or else the main level.

    A file comes before a level of the same name. A level that has to be generated is stored in
    the player's folder if `keep` is set.
    """
    level = main = Level.bundled(DEFAULT_WORLD if world is None else world)
    if isinstance(named, Level):
        level = named
    elif named and files.exists(named) and not files.is_folder(named):
        level = files.read_level_file(named)
    elif named and (found := by_slug(named)):
        level = found
    elif named and (code := _code_named(str(named), main.world.name, difficulty or NORMAL)):
        store = Home.find().generated
        made = store.find_or_make(code, progress) if keep else store.find(code)
        level = (made or generate(code, progress)).level
    elif named:
        level = _missing(named)
    if world is not None and level.world is not main.world:
        name = files.shown(named) if isinstance(named, Path) else level.name
        raise BadInput(f"{name} is a level of the {level.world.name}, not the {main.world.name}")
    return level if difficulty is None else level.at(difficulty)


def _all_by_slug() -> dict[str, Level]:
    added = Home.find().levels.read_all()[0].values()
    return {level.slug: level for level in added} | bundled_by_slug()


def by_slug(name: Path | str) -> Level | None:
    slug = hyphenated(str(name))
    return bundled_by_slug().get(slug) or _all_by_slug().get(slug)


def _code_named(typed: str, world: str, difficulty: str) -> Code | None:
    if hyphenated(typed) == DAILY:
        return daily_code(world, difficulty)
    if hyphenated(typed) == RANDOM:
        return random_code(world, difficulty)
    code = (
        typed.strip().removeprefix("Polyhold ").partition(" ")[0]
    )  # A friend's whole line will do.
    return Code.parse(code) if Code.has_shape(code) else None


def _missing(path: Path) -> Level:
    """With no level of a like name, reading the file gives the reason why it cannot be had."""
    names = [*_all_by_slug(), DAILY, RANDOM] if path.stem == str(path) else []
    if close := get_close_matches(hyphenated(str(path))[:60], names, n=1):
        shown = files.shown(path)
        raise BadInput(f"no file or level is called `{shown}`; did you mean `{close[0]}`?")
    return files.read_level_file(path)
