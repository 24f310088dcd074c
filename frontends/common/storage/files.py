"""Reading and writing the user's files. Failures name the file and the cause."""

import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from td_rules.errors import BadInput
from td_rules.levels.level import MAX_LEVEL_BYTES, Level
from td_rules.replay.reader import MAX_REPLAY_BYTES, Replay, read_replay
from td_rules.text import hyphenated, plain
from td_rules.world import world_names


def shown(path: Path) -> str:
    return plain(path, 400)


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def exists(path: Path) -> bool:
    """False too where its folder may not be looked into."""
    return os.path.lexists(path)


def is_folder(path: Path) -> bool:
    """False too where that cannot be told, so that reading it gives the reason."""
    return os.path.isdir(path)  # noqa: PTH112


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte over `limit`, so that an endless file is refused like a large one."""
    try:
        with reading(path) as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {shown(path)}: {cause(error)}") from None


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Never waits for a device, or for a pipe that nobody writes to."""
    at_once = getattr(os, "O_NONBLOCK", 0)
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | at_once)) as file:
        mode = os.fstat(file.fileno()).st_mode
        if stat.S_ISCHR(mode) or stat.S_ISBLK(mode):
            raise OSError("it is a device, not a file")
        if at_once:
            os.set_blocking(file.fileno(), True)
        yield file


def load_level(path: Path) -> Level:
    """Where there is no such file, a bundled level's name will do."""
    for world in world_names() if path.stem == str(path) and not exists(path) else ():
        with suppress(BadInput):  # A broken plug-in has no levels.
            for level in Level.all_bundled(world):
                if level.typed_name == hyphenated(path.stem):
                    return level
    return Level.parse(read_bytes(path, MAX_LEVEL_BYTES), shown(path))


def choose_level(world: str | None, path: Path | None) -> Level:
    """The file's level if there is one, which must then be of the world asked for."""
    bundled = Level.bundled() if world is None else Level.bundled(world)
    if path is None:
        return bundled
    level = load_level(path)
    if world is not None and level.world is not bundled.world:
        raise BadInput(
            f"{shown(path)} is a level of the {level.world.name}, not the {bundled.world.name}"
        )
    return level


def load_replay(path: Path) -> Replay:
    return read_replay(read_bytes(path, MAX_REPLAY_BYTES), shown(path))


def numbered(path: Path) -> Iterator[Path]:
    """NAME, NAME-2, NAME-3 and so on."""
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


def replace(path: Path, content: bytes, prepare: Callable[[Path], None] | None = None) -> None:
    """After a crash at any moment, the file holds either all that it held or all of `content`.

    `prepare` is given the new file before anyone else can find it.
    """
    path = Path(os.path.realpath(path))
    if exists(path) and not path.is_file():
        raise OSError("it is not an ordinary file")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        if prepare:
            prepare(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Makes other games wait until this one has read and rewritten the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f".{path.name}.lock").open("ab") as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some file systems have no locks.
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
