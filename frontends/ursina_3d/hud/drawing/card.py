"""A card is a picture that is part of the HUD. Sizes are points, which are pixels at 1280 x 800.

A card is painted once, by a cached function of what it says, so a frame only places cards.
"""

from math import ceil
from typing import NamedTuple

from PIL import Image

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.hud.drawing import primitives
from frontends.ursina_3d.hud.drawing.fonts import is_attached
from frontends.ursina_3d.hud.drawing.icons import Symbol
from frontends.ursina_3d.hud.drawing.theme import INK, PAPER
from frontends.ursina_3d.mesh import Mesh
from frontends.ursina_3d.mesh.portrait import portrait

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0
_SHADOW = 9
_NARROWEST = 0.78  # Text that is too long is pressed to this share of its width before it is cut.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = other
        return x < self.right and self.x < x + width and y < self.bottom and self.y < y + height


class Hit(NamedTuple):
    box: Box
    action: str  # The action is empty for a part that only keeps a click from the board.
    radius: float = 0


def measure(text: str, size: float, bold: bool = False) -> float:
    return primitives.text_width(text, size, bold)


def wrap(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _one_letter_shorter(text: str) -> str:
    """The last letter goes with its marks, and an ellipsis takes its place."""
    kept = text.removesuffix("…")
    while kept and is_attached(kept[-1]):
        kept = kept[:-1]
    return kept[:-1] + "…"


class Card:
    def __init__(
        self,
        scale: float,
        width: float,
        height: float,
        fill: Colour | None = PAPER,
        radius: float = 14,
    ) -> None:
        """A card with no `fill` is clear, and has no shadow."""
        self.scale, self.width, self.height, self.radius = scale, ceil(width), ceil(height), radius
        self.margin = 0 if fill is None else self._pixels(_SHADOW)
        self.hits: list[Hit] = []
        self.words: list[str] = []
        self.cut: list[str] = []  # These words had no room.
        self.stretch = 1.0  # Each pixel of its image covers so many of the window's, each way.
        size = self._pixels(self.width), self._pixels(self.height)
        if fill is None:
            self.image = Image.new("RGBA", size)
        else:
            self.image = primitives.shadow(*size, self._pixels(radius), self.margin).copy()
            self.rounded_rect(self.box, fill, radius)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def clickable(
        self, action: str = "", box: Box | None = None, radius: float | None = None
    ) -> "Card":
        self.hits.append(Hit(box or self.box, action, self.radius if radius is None else radius))
        return self

    def rounded_rect(self, box: Box, colour: Colour, radius: float, rim: float = 0) -> None:
        width, height, corner = map(self._pixels, (box.width, box.height, radius))
        self.paste(
            primitives.rounded_rect(width, height, corner, colour, round(rim * self.scale)),
            box.x,
            box.y,
        )

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: float = LEFT,
        room: float | None = None,
        outline: Colour | None = None,
    ) -> float:
        """`y` is the middle of the line. The result is the x at which the text ends."""
        self.words.append(text)
        if room:
            smallest = size * 0.75
            while size > smallest and measure(text, size, bold) > room:
                size = max(smallest, size - 0.5)
            while len(text) > 1 and measure(text, size, bold) * _NARROWEST > room:
                text = _one_letter_shorter(text)
            self.cut += [] if text == self.words[-1] else [self.words[-1]]
        whole = measure(text, size, bold)
        width = max(whole * _NARROWEST, min(whole, room or whole))
        x -= width * align
        for ink, halo in ((outline, 0.12), (colour, 0)):
            if ink is not None:
                picture = primitives.text_image(text, size * self.scale, ink, bold, halo)
                if width < whole:
                    picture = picture.resize((ceil(picture.width * width / whole), picture.height))
                self.paste(picture, x - size / 4, y - size * 0.8)
        return x + width

    def symbol(self, x: float, y: float, symbol: Symbol, size: float, colour: Colour = INK) -> None:
        """The symbol is centred on (x, y)."""
        self.paste(
            primitives.symbol(symbol, self._pixels(size), colour), x - size / 2, y - size / 2
        )

    def icon(self, x: float, y: float, mesh: Mesh, size: float) -> None:
        self.paste(portrait(mesh, self._pixels(size)), x - size / 2, y - size / 2)

    def figure(self, x: float, y: float, mesh: Mesh, size: float) -> None:
        """Draws a piece or an enemy, seen from a little above."""
        self.paste(portrait(mesh, self._pixels(size), -52, 26), x - size / 2, y - size / 2)

    def paste(self, picture: Image.Image, x: float, y: float) -> None:
        at = round(x * self.scale) + self.margin, round(y * self.scale) + self.margin
        self.image.alpha_composite(picture, at)

    def _pixels(self, points: float) -> int:
        return max(1, round(points * self.scale))
