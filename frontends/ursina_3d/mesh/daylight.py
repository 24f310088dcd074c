"""The one light that falls on the scene, its shadows and the little pictures on the HUD."""

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh.body import Vec

SUN: Vec = (-0.62, 0.72, -0.31)  # This points toward the sun.
AMBIENT: Vec = (0.61, 0.59, 0.71)
# The lamps are the sun, the sky and the clouds below. Each has the way to it, and its colour.
LAMPS: tuple[tuple[Vec, Vec], ...] = (
    (SUN, (0.50, 0.43, 0.27)),
    ((0, 1, 0), (0.07, 0.10, 0.08)),
    ((0.2, -0.5, -0.84), (0.27, 0.20, 0.13)),
)
# What glows is lit as if it faced this way, which leaves its colour as it is.
GLOW: Vec = (0, 1, 0)
SHADE = 0x7090BC  # A shadow multiplies the ground by this.


def lit(colour: Colour, normal: Vec) -> tuple[int, int, int]:
    red, green, blue = AMBIENT
    for (x, y, z), (r, g, b) in LAMPS:
        facing = max(0.0, x * normal[0] + y * normal[1] + z * normal[2])
        red, green, blue = red + r * facing, green + g * facing, blue + b * facing
    return (
        min(255, int((colour >> 16 & 255) * red)),
        min(255, int((colour >> 8 & 255) * green)),
        min(255, int((colour & 255) * blue)),
    )
