"""These locks keep games apart, on every system. The system frees the locks of a killed game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from frontends.common.storage import files

if TYPE_CHECKING:
    from filelock import BaseFileLock

_POLL_SECONDS = 0.005
# A game that only asks whether a run is in use holds its lock for a moment.
_CLAIM_SECONDS = 0.1
# A game may be suspended while it holds a lock, and must not stop the others for ever.
_TURN_SECONDS = 10


class RunLock:
    """Says that a run's file is in use. The lock's own file exists only while it is held."""

    def __init__(self, run: Path) -> None:
        self._path = _lock_path(run)
        self._held: BaseFileLock | None = None

    def acquire(self, seconds: float = _CLAIM_SECONDS) -> bool:
        """Returns False only if another game holds the lock."""
        try:
            self._held = _acquire(self._path, seconds)
        except OSError as error:  # Some file systems have no locks, and play goes on there too.
            return not isinstance(error, TimeoutError)
        return True

    def release(self) -> None:
        if self._held:
            # The file goes first, or it might be another game's lock by the time it is removed.
            with suppress(OSError):
                self._path.unlink()
            with suppress(OSError):
                self._held.release()
            self._held = None


@contextmanager
def if_free(run: Path) -> Iterator[bool]:
    """Yields whether no game is using the run, and if so keeps games from it during the block."""
    lock = RunLock(run)
    try:
        yield lock.acquire(seconds=0)
    finally:
        lock.release()


def in_use(run: Path) -> bool:
    """Returns whether a game is recording to this run."""
    if not files.exists(_lock_path(run)):
        return False
    with if_free(run) as free:
        return not free


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Makes other games wait until this one has read and rewritten the file."""
    lock = None
    try:
        lock = _acquire(_lock_path(path), _TURN_SECONDS)
    except TimeoutError:
        raise TimeoutError(f"another game is holding {path.name}") from None
    except OSError:
        pass  # Some file systems have no locks. Any other fault will show in the write.
    try:
        yield
    finally:
        if lock:
            lock.release()


def locked_name(name: str) -> str | None:
    """Returns the name of the file that a lock file of this name guards."""
    return name[1:-5] if name.startswith(".") and name.endswith(".lock") else None


def _lock_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


def _acquire(path: Path, seconds: float) -> "BaseFileLock":
    from filelock import FileLock  # It is slow to load, and the first screen does without it.

    lock = FileLock(path, seconds, thread_local=False, poll_interval=_POLL_SECONDS)
    lock.acquire()
    return lock
