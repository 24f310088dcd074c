"""A replay file that is written as the run goes."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from frontends.common import files
from td_rules.replay.recording import RecordedGame

ABANDONED = "abandoned"


class Tape:
    """A write that fails raises `OSError`, and the next one makes up for it."""

    def __init__(self, path: Path, *, ours: bool, lazy: bool = False) -> None:
        """`ours` replaces what `path` holds; otherwise the first free numbered name is taken.

        A `lazy` tape makes no file until the run has a command.
        """
        self.path = path
        self._ours = ours
        self._lazy = lazy
        self._lines = 0
        self._bytes = 0
        self._edition = 0
        self._lock: int | None = None

    def follow(self, game: RecordedGame) -> None:
        amended = self._edition != game.edition
        unused = self._lazy and game.settled == 1 and not self._ours
        if (self._lines == game.settled and not amended) or unused:
            return
        if self._lines and not amended and self._is_as_written():
            content = b"".join(game.lines[self._lines : game.settled])
            with self.path.open("r+b") as file:
                file.seek(self._bytes)
                file.write(content)
            self._bytes += len(content)
        else:
            self._write_whole(game.content())
        self._lines, self._edition = game.settled, game.edition

    def keep_copy(self, game: RecordedGame) -> None:
        """Of a run that is about to be abandoned, under a name that is never offered to resume."""
        files.create_numbered(self.path.with_stem(f"{self.path.stem}-{ABANDONED}"), game.content())

    def _is_as_written(self) -> bool:
        """If it was removed or cut short from outside, adding to it would leave a hole."""
        return self.path.exists() and self.path.stat().st_size >= self._bytes

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _write_whole(self, content: bytes) -> None:
        if not self._ours:
            self.path = files.create_numbered(self.path, b"")
            self._ours = True
        files.replace(self.path, content)
        self._bytes = len(content)
        self.close()
        if self._lazy:
            with suppress(OSError):  # Some file systems have no locks.
                self._lock = _lock(self.path)


def in_use(path: Path) -> bool:
    """Whether another game is recording to this stored run."""
    try:
        lock = _lock(path)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    if lock is not None:
        os.close(lock)
    return False


def _lock(path: Path) -> int | None:
    if sys.platform == "win32":
        return None
    import fcntl

    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor
