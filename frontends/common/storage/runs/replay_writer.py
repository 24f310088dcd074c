"""Writes a replay file as its run goes on."""

from contextlib import suppress
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.locks import RunLock
from frontends.common.storage.runs.run_names import abandoned_path
from td_rules.replay.file.reader import MAX_REPLAY_BYTES
from td_rules.replay.recording import RecordedGame
from td_rules.units import MAX_TICKS


class ReplayWriter:
    """A write that fails raises `OSError`, and the next one makes up for it.

    What someone else has written is never overwritten: the run goes on under the next free name.
    """

    def __init__(self, path: Path, *, ours: bool, stored: bool = False) -> None:
        """`ours` replaces what `path` holds; otherwise the first free numbered name is taken.

        A `stored` run is locked while it is played, and has no file until it has a command.
        """
        self.path = self._first = path
        self._stored = stored
        self._lines = 0
        self._bytes = 0
        self._edition = 0
        self._lock: RunLock | None = None
        self._ours = ours
        self._size = _size_of(path)  # This includes any part of a write that failed.

    def claim(self) -> bool:
        """Locks the file, and returns False if another game has it."""
        self.close()
        self._lock = RunLock(self.path)
        return self._lock.acquire()

    def follow(self, game: RecordedGame) -> None:
        amended = self._edition != game.edition
        unused = self._stored and game.settled == 1 and not self._ours
        if (self._lines == game.settled and not amended) or unused:
            return
        size = _size_of(self.path)
        # A file that has gone may have taken its lock with it, so it is claimed anew too.
        if not self._ours or size != self._size or size is None:
            self._write_new(game)
        else:
            try:
                if self._lines and not amended:
                    self._append(game)
                else:
                    self._rewrite(game)
            except PermissionError:  # On Windows, another program can shut writers out of a file.
                self._write_new(game)
        self._lines, self._edition = game.settled, game.edition

    def keep_copy(self, game: RecordedGame) -> None:
        """Copies a run that is about to be abandoned, to a name that is never offered to resume."""
        content = _checked_content(game)
        _fill(files.create_numbered(abandoned_path(self.path), b""), content)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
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

    def _rewrite(self, game: RecordedGame) -> None:
        content = _checked_content(game)
        files.replace(self.path, content)
        self._bytes = self._size = len(content)

    def _write_new(self, game: RecordedGame) -> None:
        content = _checked_content(game)
        if not files.exists(self.path):
            self.close()
        path, lock = self._reserve_name()
        try:
            _fill(path, content)
        except OSError:
            lock.release()
            raise
        self.close()
        self.path, self._lock, self._ours = path, lock, True
        self._bytes = self._size = len(content)

    def _reserve_name(self) -> tuple[Path, RunLock]:
        """The name is locked before its file is made, so that no other game ever finds it free."""
        names = files.numbered(self._first)
        while True:
            lock = RunLock(path := next(names))
            if files.exists(path) or (self._stored and not lock.acquire()):
                continue
            try:
                files.create(path, b"")
            except OSError:
                lock.release()
                if not files.exists(path):
                    raise
            else:
                return path, lock


def _fill(reserved: Path, content: bytes) -> None:
    try:
        files.replace(reserved, content)
    except OSError:
        with suppress(OSError):
            reserved.unlink()
        raise


def _size_of(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None


def _checked_content(game: RecordedGame) -> bytes:
    content = game.content()
    _check_limits(game, len(content))
    return content


def _check_limits(game: RecordedGame, size: int) -> None:
    """A file that went beyond the limits could never be opened, so it stays as it was."""
    if size > MAX_REPLAY_BYTES or game.ticks > MAX_TICKS:
        raise OSError("it is too long for a replay")
