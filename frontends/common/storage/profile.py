"""Keeps the best wave reached, and the stars won, on each level at each difficulty."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Struct

from frontends.common.storage import files, locks
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.levels.level_id import LevelId
from td_rules.mechanics.waves import MAX_WAVES
from td_rules.replay.results.stars import MOST_STARS, stars_by_lives_left
from td_rules.text import decode

PROFILE_FORMAT = 2
_MAX_BYTES = 16_000_000  # Each generated level that is played adds about 200 bytes.
_MAX_FILES = 20


@dataclass(frozen=True)
class Best:
    wave: int = 0
    lives: int = 0  # These are the lives left at a victory, and 0 without one.
    assists: tuple[str, ...] = ()  # The run may have used "hint", "outlook" and "rewind".
    run: str = field(default="", compare=False)  # This is the stem of the run's file.
    # These are the most that any run earned, which need not be the one that got farthest.
    stars: int = 0
    unaided_stars: int = 0
    proof_shown: bool = False

    def beats(self, other: "Best") -> bool:
        """If two runs got as far, the one with less help is better."""
        mine, theirs = ((b.wave, b.lives, -len(b.assists)) for b in (self, other))
        return mine > theirs

    def merged(self, newer: "Best") -> "Best":
        return replace(
            newer if newer.beats(self) else self,
            stars=max(self.stars, newer.stars),
            unaided_stars=max(self.unaided_stars, newer.unaided_stars),
            proof_shown=self.proof_shown or newer.proof_shown,
        )


class _Version(Struct):
    format: int


class _Streak(Struct, frozen=True):
    """A daily level was won on each of so many days in a row, up to the last one."""

    days: Annotated[int, msgspec.Meta(ge=1)]
    last: date

    def on(self, day: date) -> int:
        """A streak lasts through the day after its last, on which it can still be added to."""
        return self.days if (day - self.last).days <= 1 else 0


class _Stored(_Version):
    best: dict[str, Best]
    streak: _Streak | None = None


class Profile:
    """A file that cannot be read is left as it is, and the next numbered name serves instead."""

    def __init__(self, path: Path) -> None:
        self._first = path

    def best(self, key: str) -> tuple[Best, str]:
        """Returns the level's best run, and a sentence about any damage to the file."""
        found, trouble = self.all_best()
        return found.get(key, Best()), trouble

    def all_best(self) -> tuple[dict[str, Best], str]:
        stored, trouble = self._look()
        return stored.best, trouble

    def streak(self, day: date) -> int:
        streak = self._look()[0].streak
        return streak.on(day) if streak else 0

    def improve(self, key: str, best: Best, daily_won: date | None = None) -> None:
        with locks.exclusive(self._first):
            path, stored, _ = self._open()  # Another game may have written the file since.
            old, streak = stored.best.get(key, Best()), stored.streak
            if daily_won and not (streak and streak.last >= daily_won):
                stored.streak = _Streak(1 + (streak.on(daily_won) if streak else 0), daily_won)
            stored.best[key] = old.merged(best)
            if path and (stored.best[key], stored.streak) != (old, streak):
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
        if (version := msgspec.json.decode(text, type=_Version).format) not in (1, PROFILE_FORMAT):
            raise BadInput(f"has format {version}, not 1 or {PROFILE_FORMAT}")
        stored = msgspec.json.decode(text, type=_Stored)
    except (FileNotFoundError, NotADirectoryError):
        return _Stored(PROFILE_FORMAT, {})
    except OSError as error:
        raise BadInput(f"cannot be read ({files.cause(error)})") from None
    except (msgspec.DecodeError, RecursionError):
        raise BadInput("is damaged") from None
    if not all(map(_is_possible, stored.best.values())):
        raise BadInput("is damaged")
    if version == 1:
        return _Stored(PROFILE_FORMAT, {key: _with_stars(key, b) for key, b in stored.best.items()})
    return stored


def _is_possible(best: Best) -> bool:
    in_range = 0 <= best.wave <= MAX_WAVES and 0 <= best.lives < 2**63
    return in_range and 0 <= best.unaided_stars <= best.stars <= MOST_STARS


def _with_stars(key: str, best: Best) -> Best:
    """Format 1 kept only the lives left at a win. On an unknown level, a win is one star."""
    if not best.lives:
        return best
    stars = 1
    with suppress(BadInput):  # The world may be a plug-in that is gone.
        for level in Level.released(key.partition("-")[0]):
            if LevelId.of(level).key == key:
                stars = stars_by_lives_left(level, best.lives)
    return replace(best, stars=stars, unaided_stars=0 if best.assists else stars)
