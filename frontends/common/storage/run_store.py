"""The player's folder holds the profile, and a replay of every run."""

import os
import re
from contextlib import suppress
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.folders import user_folders
from frontends.common.storage.locks import in_use
from frontends.common.storage.profile import Profile
from frontends.common.storage.run_names import RunName, is_abandoned, key_of, new_name
from frontends.common.storage.stored_run import StoredRun
from td_rules.world import world_names

__all__ = ["Home", "StoredRun", "is_over"]

_ENDING = re.compile(rb'^\[\d+,"(victory|defeat)"', re.MULTILINE)


class Home:
    def __init__(self, folder: Path, config: Path | None = None) -> None:
        self.runs = folder / "runs"
        self.profile = Profile(folder / "profile.json")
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

    def unfinished(self, key: str | None) -> StoredRun | None:
        """Returns the last run on that level, or with no key on any, unless that run is over.

        It raises `BadInput` if the run's file is damaged.
        """
        for path in self.paths():
            wanted = key == key_of(path) if key else _has_its_world(path)
            if wanted and not is_abandoned(path) and not in_use(path):
                run = StoredRun.load(path)
                return run if run.outcome == "unfinished" else None
        return None

    def unfinished_key(self) -> str | None:
        """Returns the level of the last run, unless that is over. It reads only the file's end."""
        for path in self.paths():
            name = RunName.parse(path.name)
            if name and name.world in world_names() and not name.abandoned and not in_use(path):
                return None if is_over(path) else name.key
        return None


def is_over(path: Path) -> bool:
    try:
        with files.reading(path) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 256))
            return _ENDING.search(file.read()) is not None
    except OSError:
        return False


def _has_its_world(path: Path) -> bool:
    """A plug-in may have been removed since the run was played."""
    name = RunName.parse(path.name)
    return name is None or name.world in world_names()
