"""A canvas is a screenful of glyphs to draw on, and the places on it that can be clicked."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from frontends.common.presenters.palette import NIGHT, PAPER, Colour
from frontends.textual_ui.text_cells import clusters, crop, is_disputed, text_width

BOLD = 1
CHIP = 2  # Reversed where there is no colour, so that it still stands out.
FAINT = 4  # Dimmed where there is no colour.

# A glyph is text, ink, ground and the flags above. A wide one's further cells have no text.
type Glyph = tuple[str, Colour, Colour, int]
type Rows = list[list[Glyph]]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Span(NamedTuple):
    text: str
    ink: Colour = PAPER
    ground: Colour | None = None  # None keeps what is there.
    flags: int = 0
    action: str = ""  # What a click on it does.


def width_of(spans: Iterable[Span]) -> int:
    return sum(text_width(span.text) for span in spans)


class Canvas:
    """Whatever falls outside is cut off."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.height = len(rows)
        self.width = len(rows[0]) if rows else 0
        self.buttons: list[tuple[Box, str]] = []

    @staticmethod
    def blank(width: int, height: int, ground: Colour = NIGHT) -> "Canvas":
        return Canvas([[(" ", ground, ground, 0)] * width for _ in range(height)])

    def copy(self) -> "Canvas":
        return Canvas([row[:] for row in self.rows])

    def fill(self, box: Box, ground: Colour, flags: int = 0) -> None:
        left, right = max(0, box.x), min(self.width, box.right)
        for row in self.rows[max(0, box.y) : max(0, box.bottom)] if left < right else ():
            row[left:right] = [(" ", ground, ground, flags)] * (right - left)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        """`other` must fit."""
        for row, new in zip(self.rows[y:], other.rows, strict=False):
            _blank_glyph_across(row, x)
            _blank_glyph_across(row, x + other.width)
            row[x : x + other.width] = new
        self.buttons += [(Box(b.x + x, b.y + y, *b[2:]), action) for b, action in other.buttons]

    def places(self, box: Box) -> Iterator[tuple[int, int]]:
        for y in range(max(0, box.y), min(self.height, box.bottom)):
            for x in range(max(0, box.x), min(self.width, box.right)):
                yield x, y

    def ground_at(self, x: int, y: int) -> Colour:
        return self.rows[y][x][2] if 0 <= x < self.width and 0 <= y < self.height else NIGHT

    def put(
        self, x: int, y: int, char: str, ink: Colour, ground: Colour | None = None, flags: int = 0
    ) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            row = self.rows[y]
            row[x] = (char, ink, row[x][2] if ground is None else ground, flags)

    def write(self, x: int, y: int, *spans: Span) -> int:
        """Gives the column after the last one written."""
        if not 0 <= y < self.height:
            return x + width_of(spans)
        row, width = self.rows[y], self.width
        for text, ink, ground, flags, action in spans:
            start, cells = x, text if text.isascii() else _cells(text, width - x)
            _blank_glyph_across(row, x)
            _blank_glyph_across(row, x + len(cells))
            for char in cells:
                if 0 <= x < width:
                    row[x] = (char, ink, row[x][2] if ground is None else ground, flags)
                x += 1
            if action:
                self.buttons.append((Box(start, y, x - start), action))
        return x

    def write_right(self, right: int, y: int, *spans: Span) -> int:
        """Gives the first column written."""
        left = right - width_of(spans)
        self.write(left, y, *spans)
        return left

    def write_centred(self, y: int, *spans: Span) -> None:
        self.write(max(0, (self.width - width_of(spans)) // 2), y, *spans)

    def frame(self, ink: Colour) -> None:
        inner = "─" * (self.width - 2)
        self.write(0, 0, Span(f"╭{inner}╮", ink))
        self.write(0, self.height - 1, Span(f"╰{inner}╯", ink))
        for y in range(1, self.height - 1):
            self.put(0, y, "│", ink)
            self.put(self.width - 1, y, "│", ink)

    def action_at(self, x: int, y: int) -> str | None:
        return next((action for box, action in reversed(self.buttons) if box.holds(x, y)), None)


@lru_cache(maxsize=1024)
def _cells(text: str, room: int) -> Sequence[str]:
    """Text of disputed width is one glyph, so that any terminal shows it without gaps."""
    shown = crop(text, room)
    parts = [(shown, text_width(shown))] if is_disputed(shown) else clusters(shown)
    cells = [cell for part, width in parts if width for cell in (part, *[""] * (width - 1))]
    return cells + [" "] * (text_width(text) - len(cells))


def _blank_glyph_across(row: list[Glyph], x: int) -> None:
    """A wide glyph cannot be shown in part, so one that would be cut before column `x` goes."""
    if 0 < x < len(row) and not row[x][0]:
        start, end = x, x
        while start > 0 and not row[start][0]:
            start -= 1
        while end < len(row) and not row[end][0]:
            end += 1
        row[start:end] = [(" ", *glyph[1:]) for glyph in row[start:end]]
