"""Holds the colours and small parts that the farm's models share."""

from frontends.ursina_3d.mesh import Mesh, lathe

TIMBER, OAK, STRAW, HONEY = 0xD99A58, 0x8C5836, 0xF2CE6B, 0xFFB824
STONE, SLATE, PLASTER, CHALK = 0xB9B8C8, 0x6B7399, 0xF6E8CF, 0xF4F1EA
CLAY, RED, BRASS, STEEL, INK = 0xCF6448, 0xDB3F3F, 0xFFCF4A, 0xD5DBEA, 0x221A33
SPROUT, LEAF, SOIL = 0x9BE05A, 0x45AD4C, 0x86573A
TEAL, PETROL = 0x1FA9B0, 0x1C6F86
WATER, SPRAY, SKIN = 0x2F9BEA, 0xB8F0FF, 0xFFCFA6


def plinth() -> Mesh:
    """A plinth fills its tile, so that what stands on it is seen to block the way."""
    return lathe(STONE, (0.52, 0), (0.5, 0.1), (0.44, 0.14))


def eyes(size: float, apart: float) -> Mesh:
    pupil = lathe(INK, (size * 0.62, 0), (0, size * 0.35), sides=4).up(size * 0.72).tipped(-62)
    white = lathe(0xFFFFFF, (size * 0.5, -0.8 * size), (size, 0.15 * size), (0, size), sides=4)
    return (white + pupil).at(z=apart).paired()
