"""The best wave reached on each level."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec import Struct

from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.mechanics.waves import MAX_WAVES
from td_rules.text import decode

PROFILE_FORMAT = 1
_MAX_BYTES = 1_000_000
_MAX_FILES = 20


@dataclass(frozen=True)
class Best:
    wave: int = 0
    lives: int = 0  # Left at a victory; 0 without one.
    assists: tuple[str, ...] = ()  # Of rewind and outlook, those that it took.
    run: str = field(default="", compare=False)  # The name of its file, without the suffix.

    def beats(self, other: "Best") -> bool:
        """Of two that are as good, the one with less help."""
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
        """With a sentence about any damage."""
        _, stored, trouble = self._open()
        return stored.best.get(key, Best()), trouble

    def improve(self, key: str, best: Best) -> None:
        with files.turn_at(self._first):
            path, stored, _ = self._open()  # Afresh, since another game may have written it.
            if path and best.beats(stored.best.get(key, Best())):
                stored.best[key] = best
                files.replace(path, msgspec.json.format(msgspec.json.encode(stored)) + b"\n")

    def best_runs(self) -> tuple[str, ...] | None:
        """None if a file is damaged, and so they cannot be known."""
        _, stored, trouble = self._open()
        return None if trouble else tuple(best.run for best in stored.best.values() if best.run)

    def _open(self) -> tuple[Path | None, _Stored, str]:
        trouble = ""
        for path, _ in zip(files.numbered(self._first), range(_MAX_FILES), strict=False):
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
