"""Dims all that has been placed so far, and the scene, except perhaps for some tiles."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFilter

from frontends.ursina_3d.hud.drawing.card import Box, Card
from frontends.ursina_3d.hud.drawing.primitives import coloured
from frontends.ursina_3d.hud.drawing.theme import NIGHT
from frontends.ursina_3d.hud.layout import Layout

_COARSE = 8  # A veil is painted so many times too small, and is stretched.
_DEPTH = 150  # It is so opaque, of 255.


def draw_veil(layout: Layout, holes: Iterable[Box] = ()) -> None:
    layout.put(_veil(layout.scale, layout.width, layout.height, tuple(holes)), 0, 0)


@lru_cache(maxsize=2)
def _veil(scale: float, width: float, height: float, holes: tuple[Box, ...]) -> Card:
    zoom = scale / _COARSE
    mask = Image.new("L", (ceil(width * zoom), ceil(height * zoom)), _DEPTH)
    for hole in holes:
        corners = [side * zoom for side in (hole.x, hole.y, hole.right, hole.bottom)]
        ImageDraw.Draw(mask).ellipse(corners, 0)
    card = Card(zoom, width, height, None)
    card.image = coloured(mask.filter(ImageFilter.GaussianBlur(1.5 * scale)), NIGHT)
    card.stretch = _COARSE
    return card
