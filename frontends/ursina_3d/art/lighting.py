"""The five lights that a level can have, and the lanterns that burn in the dark ones.

A light darkens the scenery only. Pieces and enemies keep their colours, so they stand out at night.
"""

from dataclasses import dataclass

from frontends.common.presenters.colour_grading import multiply
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Mesh, Spot, cone, group, mix, prism
from frontends.ursina_3d.mesh.daylight import NOON, Daylight

_DUSK = (0x2E3470, 0x54529A, 0x8C6FAE, 0xD288A6, 0xF5A989)
_IRON, _FLAME, _PALE = 0x6A6488, 0xFFDE7A, 0xD2F0FF


@dataclass(frozen=True, eq=False)
class Lighting:
    daylight: Daylight
    sky: tuple[Colour, ...] | None = None  # It runs from the top down. None is the world's own.
    sky_at_defeat: tuple[Colour, ...] = _DUSK
    sun_at: Spot = (-0.9, 0.8)  # The sky is paler here. It runs from -1 to 1 each way.
    glare: Colour = 0xE9FAFF
    disc: Colour | None = None  # The sun or the moon itself shows, in this colour.
    stars: int = 0
    clouds: tuple[Colour, Colour] | None = None  # Their shade and their lit side replace white.
    more_clouds: bool = False
    pallor: float = 0  # The ground pales by this share, or a strong tint would muddy it.
    cool_tint: Colour = WHITE  # Snow and water take this too, or a warm tint would turn them tan.
    mist: bool = False  # Banks of it lie against the cliffs.
    lamplight: float = 0  # Lanterns and pieces light the ground so strongly.

    def ground(self, mesh: Mesh) -> Mesh:
        """The tint itself comes with the shadows, so that lamps can light the ground again."""
        if not self.pallor:
            return mesh

        def paint(colour: Colour) -> Colour:
            cool = colour & 255 > colour >> 16 & 255
            return multiply(mix(colour, _PALE, self.pallor), self.cool_tint if cool else WHITE)

        return mesh.recoloured(paint)

    def dimmed(self, mesh: Mesh) -> Mesh:
        """Gives scenery the light's tint, except where it glows."""
        tint = self.daylight.tint
        if tint == WHITE:
            return mesh
        return mesh.recoloured(lambda colour: multiply(colour, tint), glowing_too=False)

    def mirrored_in(self, water: Mesh) -> Mesh:
        """Gives water the light's tint. It is drawn as if it glowed, so `dimmed` leaves it out."""
        tint = self.daylight.tint
        if tint == WHITE:
            return water
        return self.ground(water).recoloured(lambda colour: multiply(colour, tint))


DAY = Lighting(NOON)
LIGHTINGS = {
    "day": DAY,
    "dawn": Lighting(
        Daylight(
            sun=(0.83, 0.48, -0.28),
            sunshine=(0.58, 0.42, 0.28),
            ambient=(0.58, 0.58, 0.74),
            from_sky=(0.15, 0.20, 0.13),
            from_clouds=(0.26, 0.18, 0.18),
            shade=0x8A92CC,
            tint=0xFCEEF6,
        ),
        sky=(0x7F93DC, 0xB5AEE8, 0xF3C3DA, 0xFFD9C4, 0xFFF0CC),
        sun_at=(0.9, 0.42),
        glare=0xFFF3D0,
        disc=0xFFFBE8,
        stars=14,
        clouds=(0xC9B0E0, 0xFFEDE6),
        mist=True,
    ),
    "sunset": Lighting(
        Daylight(
            sun=(-0.86, 0.44, -0.26),
            sunshine=(0.78, 0.48, 0.16),
            ambient=(0.56, 0.51, 0.68),
            from_sky=(0.13, 0.25, 0.19),
            from_clouds=(0.34, 0.18, 0.10),
            shade=0x8478B8,
            tint=0xFFE2C8,
        ),
        sky=(0x6B56A8, 0xCB679A, 0xFF8F70, 0xFFB35E, 0xFFD983),
        sky_at_defeat=(0x15183F, 0x262659, 0x40306B, 0x673A72, 0x96486E),
        sun_at=(-0.88, 0.5),
        glare=0xFFD070,
        disc=0xFFF0B8,
        clouds=(0xB4629A, 0xFFD2A0),
        pallor=0.13,
        cool_tint=0xF2EBFF,
        lamplight=0.25,
    ),
    "overcast": Lighting(
        Daylight(
            sun=(-0.3, 0.92, -0.25),
            sunshine=(0.26, 0.27, 0.27),
            ambient=(0.66, 0.68, 0.73),
            from_sky=(0.07, 0.06, 0.03),
            from_clouds=(0.14, 0.14, 0.14),
            shade=0x94A2B8,
            tint=0xDEE1EC,
            softness=0.9,
        ),
        sky=(0x66748E, 0x8492A8, 0xA3AFC0, 0xBCC5D0, 0xD0D5DA),
        sky_at_defeat=(0x1F2142, 0x37365E, 0x584C78, 0x7F5F84, 0xA37688),
        glare=0xC4CDD9,
        clouds=(0x66728C, 0xC9D0DC),
        more_clouds=True,
    ),
    "night": Lighting(
        Daylight(
            sun=(0.45, 0.8, -0.4),
            sunshine=(0.34, 0.38, 0.40),
            ambient=(0.60, 0.60, 0.70),
            from_sky=(0.09, 0.06, 0.0),
            from_clouds=(0.20, 0.15, 0.08),
            shade=0x8C94C0,
            tint=0x7C92DA,
        ),
        sky=(0x080D2C, 0x101A48, 0x1B2A63, 0x2B3A7A, 0x444A8E),
        sky_at_defeat=(0x12060F, 0x2A0B1C, 0x4A1226, 0x731F2C, 0xA03A30),
        sun_at=(0.1, 0.86),
        glare=0x3D54A0,
        disc=0xF6F3DC,
        stars=170,
        clouds=(0x232C62, 0x6574B4),
        pallor=0.17,
        lamplight=1,
    ),
}


def lantern() -> Mesh:
    """A lantern on its post is about 0.7 tiles tall."""
    post = prism(_IRON, 0.07, 0.05, 5) + prism(_IRON, 0.028, 0.42, 4)
    glass = prism(_FLAME, 0.1, 0.22, 4, top=0.14).up(0.36).glowing()
    return group(post, glass, cone(_IRON, 0.075, 0.12, 4).up(0.58)).front()
