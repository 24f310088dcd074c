"""Removes old runs, and what a killed game left behind."""

import stat
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from frontends.common.storage import files, locks
from frontends.common.storage.run_store import Home, is_over
from frontends.common.storage.runs.run_names import RunName
from frontends.common.storage.runs.stored_run import StoredRun
from td_rules.errors import BadInput
from td_rules.levels.level_id import GENERATED_KEY, USER_KEY, LevelId

MOST_RUNS = 200
_PRUNED_AT_ONCE = 5  # Each run is read first, and the player is waiting for a new one to start.


def prune(home: Home) -> None:
    """Removes the oldest runs over the cap, but no unfinished, best or unreadable one."""
    runs = [(path, name) for path in home.paths() if (name := RunName.parse(path.name))]
    if len(runs) <= MOST_RUNS or (best := home.profile.best_runs()) is None:
        return
    excess, kept = min(_PRUNED_AT_ONCE, len(runs) - MOST_RUNS), frozenset(best)
    for path, name in reversed(runs):
        if _is_spare(path, name, kept):
            with locks.if_free(_run_of(path, name)) as free, suppress(OSError):
                if free:
                    path.unlink()
                    excess -= 1
        if excess == 0:
            return


def remove_leftovers(home: Home) -> None:
    """Removes the drafts, empty runs and lock files of games that were killed."""
    home.profile.remove_drafts()
    for found in files.names_in(home.runs):
        path, drafted, locked = home.runs / found, _drafted_run(found), locks.locked_name(found)
        name = RunName.parse(drafted or locked or found)
        if name and locked:
            locks.in_use(home.runs / locked)  # Asking removes the file of a lock that is not held.
        elif name and (drafted or _is_unfilled(path, name)):
            with locks.if_free(_run_of(path, name)) as free, suppress(OSError):
                # A game may have filled its run and ended since the first look.
                if free and _is_plain_file(path) and (drafted or _is_unfilled(path, name)):
                    path.unlink()


def _is_spare(path: Path, name: RunName, best: Collection[str]) -> bool:
    """A best run that was rewound lives on in its abandoned copies, so those stay too."""
    if name.run in best or not _is_plain_file(path) or not (name.abandoned or is_over(path)):
        return False
    try:
        return StoredRun.load(path).named_by_game
    except BadInput:
        return False


def _is_unfilled(path: Path, name: RunName) -> bool:
    """An empty file holds no level, so its key must be one that the game could have made."""
    try:
        return path.lstat().st_size == 0 and bool(
            USER_KEY.fullmatch(name.key)
            or GENERATED_KEY.fullmatch(name.key)
            or LevelId.from_key(name.key)
        )
    except (OSError, BadInput):
        return False


def _is_plain_file(path: Path) -> bool:
    """The game makes no links, so a symbolic or hard one shows that the player cares for it."""
    try:
        found = path.lstat()
    except OSError:
        return False
    return stat.S_ISREG(found.st_mode) and found.st_nlink == 1


def _drafted_run(name: str) -> str | None:
    """Version 0.1.0 cut a draft's name to 40 characters, which can shorten the suffix."""
    start = files.drafted_name(name)
    whole = start and f"{start.partition('.')[0]}.jsonl"
    return whole if whole and start in (whole, whole[:40]) else None


def _run_of(path: Path, name: RunName) -> Path:
    """A run's lock also covers its drafts and its abandoned copies."""
    return path.with_name(f"{name.run}.jsonl")
