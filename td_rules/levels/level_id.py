"""The record that says which level this is."""

from dataclasses import dataclass, field, replace
from typing import Literal
from unicodedata import normalize

import msgspec

from td_rules.levels.level import Level
from td_rules.text import name_of
from td_rules.world import world_names

type Source = Literal["bundled", "user"]

NORMAL = "normal"


@dataclass(frozen=True)
class LevelId:
    """Two copies of a level have one id however they were saved, and an edited one has another."""

    world: str
    source: Source
    name: str  # A bundled level goes by its file's stem, and a user's by a digest of its data.
    level: Level = field(compare=False, repr=False)
    difficulty: str = NORMAL

    @property
    def key(self) -> str:
        """The key names the level in the profile and in the names of runs, so it never changes."""
        main = self.source == "bundled" and self.name == Level.bundled(self.world).slug
        key = self.world if main else f"{self.world}-{self.name}"
        return key if self.difficulty == NORMAL else f"{key}+{self.difficulty}"

    @staticmethod
    def of(level: Level) -> "LevelId":
        world = level.world.name
        # The main level is tried alone first, which spares reading the others at launch.
        if level.data == (main := Level.bundled(world)).data:
            return LevelId(world, "bundled", main.slug, level)
        data = _however_saved(level.data)
        for bundled in Level.all_bundled(world):
            if data == _however_saved(bundled.data):
                return LevelId(world, "bundled", bundled.slug, level)
        from hashlib import sha256  # It is slow to load, and a bundled level does without it.

        digest = sha256(msgspec.json.encode(data, order="sorted")).hexdigest()
        return LevelId(world, "user", digest[:8], level)

    @staticmethod
    def from_key(key: str) -> "LevelId | None":
        """A key alone finds only a bundled level. This raises `BadInput` if its world is broken."""
        level_key, _, difficulty = key.partition("+")
        world = level_key.partition("-")[0]
        for level in Level.all_bundled(world) if world in world_names() else ():
            if (found := LevelId(world, "bundled", level.slug, level)).key == level_key:
                return replace(found, difficulty=difficulty or NORMAL)
        return None

    @staticmethod
    def of_run(key: str | None, level: Level) -> "LevelId":
        """A run keeps the id that it began with, even if that level was rebalanced since."""
        in_world = key and key.partition("+")[0].partition("-")[0] == level.world.name
        bundled = LevelId.from_key(key) if key and in_world else None
        return replace(bundled, level=level) if bundled else LevelId.of(level)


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
