"""A level: a world's map and all its numbers, checked and ready to play."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from typing import Any

import msgspec

from td_rules.errors import BadInput
from td_rules.levels.ambience import Ambience, read_ambience
from td_rules.levels.code import Code
from td_rules.levels.difficulty import DIFFICULTIES, NORMAL, difficulty_named
from td_rules.levels.mistakes import Mistakes, mistakes
from td_rules.levels.star_limits import StarLimits, read_star_limits
from td_rules.levels.table import Table
from td_rules.levels.toml_file import MAX_LEVEL_BYTES, check_nesting, parse_toml, text_of
from td_rules.text import hyphenated, name_of, plain, suggest, title_of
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

LEVEL_FORMAT = 2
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
    difficulty: str = NORMAL
    # Easy and Hard are made from this level. One that was read from a replay has none.
    normal: "Level | None" = field(default=None, repr=False)
    star_limits: StarLimits | None = field(default=None, repr=False)
    ambience: Ambience = field(default=Ambience(), repr=False)
    code: Code | None = field(default=None, repr=False)  # Its data says that it was made from this.
    generated: bool = field(default=False, repr=False)  # It was, as far as this program knows.
    keeps_first_steps: bool = field(default=False, repr=False)  # Its hint does not replace them.

    def __reduce__(self) -> tuple[Callable[..., "Level"], tuple[object, ...]]:
        """A level holds functions, so it is pickled as its data and read again."""
        if self.normal:
            return Level.at, (self.normal, self.difficulty)
        return _unpickled, (self.world.name, self.file_stem, msgspec.json.encode(self.data))

    def __deepcopy__(self, memo: dict[int, object]) -> "Level":
        """Nothing in a level changes, so its copies can be one object."""
        return self

    @property
    def file_stem(self) -> str:
        """The stem of a bundled level's file is its lasting name within its world."""
        return self.file.name.removesuffix(".toml") if self.file else ""

    @property
    def slug(self) -> str:
        """The slug is the name as it is typed, such as `thorn-walk`."""
        return hyphenated(self.name)

    @property
    def difficulties(self) -> tuple[str, ...]:
        """A level that was read as Easy or Hard has lost its own numbers, and stays as it is."""
        own = self.normal or self
        return (
            DIFFICULTIES
            if own.difficulty == NORMAL and self.world.at_difficulty and not own.code
            else (own.difficulty,)
        )

    def at(self, difficulty: str) -> "Level":
        """Returns this level at that difficulty."""
        wanted = difficulty_named(difficulty)
        if wanted == self.difficulty:
            return self
        if wanted in self.difficulties:
            return _at_difficulty(self.normal or self, wanted)
        if self.code:
            raise BadInput(
                f"the code `{self.code}` is of a level on `{self.difficulty}`, not `{wanted}`"
            )
        if self.difficulty == NORMAL:
            raise BadInput(f"the {self.world.name} has no difficulty but `{NORMAL}`")
        raise BadInput(
            f"{self.name} was made for `{self.difficulty}`, and cannot be played on `{wanted}` "
            "unless its `difficulty` line is removed"
        )

    def bundled_namesake(self) -> "Level | None":
        """Returns today's bundled level of this name and difficulty, if there is one."""
        found = (b for b in Level.all_bundled(self.world.name) if b.name == self.name)
        return next((level.at(self.difficulty) for level in found), None)

    @property
    def first_steps(self) -> tuple[tuple[str, str], ...]:
        """A hint takes the place of the world's first steps, which may not hold on this level."""
        text = self.hint.replace("{", "{{").replace("}", "}}")
        steps = self.world.first_steps
        if not text or (self.keeps_first_steps and not self.code):
            return steps
        # The first screen shows a generated level's code, so its hint is the last step.
        kept = (step for step in steps if self.keeps_first_steps and step[0] != "start_wave")
        return (*kept, ("start_wave", text))

    @staticmethod
    def bundled(
        world: str = DEFAULT_WORLD, name: str | None = None, difficulty: str = NORMAL
    ) -> "Level":
        """Returns the world's level of that name or slug, or else its main level."""
        if name is None:
            found = find_world(name_of(world))
            return _bundled(found.name, found.level_files[0]).at(difficulty)
        levels = {level.slug: level for level in Level.all_bundled(world)}
        if hyphenated(name) not in levels:
            raise BadInput(f"unknown level `{plain(name)}`; {suggest(name, levels)}")
        return levels[hyphenated(name)].at(difficulty)

    @staticmethod
    def all_bundled(world: str = DEFAULT_WORLD) -> tuple["Level", ...]:
        """Returns the world's levels, the main one first. Each is read once, and then kept."""
        found = find_world(name_of(world))
        return tuple(_bundled(found.name, file) for file in found.level_files)

    @staticmethod
    def campaign(world: str = DEFAULT_WORLD) -> tuple["Level", ...]:
        """Returns the world's levels in the order in which they are meant to be played."""
        order, levels = find_world(name_of(world)).campaign, Level.all_bundled(world)
        places = {slug: place for place, slug in enumerate(order)}
        return tuple(sorted(levels, key=lambda level: places.get(level.slug, len(order))))

    @staticmethod
    def released(world: str = DEFAULT_WORLD) -> tuple["Level", ...]:
        """Returns the world's levels as they were first released, the main one first."""
        found = find_world(name_of(world))
        files = found.released_files or found.level_files
        return tuple(_bundled(found.name, file) for file in files)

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
            f"{source}: the level has format {version}, and this Polyhold reads formats up to "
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
    level = Level(world, name, data, rules, hint)
    if (world.at_difficulty or world.generators) and top.has("difficulty"):
        level = replace(level, difficulty=top.choice("difficulty", DIFFICULTIES) or NORMAL)
    if version >= 2 and top.has("code"):
        level = replace(level, code=_read_code(top))
    if version >= 2:
        level = replace(level, star_limits=read_star_limits(top), ambience=read_ambience(top))
        level = replace(level, keeps_first_steps=top.flag("first_steps", False))
    else:  # A plug-in's level of format 1 may have keys of its own by these names.
        top.reserve(2, "stars", "season", "light", "code", "first_steps")
    top.finish()
    if top.problems:
        raise mistakes(source, top.problems, toml)
    return level


def _read_code(top: Table) -> Code | None:
    try:
        return Code.parse(top.text("code"))
    except BadInput as error:
        top.complain("code", f"is wrong, and can be left out: {error}")
        return None


@lru_cache(maxsize=64)
def _at_difficulty(normal: Level, difficulty: str) -> Level:
    if difficulty == NORMAL or not normal.world.at_difficulty:
        return normal
    data = {**normal.world.at_difficulty(normal.data, difficulty), "difficulty": difficulty}
    source = f"{normal.name} on {title_of(difficulty)}"
    check_embedded_size(data, source)
    return replace(read_level(data, source), normal=normal)


@lru_cache(maxsize=8)
def _unpickled(world: str, file_stem: str, encoded: bytes) -> Level:
    """The last few are kept, since a search sends one level to its workers again and again."""
    data = msgspec.json.decode(encoded)
    known = (*Level.all_bundled(world), *Level.released(world)) if file_stem else ()
    bundled = (b for b in known if (b.file_stem, b.data) == (file_stem, data))
    return next(bundled, None) or read_level(data, "the pickled level")


def _bundled(world: str, file: Traversable) -> Level:
    found = find_world(world)
    return _read_bundled(world, (*found.level_files, *found.released_files).index(file))


@cache
def _read_bundled(world: str, number: int) -> Level:
    """A file goes by its number, since a plug-in's need not be hashable."""
    found = find_world(world)
    file = (*found.level_files, *found.released_files)[number]
    # Our own files are UTF-8, so the game starts without the library that tells encodings apart.
    ours = getattr(found.read_level, "__module__", "").startswith("td_rules.")
    content = file.read_text(encoding="utf-8") if ours else file.read_bytes()
    return replace(Level.parse(content, f"the {world}'s {file.name}"), file=file)
