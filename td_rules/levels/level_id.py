"""The record that says which level this is."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal
from unicodedata import normalize

import msgspec

from td_rules.levels.code import Code
from td_rules.levels.difficulty import NORMAL
from td_rules.levels.level import Level
from td_rules.text import name_of
from td_rules.world import world_names

type Source = Literal["bundled", "user", "generated"]

USER_KEY = re.compile(r"(?P<world>[a-z0-9_]+)-(?P<digest>[0-9a-f]{8})(\+(?P<difficulty>[a-z]+))?")
GENERATED_KEY = re.compile(r"[a-z0-9_]+-v[0-9]+-[0-9]+(\+[a-z]+)?")


@dataclass(frozen=True)
class LevelId:
    """Two copies of a level have one id however they were saved, and an edited one has another."""

    world: str
    source: Source
    # A bundled level goes by its file's stem, a user's by a digest of its data, and a generated
    # one by its generator's version and its seed.
    name: str
    level: Level = field(compare=False, repr=False)
    difficulty: str = NORMAL

    @property
    def key(self) -> str:
        """The key names the level in the profile and in the names of runs, so it never changes."""
        main = self.source == "bundled" and self.name == Level.bundled(self.world).file_stem
        key = self.world if main else f"{self.world}-{self.name}"
        return _with_difficulty(key, self.difficulty)

    def at(self, difficulty: str) -> "LevelId":
        level = self.level.at(difficulty)
        return replace(self, level=level, difficulty=level.difficulty)

    @staticmethod
    def of(level: Level) -> "LevelId":
        """An unedited copy of a bundled level, as it is or as it was released, has its id."""
        world, own = level.world.name, level.normal or level
        if level.code and level.generated:
            return LevelId(world, "generated", _name_of_code(level.code), level, level.difficulty)
        if own.file:
            return LevelId(world, "bundled", own.file_stem, level, level.difficulty)
        data = _however_saved(own.data)
        for bundled in (*Level.all_bundled(world), *Level.released(world)):
            namesake = name_of(bundled.name).split() == name_of(own.name).split()
            if namesake and data == _however_saved(bundled.at(own.difficulty).data):
                return LevelId(world, "bundled", bundled.file_stem, level, level.difficulty)
        from hashlib import sha256  # It is slow to load, and a bundled level does without it.

        digest = sha256(msgspec.json.encode(data, order="sorted")).hexdigest()
        return LevelId(world, "user", digest[:8], level, level.difficulty)

    @staticmethod
    def from_key(key: str) -> "LevelId | None":
        """A key alone finds only a bundled level. This raises `BadInput` if its world is broken."""
        level_key, _, difficulty = key.partition("+")
        world = level_key.partition("-")[0]
        for level in Level.all_bundled(world) if world in world_names() else ():
            found = LevelId.of(level)
            if found.key == level_key and (difficulty or NORMAL) in level.difficulties:
                return found.at(difficulty or NORMAL)
        return None

    @staticmethod
    def of_run(key: str | None, level: Level) -> "LevelId":
        """A run keeps the id that it began with, even if that level was rebalanced since."""
        world, difficulty = level.world.name, level.difficulty
        if level.code and key == key_of_code(level.code):
            return LevelId.of(replace(level, generated=True))
        in_world = key and key.partition("+")[0].partition("-")[0] == world
        bundled = LevelId.from_key(key) if key and in_world else None
        if bundled and bundled.difficulty == difficulty:
            return replace(bundled, level=level)
        # The digest is of the level on Normal, which a run on Easy or Hard does not hold.
        if (
            (user := USER_KEY.fullmatch(key or ""))
            and in_world
            and user["difficulty"] == difficulty
        ):
            return LevelId(world, "user", user["digest"], level, difficulty)
        return LevelId.of(level)


def key_of_code(code: Code) -> str:
    """This is the key that the code's level has, found without making the level."""
    return _with_difficulty(f"{code.world}-{_name_of_code(code)}", code.difficulty)


def _name_of_code(code: Code) -> str:
    return f"v{code.version}-{code.seed}"


def _with_difficulty(key: str, difficulty: str) -> str:
    return key if difficulty == NORMAL else f"{key}+{difficulty}"


def _however_saved(value: object, key: str = "") -> object:
    """Drops what makes no difference to a level. Players' profiles hold digests of the result."""
    match value:
        case dict():
            return {name_of(name): _however_saved(item, name) for name, item in value.items()}
        case list():
            return [_however_saved(item) for item in value]
        case float() if value.is_integer():
            return int(value)
        case str():
            words = " ".join(normalize("NFC", value).split())
            return name_of(value) if key in ("world", "enemy") else words
    return value
