"""Keeps generated levels with their proofs, so that each is made only once."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from random import randrange

import msgspec

from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.levels.code import Code
from td_rules.progress import Progress
from td_rules.replay.generation import Generated, generate

DAILY, RANDOM = "daily", "random"
MOST_KEPT = 100
_RANDOM_SEEDS = 10**8, 32**7  # No date is among them, and their codes are still short.


def today() -> date:
    """Everyone has the same day, wherever they are."""
    return datetime.now(UTC).date()


def daily_code(world: str, difficulty: str, day: date | None = None) -> Code:
    day = day or today()
    return Code.daily(world, (day.year, day.month, day.day), difficulty)


def random_code(world: str, difficulty: str) -> Code:
    return Code.newest(world, randrange(*_RANDOM_SEEDS), difficulty)


def day_of(code: Code) -> date | None:
    """Returns the day on which the code is the daily level, if there is one."""
    if code.seed < 10**7:  # A day's seed is its eight digits.
        return None
    try:
        return date(code.seed // 10_000, code.seed // 100 % 100, code.seed % 100)
    except (ValueError, OverflowError):
        return None


class GeneratedStore:
    """Anything here can be made again, so a failure to read or write it is not worth a word."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, code: Code) -> Generated | None:
        try:
            proof = files.load_replay(self._folder / f"{code}.jsonl")
        except BadInput:
            return None
        level = replace(proof.header.level, generated=True)
        proof.header = msgspec.structs.replace(proof.header, level=level)
        # The last line asserts the victory, so a file that has it was not cut short.
        return Generated(level, proof) if level.code == code and proof.assertions else None

    def keep(self, generated: Generated) -> None:
        """A file that is there already, but cannot be read, is left as it is."""
        with suppress(OSError):
            files.create(self._folder / f"{generated.level.code}.jsonl", generated.content())
            ours = (self._folder / name for name in files.names_in(self._folder) if _is_ours(name))
            for path in sorted(ours, key=os.path.getmtime)[:-MOST_KEPT]:
                path.unlink()

    def find_or_make(self, code: Code, progress: Progress | None = None) -> Generated:
        if not (generated := self.find(code)):
            self.keep(generated := generate(code, progress))
        return generated


def _is_ours(name: str) -> bool:
    try:
        return name == f"{Code.parse(name.removesuffix('.jsonl'))}.jsonl"
    except BadInput:
        return False
