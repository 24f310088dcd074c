"""Reads and writes the user's files. Failures name the file and the cause."""

import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from td_rules.errors import BadInput
from td_rules.levels.level import MAX_LEVEL_BYTES, Level
from td_rules.progress import Progress
from td_rules.replay.file.reader import MAX_REPLAY_BYTES, Replay, read_replay
from td_rules.text import plain

_DRAFT = re.compile(r"\.(.+)\.[0-9]+\.tmp")
_MAX_DRAFTED_BYTES = 200  # A draft's name is longer than its file's, and must still fit in 255.


def shown(path: Path) -> str:
    return plain(path, 400)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def exists(path: Path) -> bool:
    """Returns False also where the folder may not be looked into."""
    return os.path.lexists(path)


def is_folder(path: Path) -> bool:
    """Returns False also where that cannot be told, so that reading the path gives the reason."""
    return os.path.isdir(path)  # noqa: PTH112


def is_ordinary_file(path: Path) -> bool:
    """Returns False for a pipe, which can be read only once."""
    return os.path.isfile(path)  # noqa: PTH113


def names_in(folder: Path) -> list[str]:
    """A folder that is missing or cannot be read counts as empty."""
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads at most one byte over `limit`, so that an endless file is refused like a large one."""
    try:
        with reading(path) as file:
            found = os.fstat(file.fileno())
            # A read takes as much memory as it asks for, but a pipe cannot tell its size.
            size = found.st_size if stat.S_ISREG(found.st_mode) and found.st_size else limit
            return file.read(min(size, limit) + 1)
    except OSError as error:
        raise BadInput(f"cannot read {shown(path)}: {cause(error)}") from None


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Opens a file without ever waiting for a device, or for a pipe that nobody writes to."""
    at_once = getattr(os, "O_NONBLOCK", 0)
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | at_once)) as file:
        mode = os.fstat(file.fileno()).st_mode
        if stat.S_ISCHR(mode) or stat.S_ISBLK(mode):
            raise OSError("it is a device, not a file")
        if at_once:
            os.set_blocking(file.fileno(), True)
        yield file


def read_level_file(path: Path) -> Level:
    return Level.parse(read_bytes(path, MAX_LEVEL_BYTES), shown(path))


def load_replay(path: Path, *, progress: Progress | None = None) -> Replay:
    return read_replay(read_bytes(path, MAX_REPLAY_BYTES), shown(path), progress=progress)


def numbered(path: Path) -> Iterator[Path]:
    """Yields NAME, NAME-2, NAME-3 and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def create(path: Path, content: bytes) -> None:
    """Raises `FileExistsError` rather than touch a file that is there, and leaves no half file."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink(missing_ok=True)
        raise


def create_numbered(path: Path, content: bytes) -> Path:
    names = numbered(path)
    while True:
        name = next(names)
        try:
            create(name, content)
        except FileExistsError:
            if not os.path.lexists(name):
                raise  # It is a folder on the way that is taken, and no number will help.
        else:
            return name


def replace(path: Path, content: bytes) -> None:
    """After a crash at any moment, the file holds either all that it held or all of `content`.

    Windows refuses to replace a file that another program has open, so that is written in place.
    """
    path = Path(os.path.realpath(path))
    if exists(path) and not path.is_file():
        raise OSError("it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    start = os.fsencode(path.name)[:_MAX_DRAFTED_BYTES].decode(errors="ignore")
    draft = path.with_name(f".{start}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            _write_to_disk(file, content)
        # On Windows a mode only says "read-only", and such a draft could not be removed.
        if os.name == "posix" and path.exists():
            shutil.copymode(path, draft)
        try:
            draft.replace(path)
        except PermissionError:
            draft.unlink()  # The draft has shown that there is room, and now gives that room back.
            _overwrite(path, content)
    finally:
        draft.unlink(missing_ok=True)


def drafted_name(name: str) -> str | None:
    """Returns the name of the file that `replace` was writing, if `name` is that of its draft."""
    match = _DRAFT.fullmatch(name)
    return match[1] if match else None


def _overwrite(path: Path, content: bytes) -> None:
    """The file is shortened first, so that a crash leaves a replay that is only cut short."""
    with path.open("r+b") as file:
        file.truncate(min(len(content), os.fstat(file.fileno()).st_size))
        _write_to_disk(file, content)


def _write_to_disk(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
