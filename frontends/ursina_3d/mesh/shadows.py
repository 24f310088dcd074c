"""Soft shadows and pools of lamplight, painted once onto a map of the ground."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from frontends.common.presenters.colour_grading import multiply
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh.body import Mesh, Spot
from frontends.ursina_3d.mesh.daylight import Daylight

MARGIN = 3  # The map reaches so many tiles beyond the board.
_LARGEST = 900  # The map's longer side has about so many pixels at most.
_LAMPLIGHT = 0xFFE2A0
_UPPER_HALF = [128 + depth // 2 for depth in range(256)]


class Pool(NamedTuple):
    """A pool of lamplight lies on the ground."""

    spot: Spot
    radius: float
    strength: float  # At 1, the middle is as bright as by day.


class ShadowMap:
    """The map's top left is the board's, less the margin. The `pools` given here never move."""

    def __init__(
        self, width: int, height: int, daylight: Daylight, pools: Sequence[Pool] = ()
    ) -> None:
        self.tiles = width + 2 * MARGIN, height + 2 * MARGIN
        self._daylight = daylight
        self._grain = max(4, min(40, _LARGEST // max(self.tiles)))
        self._depth = Image.new("L", (self.tiles[0] * self._grain, self.tiles[1] * self._grain))
        self._lamplight = self._with_pools(self._depth.copy(), pools, 255) if pools else None

    def picture(self, casters: list[tuple[Mesh, Spot]], pools: Sequence[Pool] = ()) -> Image.Image:
        self._depth.paste(0, (0, 0, *self._depth.size))
        for mesh, (x, z) in casters:
            if mesh.faces:
                shadow, left, top = _shadow(mesh, self._grain, self._daylight)
                left += round((x + MARGIN) * self._grain)
                top += round((MARGIN - z) * self._grain)
                box = left, top, left + shadow.width, top + shadow.height
                self._depth.paste(ImageChops.lighter(self._depth.crop(box), shadow), box)
        lit, shaded = self._daylight.tint, multiply(self._daylight.shade, self._daylight.tint)
        if pools or self._lamplight:
            # One channel is far quicker than three. It runs from lamplight to shadow.
            tinted = self._with_pools(self._depth.point(_UPPER_HALF), pools, 0)
            if self._lamplight:
                tinted.paste(0, mask=self._lamplight)
            tinted.putpalette(_ramp(_LAMPLIGHT, lit, 128) + _ramp(lit, shaded, 128))
        else:
            tinted = self._depth.copy()
            tinted.putpalette(_ramp(lit, shaded, 256))
        return tinted

    def _with_pools(self, picture: Image.Image, pools: Sequence[Pool], value: int) -> Image.Image:
        for (x, z), radius, strength in pools:
            reach = round(radius * self._grain)
            left, top = round((x + MARGIN) * self._grain), round((MARGIN - z) * self._grain)
            picture.paste(value, (left - reach, top - reach), _pool(reach, strength))
        return picture


@cache
def _ramp(first: Colour, last: Colour, steps: int) -> bytes:
    ends = list(zip(first.to_bytes(3), last.to_bytes(3), strict=True))
    return bytes(a - (a - b) * step // (steps - 1) for step in range(steps) for a, b in ends)


@lru_cache(maxsize=16)
def _pool(reach: int, strength: float) -> Image.Image:
    away = Image.radial_gradient("L").resize((2 * reach, 2 * reach))  # It is 181 at each side.
    return away.point([round(255 * strength * max(0, 1 - (n / 181) ** 2) ** 2) for n in range(256)])


@lru_cache(maxsize=96)
def _shadow(mesh: Mesh, grain: int, daylight: Daylight) -> tuple[Image.Image, int, int]:
    """Returns the shadow and its top left, in pixels from the mesh's origin."""
    east, north = daylight.slant
    points = [point for face in mesh.faces for point in face[0]]
    xs = [(x + y * east) * grain for x, y, _ in points]
    ys = [-(z + y * north) * grain for _, y, z in points]
    left, top = floor(min(xs)) - grain // 2, floor(min(ys)) - grain // 2
    sharp = Image.new("L", (ceil(max(xs)) - left + grain // 2, ceil(max(ys)) - top + grain // 2))
    pen = ImageDraw.Draw(sharp)
    cast = iter([(x - left, y - top) for x, y in zip(xs, ys, strict=True)])
    for face in mesh.faces:
        pen.polygon(list(islice(cast, len(face[0]))), 255)
    edge = sharp.filter(ImageFilter.BoxBlur(grain * 0.04))
    # A wide blur looks the same at half the size, which takes a quarter of the time.
    bloom = sharp.reduce(2).filter(ImageFilter.GaussianBlur(grain * 0.09))
    bloom = bloom.resize(sharp.size, Image.Resampling.BILINEAR)
    return Image.blend(edge, bloom, daylight.softness), left, top
