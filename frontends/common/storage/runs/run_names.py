"""The game gives these names to stored runs. A file with any other name is the player's."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from td_rules.levels.difficulty import NORMAL

ABANDONED = "abandoned"

_NUMBER = r"-(?:[2-9]|[1-9][0-9]{1,2})"  # It is added where a name is taken.
_NAME = re.compile(
    rf"(?P<run>(?P<key>.+)-(?P<day>[0-9]{{8}})-(?P<time>[0-9]{{6}})(?:{_NUMBER})*)"
    rf"(?P<copy>-{ABANDONED}(?:{_NUMBER})?)?\.jsonl"
)


class RunName(NamedTuple):
    key: str  # This is the level's key, unless the player put words of their own into the name.
    run: str  # An abandoned copy shares this stem with the run that it was copied from.
    abandoned: bool

    @property
    def world(self) -> str:
        return self.key.partition("+")[0].partition("-")[0]

    @property
    def difficulty(self) -> str:
        return self.key.partition("+")[2] or NORMAL

    @staticmethod
    def parse(name: str) -> "RunName | None":
        match = _NAME.fullmatch(name)
        if not match:
            return None
        try:
            datetime.fromisoformat(f"{match['day']}T{match['time']}")
        except ValueError:
            return None
        return RunName(match["key"], match["run"], bool(match["copy"]))


def new_name(key: str) -> str:
    return f"{key}-{datetime.now():%Y%m%d-%H%M%S}.jsonl"


def abandoned_path(run: Path) -> Path:
    return run.with_stem(f"{run.stem}-{ABANDONED}")


def is_abandoned(path: Path) -> bool:
    """Returns True also for an abandoned copy that the player has renamed in part."""
    return f"-{ABANDONED}" in path.stem


def key_of(path: Path) -> str | None:
    name = RunName.parse(path.name)
    return name.key if name else None
