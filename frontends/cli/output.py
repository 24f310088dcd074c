"""Results go to stdout; progress, notices and errors go to stderr."""

import sys
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import TYPE_CHECKING

from td_rules.replay.results.standing import Standing
from td_rules.text import counted
from td_rules.view import View

if TYPE_CHECKING:
    from rich.console import Console


class Status(IntEnum):
    """A command that meets several of these exits with the highest."""

    FINE = 0
    DIVERGED = 1
    BAD_INPUT = 2
    INTERNAL_ERROR = 3


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, flush=True)


def say_json(data: object) -> None:
    import json  # The first screen does without it.

    say(json.dumps(data))


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The table is never wrapped or cut, so that a path in it can be copied."""
    from rich.cells import cell_len
    from rich.text import Text

    # rich's own table takes a millisecond for each row, and this one may have thousands.
    table = [list(map(str, row)) for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def line(row: list[str]) -> str:
        cells = zip(row, widths, strict=True)
        return "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip()

    console = results_console()
    with console.capture() as capture:
        console.print(Text(line(table[0]), "bold"), soft_wrap=True)
    say(capture.get() + "".join(f"{line(row)}\n" for row in table[1:]), end="")


def results_console() -> "Console":
    """An old Windows console would show a style's escape codes as they are, so it gets none."""
    from rich.console import Console

    console = Console()
    return Console(color_system=None) if console.legacy_windows else console


def warn(message: object) -> None:
    print(f"polyhold: {message}", file=sys.stderr, flush=True)


def standing(view: View | Standing) -> str:
    lives = counted(view.lives, "life", "lives")
    match view.phase:
        case "victory":
            return f"victory with {lives}"
        case "defeat":
            return f"defeat in wave {view.wave}"
    return f"{'in' if view.phase == 'wave' else 'before'} wave {view.wave} with {lives}"
