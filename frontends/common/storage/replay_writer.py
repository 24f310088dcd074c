"""A replay file that is written as the run goes."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from frontends.common.storage import files
from td_rules.replay.reader import MAX_REPLAY_BYTES
from td_rules.replay.recording import RecordedGame
from td_rules.units import MAX_TICKS

ABANDONED = "abandoned"


class Tape:
    """A write that fails raises `OSError`, and the next one makes up for it.

    What someone else has written is never overwritten: the run goes on under the next free name.
    """

    def __init__(self, path: Path, *, ours: bool, lazy: bool = False) -> None:
        """`ours` replaces what `path` holds; otherwise the first free numbered name is taken.

        A `lazy` tape is a stored run: it is locked, and makes no file until the run has a command.
        """
        self.path = self._first = path
        self._lazy = lazy
        self._lines = 0
        self._bytes = 0
        self._edition = 0
        self._lock: int | None = None
        self._ours = ours
        self._size = _size_of(path)  # As it was left, with any part of a write that failed.

    def claim(self) -> bool:
        """False if another game has the file."""
        try:
            self._lock = _lock(self.path)
        except OSError as error:  # Some file systems have no locks.
            return not isinstance(error, BlockingIOError)
        return True

    def follow(self, game: RecordedGame) -> None:
        amended = self._edition != game.edition
        unused = self._lazy and game.settled == 1 and not self._ours
        if (self._lines == game.settled and not amended) or unused:
            return
        size = _size_of(self.path)
        if size not in (None, self._size):
            self.close()
            self._ours = False
        if self._ours and self._lines and size and not amended:
            self._append(game)
        else:
            self._write_whole(game)
        self._lines, self._edition = game.settled, game.edition

    def keep_copy(self, game: RecordedGame) -> None:
        """Of a run that is about to be abandoned, under a name that is never offered to resume."""
        files.create_numbered(self.path.with_stem(f"{self.path.stem}-{ABANDONED}"), game.content())

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _append(self, game: RecordedGame) -> None:
        content = b"".join(game.lines[self._lines : game.settled])
        _check_limits(game, self._bytes + len(content))
        try:
            with self.path.open("r+b") as file:
                file.seek(self._bytes)
                file.write(content)
        except OSError:
            self._size = _size_of(self.path)
            raise
        self._bytes = self._size = self._bytes + len(content)

    def _write_whole(self, game: RecordedGame) -> None:
        content = game.content()
        _check_limits(game, len(content))
        path = self.path if self._ours else files.create_numbered(self._first, b"")
        held, self._lock = self._lock, None
        try:
            files.replace(path, content, self._lock_draft)
        except OSError:
            self.close()
            self._lock = held
            if not self._ours:
                path.unlink(missing_ok=True)
            raise
        if held is not None:
            os.close(held)
        self.path, self._ours = path, True
        self._bytes = self._size = len(content)

    def _lock_draft(self, draft: Path) -> None:
        """Before it takes its name, so that no other game ever finds it free."""
        if self._lazy:
            with suppress(OSError):
                self._lock = _lock(draft)


def _size_of(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None


def _check_limits(game: RecordedGame, size: int) -> None:
    """A file that went beyond them could never be opened, so it stays as it was."""
    if size > MAX_REPLAY_BYTES or game.ticks > MAX_TICKS:
        raise OSError("it is too long for a replay")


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

    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor
