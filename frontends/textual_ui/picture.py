"""Pixel art has two pixels to a terminal cell, one above the other."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import hypot

from msgspec import Struct

from frontends.common.presenters.palette import Colour, blend
from frontends.textual_ui.canvas import Box, Canvas, Glyph

type Pixel = tuple[int, int]


class Sprite(Struct, frozen=True, eq=False):
    width: int
    height: int
    pixels: tuple[tuple[int, int, Colour], ...]

    @cache  # noqa: B019 (sprites live as long as the program)
    def mirrored(self) -> "Sprite":
        pixels = tuple((self.width - 1 - x, y, colour) for x, y, colour in self.pixels)
        return Sprite(self.width, self.height, pixels)

    @cache  # noqa: B019
    def tinted(self, tint: Colour, percent: int) -> "Sprite":
        pixels = tuple((x, y, blend(colour, tint, percent)) for x, y, colour in self.pixels)
        return Sprite(self.width, self.height, pixels)

    @cache  # noqa: B019
    def frosted(self, ice: Colour) -> "Sprite":
        """Only the feet are iced, so that the body keeps the hue that tells its kind."""
        feet = self.height - 1
        pixels = tuple((x, y, blend(c, ice, 100 if y == feet else 16)) for x, y, c in self.pixels)
        return Sprite(self.width, self.height, pixels)

    def topped(self, emblems: Sequence["Sprite"]) -> "Sprite":
        """Returns this sprite under a row of others."""
        row = sum(emblem.width for emblem in emblems)
        width, top = max(self.width, row), max((emblem.height for emblem in emblems), default=0)
        pixels = [(x + (width - self.width) // 2, y + top, c) for x, y, c in self.pixels]
        left = (width - row) // 2
        for emblem in emblems:
            pixels += [(x + left, y + top - emblem.height, c) for x, y, c in emblem.pixels]
            left += emblem.width
        return Sprite(width, self.height + top, tuple(pixels))

    @cache  # noqa: B019
    def shadow(self) -> tuple[Pixel, ...]:
        body = {(x, y) for x, y, _ in self.pixels}
        return tuple((x + 1, y) for x, y in sorted(body) if (x + 1, y) not in body)

    @cache  # noqa: B019
    def rim(self) -> tuple[Pixel, ...]:
        """Returns the empty pixels that touch the sprite."""
        body = {(x, y) for x, y, _ in self.pixels}
        near = {(x + dx, y + dy) for x, y in body for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        return tuple(sorted(near - body))


def sheet(colours: Mapping[str, Colour], drawing: str) -> tuple[Sprite, ...]:
    """Reads sprites that are drawn side by side. A letter is a pixel, and a dot is clear."""
    sprites = []
    for rows in zip(*(line.split() for line in drawing.strip().splitlines()), strict=True):
        drawn = rows[next(y for y, row in enumerate(rows) if row.strip(".")) :]
        pixels = tuple(
            (x, y, colours[letter])
            for y, row in enumerate(drawn)
            for x, letter in enumerate(row)
            if letter != "."
        )
        sprites.append(Sprite(len(rows[0]), len(drawn), pixels))
    return tuple(sprites)


class _HalfBlocks(dict[tuple[Colour, Colour], Glyph]):
    def __missing__(self, pair: tuple[Colour, Colour]) -> Glyph:
        upper, lower = pair
        glyph = self[pair] = (" " if upper == lower else "▄", lower, upper, 0)
        return glyph


_HALF_BLOCKS = _HalfBlocks()


def _half_blocks(upper: list[Colour], lower: list[Colour]) -> list[Glyph]:
    return list(map(_HALF_BLOCKS.__getitem__, zip(upper, lower, strict=True)))


class Picture:
    """Whatever falls outside is cut off."""

    def __init__(self, rows: list[list[Colour]]) -> None:
        self.rows = rows
        self.height = len(rows)
        self.width = len(rows[0])

    @staticmethod
    def blank(width: int, height: int, colour: Colour) -> "Picture":
        return Picture([[colour] * width for _ in range(height)])

    def copy(self) -> "Picture":
        return Picture([row[:] for row in self.rows])

    def at(self, x: int, y: int) -> Colour:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else 0

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def tint(self, x: int, y: int, colour: Colour, percent: int) -> None:
        self.dot(x, y, blend(self.at(x, y), colour, percent))

    def block(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.dot(x, y, colour)

    def tint_box(self, box: Box, colour: Colour, percent: int) -> None:
        part = slice(max(0, box.x), max(0, box.right))
        for row in self.rows[max(0, box.y) : max(0, box.bottom)]:
            row[part] = [blend(pixel, colour, percent) for pixel in row[part]]

    def stamp(self, sprite: Sprite, left: int, top: int) -> None:
        rows, width, height = self.rows, self.width, self.height
        for dx, dy, colour in sprite.pixels:
            if 0 <= (x := left + dx) < width and 0 <= (y := top + dy) < height:
                rows[y][x] = colour

    def restore(self, before: "Picture", pixels: tuple[Pixel, ...], left: int, top: int) -> None:
        rows, old, width, height = self.rows, before.rows, self.width, self.height
        for dx, dy in pixels:
            if 0 <= (x := left + dx) < width and 0 <= (y := top + dy) < height:
                rows[y][x] = old[y][x]

    def redrawn(self, before: "Picture", canvas: Canvas) -> Canvas:
        """This is `to_canvas`, but quicker for a picture that differs little from `before`."""
        canvas = canvas.copy()
        for y, glyphs in enumerate(canvas.rows):
            upper, lower = self.rows[2 * y : 2 * y + 2]
            was_upper, was_lower = before.rows[2 * y : 2 * y + 2]
            if upper == was_upper and lower == was_lower:
                continue
            for part in (slice(x, x + 24) for x in range(0, self.width, 24)):
                if upper[part] != was_upper[part] or lower[part] != was_lower[part]:
                    glyphs[part] = _half_blocks(upper[part], lower[part])
        return canvas

    def to_canvas(self) -> Canvas:
        return Canvas(list(map(_half_blocks, self.rows[::2], self.rows[1::2])))

    def disc(self, x: float, y: float, radius: float) -> Iterator[tuple[int, int, bool]]:
        """Yields each pixel of a disc, and whether it is on the edge."""
        for row in range(max(0, int(y - radius)), min(self.height, int(y + radius) + 1)):
            for column in range(max(0, int(x - radius)), min(self.width, int(x + radius) + 1)):
                if (away := hypot(column + 0.5 - x, row + 0.5 - y)) < radius:
                    yield column, row, away >= radius - 1


@lru_cache(maxsize=4096)
def noise(*numbers: int) -> int:
    """Returns a number from 0 to 99, which is always the same for the same numbers."""
    value = 0x9E3779B9
    for number in numbers:
        value = (value ^ number & 0xFFFFFFFF) * 0x85EBCA6B & 0xFFFFFFFF
        value ^= value >> 13
    return value * 0xC2B2AE35 % 2**32 * 100 >> 32
