"""A level: a world's map and all its numbers, checked and ready to play."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

import msgspec

from td_rules.errors import BadInput
from td_rules.levels.line_numbers import Lines
from td_rules.levels.table import Problem, Table
from td_rules.text import decode, hyphenated, plain, title_of
from td_rules.world import DEFAULT_WORLD, Rules, World, find_world, world_names

LEVEL_FORMAT = 1
MAX_LEVEL_BYTES = 1_000_000
# JSON spells a level's keys and line ends at more length than TOML does.
MAX_EMBEDDED_BYTES = 2 * MAX_LEVEL_BYTES
MAX_NESTING = 32
_MAX_PROBLEMS = 20
# The TOML parser takes quadratic time over a long dotted key, so one is refused beforehand.
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_NESTING},}}+{_KEY}[ \t]*+[=\]]", re.M
)


class Mistakes(BadInput):
    """Its message lists the first of a file's problems; `report` can list them all."""

    def __init__(self, source: str, problems: list[str]) -> None:
        self._source, self._problems = source, problems
        super().__init__(self.report(_MAX_PROBLEMS))

    def report(self, most: int | None = None) -> str:
        count, told = len(self._problems), self._problems[:most]
        if count == 1:
            return f"{self._source}: {told[0]}"
        rest = [f"and {count - len(told)} more"] * (count > len(told))
        return "\n  ".join([f"{self._source}: {count} problems", *told, *rest])


@dataclass(frozen=True, eq=False)
class Level:
    world: World = field(repr=False)
    name: str
    data: Mapping[str, Any] = field(repr=False)  # As in its TOML; a replay embeds this.
    rules: Rules[Any] = field(repr=False)
    hint: str = field(default="", repr=False)  # Its own idea, in a line.
    file: Traversable | None = field(default=None, repr=False)  # Of a bundled level.

    @property
    def slug(self) -> str:
        """A bundled level's lasting name within its world: the stem of its file."""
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
        """The world's main level."""
        return _bundled(find_world(world).name, 0)

    @staticmethod
    def all_bundled(world: str = DEFAULT_WORLD) -> tuple["Level", ...]:
        """The main one first. Each is read when it is first asked for, and then kept."""
        found = find_world(world)
        return tuple(_bundled(found.name, number) for number in range(len(found.level_files)))

    @staticmethod
    def parse(content: bytes | str, source: str = "level") -> "Level":
        """Reads a level's TOML; `source` names it in errors."""
        level = read_level(parse_toml(content, source), source, decode(content))
        check_embedded_size(level.data, source)  # Or its runs could be saved, but never opened.
        return level


def check_embedded_size(data: Mapping[str, Any], source: str) -> None:
    if len(msgspec.json.encode(data)) > MAX_EMBEDDED_BYTES:
        raise BadInput(f"{source}: over the limit of 1 MB, or of 2 MB as a replay holds it")


def parse_toml(content: bytes | str, source: str) -> dict[str, Any]:
    if len(content) > MAX_LEVEL_BYTES:
        raise BadInput(f"{source}: over the limit of 1 MB")
    text = decode(content)
    if _DEEP_KEY.search(text):
        raise _too_deep(source)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(source) from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{source}: not valid TOML: {plain(error, 160)}") from None
    except ValueError:
        raise BadInput(f"{source}: a number has too many digits") from None
    if depth_of(data) > MAX_NESTING:
        raise _too_deep(source)
    return data


def read_level(data: Mapping[str, Any], source: str, toml: str = "") -> Level:
    """With the `toml` that the data came from, mistakes are told with their lines."""
    if depth_of(data) > MAX_NESTING:
        raise _too_deep(source)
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


@cache
def _bundled(world: str, number: int) -> Level:
    file = find_world(world).level_files[number]
    return replace(Level.parse(file.read_bytes(), f"the {world}'s {file.name}"), file=file)


def depth_of(data: object) -> int:
    depth, layer = 0, [data]
    while layer := [item for item in layer if isinstance(item, dict | list)]:
        depth += 1
        layer = [v for item in layer for v in (item.values() if isinstance(item, dict) else item)]
    return depth


def _too_deep(source: str) -> BadInput:
    return BadInput(f"{source}: nested deeper than the limit of {MAX_NESTING}")


def mistakes(source: str, problems: list[str], toml: str = "") -> Mistakes:
    """In the order of their lines, where those can be found."""
    lines = Lines(toml)
    placed = [((lines.of(p.place) if isinstance(p, Problem) else 0) or 0, p) for p in problems]
    placed.sort(key=lambda pair: pair[0])
    return Mistakes(source, [f"line {line}: {text}" if line else text for line, text in placed])
