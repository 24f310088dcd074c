"""The levels that the first screen lists for each world, and the one that it opens on."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from frontends.common.modes.choosing.generated_levels import GeneratedLevels
from frontends.common.storage import files
from frontends.common.storage.profile import Best
from frontends.common.storage.run_store import Home, StoredRun, is_over
from td_rules.entry_points import described
from td_rules.errors import BadInput
from td_rules.game import Game
from td_rules.levels.code import Code
from td_rules.levels.level import Level
from td_rules.levels.level_id import LevelId, key_of_code
from td_rules.text import plain

type Entry = LevelId | Code  # Daily and Random are listed by their codes.


class LevelRows:
    """A row is a world's campaign, then the player's own levels, and then Daily and Random."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._brought: list[LevelId] = []
        self.generated = GeneratedLevels(home)
        self.trouble = ""

    def bring(self, level_id: LevelId, instead_of: LevelId | None = None) -> None:
        """Lists a level from a file or a run. It stands in for a listed one with the same id."""
        own = level_id.at(level_id.level.normal.difficulty) if level_id.level.normal else level_id
        gone = [own, instead_of] if instead_of else [own]
        self._brought = [old for old in self._brought if not any(is_same(old, g) for g in gone)]
        self._brought.append(own)

    def row(self, world: str, difficulty: str) -> list[Entry]:
        codes = self.generated.codes(world, difficulty)
        keys = set(map(key_of_code, codes))
        return [*(each for each in self.levels(world) if each.key not in keys), *codes]

    def levels(self, world: str) -> list[LevelId]:
        """These are the levels of the row that need not be made first."""
        listed = [*map(LevelId.of, Level.campaign(world)), *self._added, *self._brought]
        by_name = {(each.source, each.name): each for each in listed if each.world == world}
        return list(by_name.values())

    def opening(self, world: str, difficulty: str) -> LevelId:
        """A world opens on its last run if that is unfinished, or on a level without a star."""
        last, found = self._home.last_run(world) if self._home else None, None
        if last and last[1].difficulty == difficulty and not is_over(last[0]):
            listed = {key_at(each, difficulty): each for each in self.levels(world)}
            found = listed.get(last[1].key) or self._level_of_run(last[0])
        return found or self._first_without_star(world, difficulty)

    def _level_of_run(self, path: Path) -> LevelId | None:
        """A level that was played from a file may now be only in its run."""
        try:
            level_id = StoredRun.load(path).level_id
        except BadInput as error:
            self.trouble = about_damaged_run(error, path.parent)
            return None
        self.bring(level_id)
        return level_id

    def _first_without_star(self, world: str, difficulty: str) -> LevelId:
        """Once all have a star, it is the world's first level."""
        best, row = self.records()[0], self.levels(world)
        keys = (key_at(level_id, difficulty) for level_id in row)
        starless = (n for n, key in enumerate(keys) if not best.get(key, Best()).stars)
        return row[next(starless, 0)]

    def records(self) -> tuple[Mapping[str, Best], str]:
        """Returns the best runs by key, and a sentence about any damage to the profile."""
        return self._home.profile.all_best() if self._home else ({}, "")

    @cached_property
    def _added(self) -> list[LevelId]:
        levels, problems = self._home.levels.read_all() if self._home else ({}, [])
        if problems:
            self.trouble = f"One of your levels is left out: {plain(problems[0], 200)}"
        return [LevelId.of(level) for level in levels.values()]


def is_same(one: LevelId, other: LevelId) -> bool:
    """The difficulty does not count."""
    return (one.world, one.source, one.name) == (other.world, other.source, other.name)


def nearest_difficulty(level_id: LevelId, wanted: str) -> str:
    difficulties = level_id.level.difficulties
    return wanted if wanted in difficulties else level_id.difficulty


def key_at(entry: Entry, difficulty: str) -> str:
    """This spares making the level at that difficulty."""
    if isinstance(entry, Code):
        return key_of_code(entry)
    return replace(entry, difficulty=nearest_difficulty(entry, difficulty)).key


def about_damaged_run(error: BadInput, runs: Path) -> str:
    problem = str(error).replace(files.shown(runs), runs.name)
    return f"Your last run is damaged, and was left as it is: {problem}"


def world_fault(world: str) -> str:
    """Says why a world cannot be shown, if it cannot. A plug-in may fail in any way."""
    try:
        for level in Level.all_bundled(world):
            Game(level).view()
    except BadInput as error:
        return plain(error, 200)
    except Exception as error:
        return f"the world `{world}` failed to start: {described(error)}"
    return ""
