"""The five lights that a level can have, and the lanterns that burn in the dark ones.

A light darkens the scenery only. Pieces and enemies keep their colours, so they stand out at night.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import hypot
from typing import Literal

from msgspec import Struct

from frontends.common.presenters.colour_grading import luma, multiply, saturate
from frontends.common.presenters.palette import WHITE, Colour, blend
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Pixel, sheet

# Scenery takes the full tint. Ground that is played on takes a mild one, or is lamplit.
type Exposure = Literal["full", "mild", "lamplit"]

_LAMPLIGHT, _MOONLIT = 0xFFF0B8, 0xB8D8FF
_DIM = 125  # This is a luma.
_SMALL_LANTERN, _LANTERN = sheet(
    {"Y": 0xFFE27A, "W": 0xFFFBE0, "I": 0x2A2640},
    """
    .  .I.
    .  YWY
    .  .Y.
    Y  .I.
    I  .I.
    """,
)


class Lighting(Struct, frozen=True, eq=False):
    sky: tuple[Colour, ...] = ()  # It runs from the top down. With none, it is the world's own.
    flat_sky: Colour = 0x005FAF  # A gradient would be stripes in 256 colours.
    tint: Colour = WHITE  # The scenery is multiplied by this.
    mild_tint: Colour = WHITE
    lamplit_tint: Colour | None = None  # With None, what is lamplit takes the mild tint.
    cool_tint: Colour | None = None  # Snow and water take this, if a warm tint would muddy them.
    moonlight: int = 0  # Colours pale by so many percent, or a blue light would turn them black.
    cloud: Colour = WHITE
    cloudiness: int = 1
    stars: int = 0  # So many pixels in a thousand are stars.
    disc: tuple[Colour, float, float] | None = None  # The sun or moon is so far across and down.
    mist: bool = False
    shadow: tuple[Pixel, ...] = ((1, 1),)  # A tree's shadow is its shape, moved by each of these.
    lamplight: int = 0  # Lanterns light the ground by so many percent.

    def colour(
        self, colour: Colour, exposure: Exposure, glow: int = 0, fine: bool = True
    ) -> Colour:
        """A lantern's `glow` is in percent. Without `fine` shades, a dim colour would be grey."""
        if self.tint == WHITE:
            return colour
        red, _, blue = colour.to_bytes(3)
        if exposure == "lamplit" and self.lamplit_tint is not None:
            tint = self.lamplit_tint
        elif self.cool_tint is not None and blue > red + 10:
            tint = self.cool_tint
        else:
            tint = self.tint if exposure == "full" else self.mild_tint
            colour = blend(colour, _MOONLIT, self.moonlight)
        lit = multiply(colour, blend(tint, _LAMPLIGHT, glow))
        return lit if fine or luma(lit) > _DIM else saturate(lit, 1.8)

    def over(
        self,
        picture: Picture,
        grid: Grid,
        sky: Picture | None = None,
        exposure_at: Callable[[int, int], Exposure] = lambda x, y: "full",
        lanterns: Iterable[Pixel] = (),
    ) -> Picture:
        """Lights all that has been painted over the sky, and stands lanterns on those pixels."""
        if self.tint == WHITE:
            return picture
        lanterns = list(lanterns) if self.lamplight and grid.pixels else []
        glow, lit = self._glow(picture, lanterns, grid), picture.copy()
        colour_of = cache(self.colour)
        for y, row in enumerate(lit.rows):
            for x, colour in enumerate(row):
                if sky is None or colour != sky.rows[y][x]:
                    row[x] = colour_of(colour, exposure_at(x, y), glow.get((x, y), 0), grid.fine)
        sprite = _LANTERN if grid.tile_width >= 6 else _SMALL_LANTERN
        for x, y in lanterns:
            lit.stamp(sprite, x - sprite.width // 2, y + 1 - sprite.height)
        return lit

    def _glow(self, picture: Picture, lanterns: list[Pixel], grid: Grid) -> dict[Pixel, int]:
        """The light falls off in steps, since a frame of few colours is quicker to write."""
        glow, reach, steps = dict[Pixel, int](), 1.5 * grid.tile_width, 4 if grid.fine else 1
        for left, top in lanterns:
            for x, y, _ in picture.disc(left + 0.5, top, reach):
                step = round(steps * (1 - hypot(x - left, y + 0.5 - top) / reach))
                glow[x, y] = max(glow.get((x, y), 0), self.lamplight * step // steps)
        return glow


DAY = Lighting()
LIGHTINGS = {
    "day": DAY,
    "dawn": Lighting(
        sky=(0x4A5CA8, 0xA88FCB, 0xF2B5C4, 0xFFDDB0),
        flat_sky=0x8787AF,
        tint=0xF2DEF5,
        mild_tint=0xFFF2FC,
        cloud=0xFFE8EE,
        stars=2,
        disc=(0xFFF6D8, 0.95, 0.62),
        mist=True,
        shadow=((-1, 1), (-2, 1), (-3, 1)),
    ),
    "sunset": Lighting(
        sky=(0x4A3585, 0xB04A88, 0xF0705A, 0xFFB04F),
        flat_sky=0xAF5F87,
        tint=0xFFCFB4,
        mild_tint=0xFFE8D2,
        cool_tint=0xF5CCEB,
        cloud=0xFFD0A0,
        disc=(0xFFE08A, 0.05, 0.66),
        shadow=((1, 1), (2, 1), (3, 1)),
        lamplight=50,
    ),
    "overcast": Lighting(
        sky=(0x3F4A63, 0x66728A, 0x8F9AAD),
        flat_sky=0x626262,
        tint=0xBFC8DC,
        mild_tint=0xE2E8F5,
        cloud=0xC9D2E0,
        cloudiness=4,
        shadow=((0, 1),),
    ),
    "night": Lighting(
        sky=(0x070B26, 0x121C4A, 0x2A3372),
        flat_sky=0x00005F,
        tint=0x6880CC,
        mild_tint=0xB8C8FF,
        lamplit_tint=0xEBE4E8,
        moonlight=14,
        cloud=0x6F80C4,
        stars=10,
        disc=(0xF6F3DC, 0.93, 0.1),
        shadow=((-1, 1),),
        lamplight=95,
    ),
}
