"""Draws the game's name, cut from facets."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from frontends.ursina_3d.hud.drawing.card import Card
from frontends.ursina_3d.hud.drawing.primitives import Outline, coloured
from frontends.ursina_3d.mesh import faded, mix

# Each letter is 8 high: its outline, and then its hole.
_LETTERS: dict[str, tuple[Outline, ...]] = {
    "P": (
        ((0, 0), (4.6, 0), (6, 1.4), (6, 4), (4.6, 5.4), (2.1, 5.4), (2.1, 8), (0, 8)),
        ((2.1, 1.9), (3.5, 1.9), (3.9, 2.3), (3.9, 3.1), (3.5, 3.5), (2.1, 3.5)),
    ),
    "O": (
        ((1.6, 0), (4.8, 0), (6.4, 1.6), (6.4, 6.4), (4.8, 8), (1.6, 8), (0, 6.4), (0, 1.6)),
        ((3.2, 1.7), (4.3, 2.8), (4.3, 5.2), (3.2, 6.3), (2.1, 5.2), (2.1, 2.8)),
    ),
    "L": (((0, 0), (2.1, 0), (2.1, 6), (5.2, 6), (5.2, 8), (0, 8)),),
    "Y": (
        (
            (-1.6, 0),
            (0.7, 0),
            (1.8, 2.9),
            (2.9, 0),
            (5.2, 0),
            (2.85, 5),
            (2.85, 8),
            (0.75, 8),
            (0.75, 5),
        ),
    ),
    "H": (
        (
            (0, 0),
            (2.1, 0),
            (2.1, 3),
            (4.1, 3),
            (4.1, 0),
            (6.2, 0),
            (6.2, 8),
            (4.1, 8),
            (4.1, 5),
            (2.1, 5),
            (2.1, 8),
            (0, 8),
        ),
    ),
    "D": (
        ((0, 0), (4.4, 0), (6.3, 1.9), (6.3, 6.1), (4.4, 8), (0, 8)),
        ((2.1, 2), (3.4, 2), (4.2, 2.8), (4.2, 5.2), (3.4, 6), (2.1, 6)),
    ),
}
_UNIT, _FINE = 7.2, 3
_FACE, _FACET, _SIDE = 0xFFFDF4, 0xFFD98A, 0x35408F


@lru_cache(maxsize=1)
def logo(scale: float) -> Card:
    card = Card(scale, 56 * _UNIT, 12.5 * _UNIT, None)
    card.words.append("POLYHOLD")
    size, unit = (card.image.width * _FINE, card.image.height * _FINE), _UNIT * scale * _FINE
    letters, x = Image.new("L", size), 1.8
    for letter in "POLYHOLD":
        for outline, fill in zip(_LETTERS[letter], (255, 0), strict=False):
            ImageDraw.Draw(letters).polygon(
                [((x + a) * unit, (1 + b) * unit) for a, b in outline], fill
            )
        x += max(a for a, _ in _LETTERS[letter][0]) + 0.75
    facets = Image.new("RGB", size)
    for n in range(-2, 30):
        for row in range(4):
            left, top = (2 * n + row % 2 - 1) * 1.3 * unit, (1 + 2 * row) * unit
            wide, low = 2.6 * unit, top + 2 * unit
            for turn, corners in enumerate(
                (
                    [(left, top), (left + wide, top), (left + wide / 2, low)],
                    [(left + wide, top), (left + 1.5 * wide, low), (left + wide / 2, low)],
                )
            ):
                colour = mix(_FACE, _FACET, (row + turn * 0.7 + n % 3 * 0.2 - 0.5) / 3.4)
                ImageDraw.Draw(facets).polygon(corners, f"#{colour:06X}")
    facets.putalpha(letters)
    mask = letters.reduce(_FINE)
    card.paste(coloured(mask.filter(ImageFilter.GaussianBlur(5 * scale)), faded(_SIDE, 0.5)), 2, 11)
    for depth in range(8, 0, -1):
        card.paste(coloured(mask, mix(0xF08A3C, _SIDE, depth / 5)), depth / 3, depth)
    card.paste(facets.reduce(_FINE), 0, 0)
    return card
