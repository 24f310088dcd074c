"""The app has this one widget. It shows a canvas, and writes only the parts of rows that changed.

Textual would write each changed row whole, which in a large terminal is most of a frame's cost.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from rich.console import Console
from rich.control import Control
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from frontends.textual_ui.canvas import Canvas, Glyph
from frontends.textual_ui.colour_modes import StyleCache
from frontends.textual_ui.text_cells import text_width

_PART_WIDTH = 16


class _Part(NamedTuple):
    segments: tuple[Segment, ...]
    codes: str  # These go to its column, and draw it.


class _Row(Strip):
    def __init__(self, parts: list[_Part], width: int, written: dict[int, _Part]) -> None:
        super().__init__(chain.from_iterable([part.segments for part in parts]), width)
        self.parts = parts
        self._written = written  # The terminal shows these parts of this row.

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        # Textual would cache `[self]` on the strip, a cycle that only the collector can free.
        return [self] if (cuts := list(cuts)) == [self.cell_length] else super().divide(cuts)

    def render(self, console: Console) -> str:
        written = self._written
        new = {n: part for n, part in enumerate(self.parts) if written.get(n) is not part}
        written.update(new)
        return "".join([part.codes for part in new.values()])


@cache
def _move_to(column: int) -> str:
    return str(Control.move_to_column(column))


class CanvasWidget(Widget):
    DEFAULT_CSS = "CanvasWidget { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, styles: StyleCache) -> None:
        super().__init__()
        self.canvas = Canvas([])
        self._styles = styles
        self._rows: dict[int, _Row] = {}
        self._written: dict[int, dict[int, _Part]] = {}

    def show(self, canvas: Canvas) -> None:
        before, self.canvas, width = self.canvas, canvas, canvas.width
        if (before.width, before.height) != (width, canvas.height):
            self._rows.clear()
        changed = [
            y for y, row in enumerate(canvas.rows) if y not in self._rows or row != before.rows[y]
        ]
        for y in changed:
            parts, old, row = [], self._rows.get(y), canvas.rows[y]
            was = before.rows[y] if old is not None else []
            for n, x in enumerate(range(0, width, _PART_WIDTH)):
                if old is not None and row[x : x + _PART_WIDTH] == was[x : x + _PART_WIDTH]:
                    parts.append(old.parts[n])
                else:
                    parts.append(self._part(row, x))
            self._rows[y] = _Row(parts, width, self._written.setdefault(y, {}))
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _part(self, row: list[Glyph], left: int) -> _Part:
        right = left + _PART_WIDTH
        segments, codes = zip(*self._styles.runs(row[left:right]), strict=True)
        if all(segment.text for segment in segments) and (right >= len(row) or row[right][0]):
            return _Part(segments, _move_to(left) + "".join(codes))
        # A terminal may draw a wide glyph in fewer cells than were kept for it. So its cells are
        # cleared first, and the next glyph is placed by its column.
        placed: list[str] = []
        for x, glyph in enumerate(row[left:right], left):
            if (width := text_width(glyph[0])) > 1:
                placed += _move_to(x), self._styles[(" ", *glyph[1:]), width][1]
            if width:
                placed += _move_to(x), self._styles[glyph, 1][1]
        return _Part(segments, "".join(placed))

    def restyle(self, styles: StyleCache) -> None:
        """The next canvas is written whole, in these styles."""
        self._styles = styles
        self._rows.clear()

    def redraw_all(self) -> None:
        """Writes every row again, since the terminal may have lost what it showed."""
        for written in self._written.values():
            written.clear()
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self._rows[y] if y in self._rows else Strip.blank(self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The rows are final, so Textual's pass for borders, tints and filters is skipped.
        strips = [self.render_line(y) for y in crop.line_range]
        if (crop.x, crop.width) == (0, self.canvas.width):
            return strips
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]
