"""A level: a world's map and all its numbers, checked and ready to play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from typing import Any

import msgspec

from td_rules.errors import BadInput
from td_rules.levels.mistakes import Mistakes, mistakes
from td_rules.levels.table import Table
from td_rules.levels.toml_file import MAX_LEVEL_BYTES, check_nesting, parse_toml, text_of
from td_rules.text import hyphenated, name_of, plain, title_of
from td_rules.world import DEFAULT_WORLD, Rules, World, find_world, world_names

__all__ = [
    "LEVEL_FORMAT",
    "MAX_LEVEL_BYTES",
    "Level",
    "Mistakes",
    "check_embedded_size",
    "mistakes",
    "parse_toml",
    "read_level",
]

LEVEL_FORMAT = 1
# JSON spells a level's keys and line ends at more length than TOML does.
MAX_EMBEDDED_BYTES = 2 * MAX_LEVEL_BYTES


@dataclass(frozen=True, eq=False)
class Level:
    world: World = field(repr=False)
    name: str
    data: Mapping[str, Any] = field(repr=False)  # The parsed TOML, which a replay embeds.
    rules: Rules[Any] = field(repr=False)
    hint: str = field(default="", repr=False)  # One line of advice for the player.
    file: Traversable | None = field(default=None, repr=False)  # Only a bundled level has one.

    def __reduce__(self) -> tuple[Callable[..., "Level"], tuple[object, ...]]:
        """A level holds functions, so it is pickled as its data and read again."""
        return _unpickled, (self.world.name, self.slug, msgspec.json.encode(self.data))

    def __deepcopy__(self, memo: dict[int, object]) -> "Level":
        """Nothing in a level changes, so its copies can be one object."""
        return self

    @property
    def slug(self) -> str:
        """The stem of a bundled level's file is its lasting name within its world."""
        return self.file.name.removesuffix(".toml") if self.file else ""

    @property
    def typed_name(self) -> str:
        return hyphenated(self.name)

    def bundled_namesake(self) -> "Level | None":
        return next((b for b in Level.all_bundled(self.world.name) if b.name == self.name), None)

    @property
    def first_steps(self) -> tuple[tuple[str, str], ...]:
        """A hint takes the place of the world's first steps, which may not hold on this level."""
        text = self.hint.replace("{", "{{").replace("}", "}}")
        return (("start_wave", text),) if text else self.world.first_steps

    @staticmethod
    def bundled(world: str = DEFAULT_WORLD) -> "Level":
        """Returns the world's main level."""
        return _bundled(find_world(name_of(world)).name, 0)

    @staticmethod
    def all_bundled(world: str = DEFAULT_WORLD) -> tuple["Level", ...]:
        """Returns the world's levels, the main one first. Each is read once, and then kept."""
        found = find_world(name_of(world))
        return tuple(_bundled(found.name, number) for number in range(len(found.level_files)))

    @staticmethod
    def parse(content: bytes | str, source: str = "level") -> "Level":
        """Reads a level's TOML; `source` names it in errors."""
        text = text_of(content, source)
        level = read_level(parse_toml(text, source), source, text)
        check_embedded_size(level.data, source)  # Or its runs could be saved, but never opened.
        return level


def check_embedded_size(data: Mapping[str, Any], source: str) -> None:
    if len(msgspec.json.encode(data)) > MAX_EMBEDDED_BYTES:
        raise BadInput(f"{source}: over the limit of 1 MB, or of 2 MB as a replay holds it")


def read_level(data: Mapping[str, Any], source: str, toml: str = "") -> Level:
    """With the `toml` that the data came from, mistakes are told with their lines."""
    check_nesting(data, source)
    top = Table(data, "", [])
    version = top.whole("format", 1)
    if version > LEVEL_FORMAT:
        raise BadInput(
            f"{source}: the level has format {version}, and this Polyhold reads format "
            f"{LEVEL_FORMAT}; it needs a newer Polyhold"
        )
    world_name = top.choice("world", world_names())
    if world_name is None:
        missing = f'missing key `world`, such as world = "{DEFAULT_WORLD}"'
        raise mistakes(source, top.problems or [missing], toml)
    world = find_world(world_name)
    name = plain(top.text("name", ""), 24).strip() or f"Custom {title_of(world.name).lower()}"
    hint = plain(top.text("hint", ""), 78).strip()
    rules = world.read_level(top)
    top.finish()
    if top.problems:
        raise mistakes(source, top.problems, toml)
    return Level(world, name, data, rules, hint)


@lru_cache(maxsize=8)
def _unpickled(world: str, slug: str, encoded: bytes) -> Level:
    """The last few are kept, since a search sends one level to its workers again and again."""
    data = msgspec.json.decode(encoded)
    bundled = (b for b in Level.all_bundled(world) if (b.slug, b.data) == (slug, data))
    return next(bundled, None) or read_level(data, "the pickled level")


@cache
def _bundled(world: str, number: int) -> Level:
    found = find_world(world)
    file = found.level_files[number]
    # Our own files are UTF-8, so the game starts without the library that tells encodings apart.
    ours = getattr(found.read_level, "__module__", "").startswith("td_rules.")
    content = file.read_text(encoding="utf-8") if ours else file.read_bytes()
    return replace(Level.parse(content, f"the {world}'s {file.name}"), file=file)
