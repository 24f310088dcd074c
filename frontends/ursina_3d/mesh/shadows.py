"""Soft shadows, painted once onto a map of the ground."""

from functools import lru_cache
from math import ceil, floor

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from frontends.ursina_3d.mesh.body import Mesh, Spot
from frontends.ursina_3d.mesh.daylight import SHADE, SUN

MARGIN = 3  # The map reaches so many tiles beyond the board.
_LARGEST = 900  # The map's longer side has about so many pixels at most.
_SLANT_X, _SLANT_Z = -SUN[0] / SUN[1], -SUN[2] / SUN[1]
_TINT = [
    255 - (255 - (SHADE >> shift & 255)) * depth // 255
    for depth in range(256)
    for shift in (16, 8, 0)
]


class ShadowMap:
    """The map's top left is the board's, less the margin."""

    def __init__(self, width: int, height: int) -> None:
        self.tiles = width + 2 * MARGIN, height + 2 * MARGIN
        self._grain = max(4, min(40, _LARGEST // max(self.tiles)))
        self._depth = Image.new("L", (self.tiles[0] * self._grain, self.tiles[1] * self._grain))

    def picture(self, casters: list[tuple[Mesh, Spot]]) -> Image.Image:
        self._depth.paste(0, (0, 0, *self._depth.size))
        for mesh, (x, z) in casters:
            if mesh.faces:
                shadow, left, top = _shadow(mesh, self._grain)
                left += round((x + MARGIN) * self._grain)
                top += round((MARGIN - z) * self._grain)
                box = left, top, left + shadow.width, top + shadow.height
                self._depth.paste(ImageChops.lighter(self._depth.crop(box), shadow), box)
        tinted = self._depth.copy()
        tinted.putpalette(_TINT)
        return tinted


@lru_cache(maxsize=96)
def _shadow(mesh: Mesh, grain: int) -> tuple[Image.Image, int, int]:
    """Returns the shadow and its top left, in pixels from the mesh's origin."""
    cast = [
        [((x + y * _SLANT_X) * grain, -(z + y * _SLANT_Z) * grain) for x, y, z in face.points]
        for face in mesh.faces
    ]
    xs, ys = zip(*(point for outline in cast for point in outline), strict=True)
    left, top = floor(min(xs)) - grain // 2, floor(min(ys)) - grain // 2
    sharp = Image.new("L", (ceil(max(xs)) - left + grain // 2, ceil(max(ys)) - top + grain // 2))
    pen = ImageDraw.Draw(sharp)
    for outline in cast:
        pen.polygon([(x - left, y - top) for x, y in outline], 255)
    edge, bloom = (sharp.filter(ImageFilter.GaussianBlur(grain * r)) for r in (0.03, 0.18))
    return Image.blend(edge, bloom, 0.38), left, top
