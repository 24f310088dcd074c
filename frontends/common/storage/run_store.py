"""The player's folder holds the profile, and a replay of every run."""

import os
import re
from contextlib import suppress
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.folders import user_folders
from frontends.common.storage.levels.generated_store import GeneratedStore
from frontends.common.storage.levels.level_store import LevelStore
from frontends.common.storage.locks import in_use
from frontends.common.storage.profile import Profile
from frontends.common.storage.runs.run_names import RunName, is_abandoned, key_of, new_name
from frontends.common.storage.runs.stored_run import StoredRun
from td_rules.world import world_names

__all__ = ["Home", "StoredRun", "is_over"]

_ENDING = re.compile(rb'^\[\d+,"(victory|defeat)"', re.MULTILINE)


class Home:
    def __init__(self, folder: Path, config: Path | None = None) -> None:
        self.runs = folder / "runs"
        self.profile = Profile(folder / "profile.json")
        self.levels = LevelStore(folder / "levels")
        self.generated = GeneratedStore(folder / "generated")
        self.settings = (config or folder) / "settings.toml"

    @staticmethod
    def find() -> "Home":
        return Home(*user_folders())

    def new_run(self, key: str) -> Path:
        return self.runs / new_name(key)

    def paths(self) -> list[Path]:
        """The run played last comes first."""
        dated = []
        for name in files.names_in(self.runs):
            with suppress(OSError):
                # An empty file is only a name that a game has taken, and has yet to fill.
                if name.endswith(".jsonl") and (found := (self.runs / name).stat()).st_size:
                    dated.append((found.st_mtime_ns, len(name), name))
        return [self.runs / name for *_, name in sorted(dated, reverse=True)]

    def unfinished(self, key: str | None, world: str | None = None) -> StoredRun | None:
        """Returns the last run on that level, or in that world, or on any, unless it is over.

        It raises `BadInput` if the run's file is damaged.
        """
        for path in self.paths():
            wanted = key == key_of(path) if key else _is_of_world(path, world)
            if wanted and not is_abandoned(path) and not in_use(path):
                run = StoredRun.load(path)
                return run if run.outcome == "unfinished" else None
        return None

    def last_run(self, world: str | None = None) -> tuple[Path, RunName] | None:
        """Returns the run that was played last, in that world or in any. It reads no file."""
        for path in self.paths():
            name = RunName.parse(path.name)
            if name and _is_of_world(path, world) and not name.abandoned and not in_use(path):
                return path, name
        return None


def is_over(path: Path) -> bool:
    try:
        with files.reading(path) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 256))
            return _ENDING.search(file.read()) is not None
    except OSError:
        return False


def _is_of_world(path: Path, world: str | None) -> bool:
    """With no world given it must be an installed one, since a plug-in may have been removed."""
    name = RunName.parse(path.name)
    if world:
        return name is not None and name.world == world
    return name is None or name.world in world_names()
