"""Wall sprites are drawn for any tile size, and join the walls beside them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from frontends.common.presenters.palette import NIGHT, Colour, blend
from frontends.textual_ui.picture import Sprite, noise


class Material(NamedTuple):
    light: Colour
    dark: Colour
    post: Colour | None = None  # Masonry has none.


WOOD = Material(0x8A4F1C, 0x42220A, post=0xC98B45)
STONE = Material(0x8790A6, 0x3A4154)
BRICK = Material(0xC9553A, 0x6E2318)
_SCARS = (0xFFC933, 0xF2402F)  # When cracked, and when battered.


def drawer(material: Material, damage: int) -> Callable[[int, int], Sprite]:
    return lambda sides, size: _sprite(material, damage, sides, size)


@cache
def _sprite(material: Material, damage: int, sides: int, size: int) -> Sprite:
    margin = 2 if size >= 6 and material.post is not None else 1
    low, high = margin, size - margin
    body = {(x, y) for x in range(low, high) for y in range(low, high)}
    middle, spans = set(body), range(low, high)
    arms = (
        (spans, range(low)),
        (range(high, size), spans),
        (spans, range(high, size)),
        (range(low), spans),
    )
    for side, (xs, ys) in enumerate(arms):
        if sides >> side & 1:
            body |= {(x, y) for x in xs for y in ys}
    pixels = {}
    for x, y in sorted(body):
        if material.post is not None:
            pixels[x, y] = material.post if (x, y) in middle and x < high - 1 else material.light
        else:
            pixels[x, y] = blend(material.light, material.dark, 35 * ((x // 2 + y) % 2))
        if damage and (x, y) in middle and (damage > 1 or (x + y) % 2):
            pixels[x, y] = _SCARS[damage - 1] if noise(x, y) < 75 else NIGHT
    # Its south face, which gives it height.
    for x, y in sorted(body):
        if (x, y + 1) not in body and y + 1 < size:
            pixels[x, y + 1] = material.dark
    return Sprite(size, size, tuple((x, y, colour) for (x, y), colour in pixels.items()))
