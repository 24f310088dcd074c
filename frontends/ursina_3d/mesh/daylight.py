"""The light that falls on the scene and casts shadows. The HUD's pictures have that of noon."""

from typing import NamedTuple

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh.body import Vec

# What glows is lit as if it faced this way. Every daylight is near white from there, so that
# such a face keeps its colour.
GLOW: Vec = (0, 1, 0)


class Daylight(NamedTuple):
    sun: Vec  # This points toward the sun, or the moon.
    sunshine: Vec  # This and the next three are amounts of red, green and blue.
    ambient: Vec
    from_sky: Vec
    from_clouds: Vec  # The clouds are below the land.
    shade: Colour  # A shadow multiplies the ground by this.
    tint: Colour = WHITE  # The scenery is multiplied by this, but pieces and enemies are not.
    softness: float = 0.38  # This share of a shadow is blurred widely.

    @property
    def lamps(self) -> tuple[tuple[Vec, Vec], ...]:
        """Each lamp has the way to it, and its colour."""
        return (
            (self.sun, self.sunshine),
            ((0, 1, 0), self.from_sky),
            ((0.2, -0.5, -0.84), self.from_clouds),
        )

    @property
    def slant(self) -> tuple[float, float]:
        """The shadow of a point at a height of 1 falls so far east and north of it."""
        x, y, z = self.sun
        return -x / y, -z / y


NOON = Daylight(
    sun=(-0.62, 0.72, -0.31),
    sunshine=(0.50, 0.43, 0.27),
    ambient=(0.61, 0.59, 0.71),
    from_sky=(0.07, 0.10, 0.08),
    from_clouds=(0.27, 0.20, 0.13),
    shade=0x7090BC,
)
_NOON_LAMPS = NOON.lamps


def lit(colour: Colour, normal: Vec) -> tuple[int, int, int]:
    red, green, blue = NOON.ambient
    for (x, y, z), (r, g, b) in _NOON_LAMPS:
        facing = max(0.0, x * normal[0] + y * normal[1] + z * normal[2])
        red, green, blue = red + r * facing, green + g * facing, blue + b * facing
    return (
        min(255, int((colour >> 16 & 255) * red)),
        min(255, int((colour >> 8 & 255) * green)),
        min(255, int((colour & 255) * blue)),
    )
