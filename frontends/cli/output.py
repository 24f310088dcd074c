"""Results go to stdout; progress, notices and errors go to stderr."""

import os
import sys
from collections.abc import Iterable, Sequence
from enum import IntEnum

from frontends.common.storage.files import cause
from td_rules.errors import BadInput
from td_rules.replay.standing import Standing
from td_rules.text import counted
from td_rules.view import View


class Status(IntEnum):
    """The highest wins."""

    FINE = 0
    DIVERGED = 1
    BAD_INPUT = 2
    INTERNAL_ERROR = 3


def say(text: str, end: str = "\n") -> None:
    """A reader that has gone is no error, and must not change the exit status."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise BadInput(f"cannot write the results: {cause(error)}") from None


def say_json(data: object) -> None:
    import json  # The first screen does without it.

    say(json.dumps(data))


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Never wrapped or cut, so that a path in it can be copied."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    console = Console(width=10_000)
    with console.capture() as capture:
        console.print(table)
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))


def warn(message: object) -> None:
    try:
        print(f"polyhold: {message}", file=sys.stderr)
    except OSError:  # The terminal has gone, or the disk is full: there is nowhere to say so.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def standing(view: View | Standing) -> str:
    lives = counted(view.lives, "life", "lives")
    match view.phase:
        case "victory":
            return f"victory with {lives}"
        case "defeat":
            return f"defeat in wave {view.wave}"
    return f"{'in' if view.phase == 'wave' else 'before'} wave {view.wave} with {lives}"
