"""Draws tables and bar charts that fit 80 columns. Importing this imports rich, which is slow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.bar import Bar
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from frontends.cli.output import results_console, say

type Cell = int | str | None

_NARROWEST, _WIDEST = 80, 110
_ROOMY = 10  # More columns than this are set closer together.


@dataclass(frozen=True)
class Column:
    heading: str
    cells: Sequence[Cell]
    words: bool = False  # Words are set to the left, and numbers to the right.
    bars: str = ""  # Each number is followed by a bar of this colour.
    always: bool = False  # The column is shown even if it is all zeros and blanks.


@dataclass(frozen=True)
class _Bar:
    amount: int
    most: int
    colour: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if options.ascii_only:
            yield ProgressBar(self.most, self.amount, complete_style=self.colour)
        else:
            yield Bar(self.most, 0, self.amount, color=self.colour)


def table(title: str, columns: Iterable[Column], caption: str = "") -> Group:
    shown = [column for column in columns if column.always or any(column.cells)]
    charted = any(column.bars for column in shown)
    made = Table(header_style="dim", box=None, padding=(0, 1), pad_edge=False, expand=charted)
    made.collapse_padding = len(shown) > _ROOMY
    cells: list[Sequence[RenderableType]] = []
    for column in shown:
        # Cells are folded, because a number that is cut short would read as another.
        made.add_column(
            Text(column.heading), justify="left" if column.words else "right", overflow="fold"
        )
        cells.append([Text("-" if cell is None else str(cell)) for cell in column.cells])
        if column.bars:
            amounts = [max(0, cell) if isinstance(cell, int) else 0 for cell in column.cells]
            made.add_column(ratio=1)
            most = max([1, *amounts])
            cells.append([_Bar(amount, most, column.bars) for amount in amounts])
    for row in zip(*cells, strict=True):
        made.add_row(*row)
    return Group(Text(title, "bold"), made, *([Text(caption, "dim")] if caption else []))


def say_tables(tables: Iterable[Group]) -> None:
    console = results_console()
    console.width = min(max(console.width, _NARROWEST), _WIDEST)
    for each in tables:
        with console.capture() as capture:
            console.print(each)
        say("\n".join(("", *(line.rstrip() for line in capture.get().splitlines()))))
