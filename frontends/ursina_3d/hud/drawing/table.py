"""Lines up the cells of a table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.hud.drawing.card import LEFT, RIGHT, Card, measure

_GUTTER = 22


class Column(NamedTuple):
    x: float  # Its cells begin here, or end here if they are numbers.
    room: float
    align: float


def columns_for(
    headings: Sequence[str], rows: Iterable[Sequence[str]], size: float, left: float, width: float
) -> tuple[Column, ...]:
    """Each column has a share of the width by its widest cell."""
    cells = [set(column) for column in zip(*rows, strict=True)] or [set() for _ in headings]
    needs = [
        max(measure(text, size, True) for text in (heading, *column)) + _GUTTER
        for heading, column in zip(headings, cells, strict=True)
    ]
    columns, stretch = [], width / sum(needs)
    for need, column in zip(needs, cells, strict=True):
        numbers = any(column) and all(not text.strip("0123456789%-") for text in column)
        room = min(need, need * stretch) - _GUTTER
        columns.append(Column(left + room * numbers, room, RIGHT if numbers else LEFT))
        left += need * stretch
    return tuple(columns)


def draw_row(
    card: Card,
    columns: Sequence[Column],
    cells: Sequence[str],
    y: float,
    size: float,
    ink: Colour,
    *,
    bold: bool = False,
) -> None:
    for (x, room, align), text in zip(columns, cells, strict=True):
        if text:
            card.text(x, y, text, size, ink, bold=bold, align=align, room=room + 1)
