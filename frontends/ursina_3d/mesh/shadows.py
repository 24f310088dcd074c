"""Soft shadows and pools of lamplight, painted once onto a map of the ground."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from frontends.common.presenters.colour_grading import multiply
from frontends.ursina_3d.mesh.body import Mesh, Spot
from frontends.ursina_3d.mesh.daylight import Daylight

MARGIN = 3  # The map reaches so many tiles beyond the board.
_LARGEST = 900  # The map's longer side has about so many pixels at most.
_LAMPLIGHT = 255, 226, 160


class Pool(NamedTuple):
    """A pool of lamplight lies on the ground."""

    spot: Spot
    radius: float
    strength: float  # At 1, the middle is as bright as by day.


class ShadowMap:
    """The map's top left is the board's, less the margin."""

    def __init__(self, width: int, height: int, daylight: Daylight) -> None:
        self._daylight = daylight
        lit, shaded = daylight.tint.to_bytes(3), multiply(daylight.shade, daylight.tint).to_bytes(3)
        self._palette = [
            a - (a - b) * depth // 255
            for depth in range(256)
            for a, b in zip(lit, shaded, strict=True)
        ]
        self.tiles = width + 2 * MARGIN, height + 2 * MARGIN
        self._grain = max(4, min(40, _LARGEST // max(self.tiles)))
        self._depth = Image.new("L", (self.tiles[0] * self._grain, self.tiles[1] * self._grain))

    def picture(self, casters: list[tuple[Mesh, Spot]], pools: Iterable[Pool] = ()) -> Image.Image:
        self._depth.paste(0, (0, 0, *self._depth.size))
        for mesh, (x, z) in casters:
            if mesh.faces:
                shadow, left, top = _shadow(mesh, self._grain, self._daylight)
                left += round((x + MARGIN) * self._grain)
                top += round((MARGIN - z) * self._grain)
                box = left, top, left + shadow.width, top + shadow.height
                self._depth.paste(ImageChops.lighter(self._depth.crop(box), shadow), box)
        tinted = self._depth.copy()
        tinted.putpalette(self._palette)
        for (x, z), radius, strength in pools:
            if tinted.mode != "RGB":
                tinted = tinted.convert("RGB")
            reach = round(radius * self._grain)
            left, top = round((x + MARGIN) * self._grain), round((MARGIN - z) * self._grain)
            tinted.paste(_LAMPLIGHT, (left - reach, top - reach), _pool(reach, strength))
        return tinted


@lru_cache(maxsize=16)
def _pool(reach: int, strength: float) -> Image.Image:
    away = Image.radial_gradient("L").resize((2 * reach, 2 * reach))  # It is 181 at each side.
    return away.point([round(255 * strength * max(0, 1 - (n / 181) ** 2) ** 2) for n in range(256)])


@lru_cache(maxsize=96)
def _shadow(mesh: Mesh, grain: int, daylight: Daylight) -> tuple[Image.Image, int, int]:
    """Returns the shadow and its top left, in pixels from the mesh's origin."""
    east, north = daylight.slant
    cast = [
        [((x + y * east) * grain, -(z + y * north) * grain) for x, y, z in face.points]
        for face in mesh.faces
    ]
    xs, ys = zip(*(point for outline in cast for point in outline), strict=True)
    left, top = floor(min(xs)) - grain // 2, floor(min(ys)) - grain // 2
    sharp = Image.new("L", (ceil(max(xs)) - left + grain // 2, ceil(max(ys)) - top + grain // 2))
    pen = ImageDraw.Draw(sharp)
    for outline in cast:
        pen.polygon([(x - left, y - top) for x, y in outline], 255)
    edge, bloom = (sharp.filter(ImageFilter.GaussianBlur(grain * r)) for r in (0.03, 0.18))
    return Image.blend(edge, bloom, daylight.softness), left, top
