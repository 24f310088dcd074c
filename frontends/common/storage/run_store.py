"""The player's folder: the profile, and a replay of every run."""

import os
import re
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from msgspec import Struct

from frontends.common.storage.files import load_replay, reading
from frontends.common.storage.profile import Profile
from frontends.common.storage.replay_writer import ABANDONED, in_use
from td_rules.errors import BadInput
from td_rules.levels.level_id import LevelId
from td_rules.replay.reader import Replay
from td_rules.replay.standing import recorded_standing
from td_rules.world import world_names

MOST_RUNS = 200
_PRUNED_AT_ONCE = 5  # Each is read first, and a run is about to start.
_ENDING = re.compile(rb'^\[\d+,"(victory|defeat)"', re.MULTILINE)
_RUN_NAME = re.compile(r"(?P<key>.+)-\d{8}-\d{6}(-\d+)*")


class StoredRun(Struct, frozen=True):
    """Where a run stands, by its recorded events."""

    path: Path
    replay: Replay
    outcome: str  # "victory", "defeat" or "unfinished".
    wave: int
    waves: int
    lives: int

    @staticmethod
    def load(path: Path) -> "StoredRun":
        replay = load_replay(path)
        end = recorded_standing(replay)
        outcome = end.phase if end.phase in ("victory", "defeat") else "unfinished"
        waves = replay.header.level.rules.wave_count
        return StoredRun(path, replay, outcome, end.wave, waves, end.lives)

    def read_again(self) -> "StoredRun | None":
        """Another game may have played on since this was read. None if it cannot go on now."""
        try:
            run = StoredRun.load(self.path)
        except BadInput:
            return None
        return run if run.outcome == self.outcome else None

    @property
    def level_id(self) -> LevelId:
        return LevelId.of_run(_key_of(self.path), self.replay.header.level)


class Home:
    def __init__(self, folder: Path, config: Path | None = None) -> None:
        self.runs = folder / "runs"
        self.profile = Profile(folder / "profile.json")
        self.settings = (config or folder) / "settings.toml"

    @staticmethod
    def find() -> "Home":
        if folder := os.environ.get("POLYHOLD_HOME"):
            return Home(Path(os.path.expanduser(folder)))  # noqa: PTH111 (it never raises)
        from platformdirs import PlatformDirs

        folders = PlatformDirs("polyhold", appauthor=False)
        return Home(folders.user_data_path, folders.user_config_path)

    def new_run(self, key: str) -> Path:
        return self.runs / f"{key}-{datetime.now():%Y%m%d-%H%M%S}.jsonl"

    def paths(self) -> list[Path]:
        """The run played last comes first."""
        dated = []
        with suppress(OSError):
            for path in self.runs.glob("*.jsonl"):
                with suppress(OSError):
                    # An empty one is only a name that a game has taken, and has yet to fill.
                    if (found := path.stat()).st_size:
                        dated.append((found.st_mtime_ns, len(path.name), path))
        return [path for *_, path in sorted(dated, reverse=True)]

    def unfinished(self, key: str | None) -> StoredRun | None:
        """The last run on that level (None: on any), unless it is over. May raise `BadInput`."""
        for path in self.paths():
            wanted = key == _key_of(path) if key else _has_its_world(path)
            if wanted and ABANDONED not in path.stem and not in_use(path):
                run = StoredRun.load(path)
                return run if run.outcome == "unfinished" else None
        return None

    def unfinished_key(self) -> str | None:
        """The level of the last run, unless that is over. The file is only glanced at."""
        path = next((path for path in self.paths() if ABANDONED not in path.stem), None)
        return _key_of(path) if path and not _is_over(path) else None

    def prune(self) -> None:
        """Removes the oldest runs over the cap; never an unfinished, best or unreadable one."""
        paths = self.paths()
        if len(paths) <= MOST_RUNS or (best := self.profile.best_runs()) is None:
            return
        spare = (path for path in reversed(paths) if _is_spare(path, best))
        for path in islice(spare, min(_PRUNED_AT_ONCE, len(paths) - MOST_RUNS)):
            with suppress(OSError):
                path.unlink()


def _is_over(path: Path) -> bool:
    try:
        with reading(path) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 256))
            return _ENDING.search(file.read()) is not None
    except OSError:
        return False


def _is_spare(path: Path, best: tuple[str, ...]) -> bool:
    """A best that was rewound lives on in the abandoned copies of its run."""
    own, abandoned, _ = path.stem.partition(f"-{ABANDONED}")
    if own in best or not _RUN_NAME.fullmatch(own) or not (abandoned or _is_over(path)):
        return False
    try:
        load_replay(path)
    except BadInput:
        return False
    return not in_use(path)


def _has_its_world(path: Path) -> bool:
    """A plug-in may have been removed since."""
    key = _key_of(path)
    return key is None or key.partition("-")[0] in world_names()


def _key_of(path: Path) -> str | None:
    match = _RUN_NAME.fullmatch(path.stem)
    return match["key"] if match else None
