"""Keeps the best wave reached on each level."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct

from frontends.common.storage import files, locks
from td_rules.errors import BadInput
from td_rules.mechanics.waves import MAX_WAVES
from td_rules.text import decode

PROFILE_FORMAT = 1
_MAX_BYTES = 1_000_000
_MAX_FILES = 20


@dataclass(frozen=True)
class Best:
    wave: int = 0
    lives: int = 0  # These are the lives left at a victory, and 0 without one.
    assists: tuple[str, ...] = ()  # The run may have used "rewind" and "outlook".
    run: str = field(default="", compare=False)  # This is the stem of the run's file.

    def beats(self, other: "Best") -> bool:
        """If two runs got as far, the one with less help is better."""
        mine, theirs = ((b.wave, b.lives, -len(b.assists)) for b in (self, other))
        return mine > theirs


class _Version(Struct):
    format: int


class _Stored(_Version):
    best: dict[str, Best]


class Profile:
    """A file that cannot be read is left as it is, and the next numbered name serves instead."""

    def __init__(self, path: Path) -> None:
        self._first = path

    def best(self, key: str) -> tuple[Best, str]:
        """Returns the level's best run, and a sentence about any damage to the file."""
        stored, trouble = self._look()
        return stored.best.get(key, Best()), trouble

    def improve(self, key: str, best: Best) -> None:
        with locks.exclusive(self._first):
            path, stored, _ = self._open()  # Another game may have written the file since.
            if path and best.beats(stored.best.get(key, Best())):
                stored.best[key] = best
                files.replace(path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")

    def best_runs(self) -> tuple[str, ...] | None:
        """Returns the stems of the best runs, or None if a damaged file may name others."""
        stored, trouble = self._look()
        return None if trouble else tuple(best.run for best in stored.best.values() if best.run)

    def remove_drafts(self) -> None:
        """A draft is written only under the lock, so one that is found under it was left behind."""
        own = {path.name for path in self._paths()}
        for name in files.names_in(self._first.parent):
            if files.drafted_name(name) in own:
                with suppress(OSError), locks.exclusive(self._first):
                    self._first.with_name(name).unlink()

    def _paths(self) -> list[Path]:
        return list(islice(files.numbered(self._first), _MAX_FILES))

    def _look(self) -> tuple[_Stored, str]:
        _, stored, trouble = self._open()
        if trouble:  # On Windows, a file cannot be read properly while another game rewrites it.
            with suppress(OSError), locks.exclusive(self._first):
                _, stored, trouble = self._open()
        return stored, trouble

    def _open(self) -> tuple[Path | None, _Stored, str]:
        trouble = ""
        for path in self._paths():
            try:
                stored = _read(path)
            except BadInput as error:
                trouble = trouble or f"{self._first.name} {error}, and was left as it is."
            else:
                return path, stored, trouble and f"{trouble} Using {path.name}."
        return None, _Stored(PROFILE_FORMAT, {}), trouble


def _read(path: Path) -> _Stored:
    try:
        with files.reading(path) as file:
            text = decode(file.read(_MAX_BYTES))
        if (version := msgspec.json.decode(text, type=_Version).format) != PROFILE_FORMAT:
            raise BadInput(f"has format {version}, not {PROFILE_FORMAT}")
        stored = msgspec.json.decode(text, type=_Stored)
    except (FileNotFoundError, NotADirectoryError):
        return _Stored(PROFILE_FORMAT, {})
    except OSError as error:
        raise BadInput(f"cannot be read ({files.cause(error)})") from None
    except (msgspec.DecodeError, RecursionError):
        raise BadInput("is damaged") from None
    if not all(0 <= b.wave <= MAX_WAVES and 0 <= b.lives < 2**63 for b in stored.best.values()):
        raise BadInput("is damaged")
    return stored
