"""The heart and the coin, which both the scene and the HUD use. Each faces the camera."""

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.mesh import Face, Mesh, gem, lathe

RUBY, GOLD = 0xFF4274, 0xFFC531
_HALF_A_HEART = ((0, -0.5), (0.43, -0.02), (0.52, 0.22), (0.42, 0.43), (0.2, 0.47), (0, 0.27))


def heart(colour: Colour = RUBY) -> Mesh:
    """The heart is a cut stone, about a tile across."""
    rim = [(x, y, 0.0) for x, y in _HALF_A_HEART]
    lobe, table = (0.25, 0.2, -0.2), (0.0, -0.04, -0.24)
    facets = [(rim[n], rim[n + 1], lobe) for n in range(1, 5)]
    facets += [(rim[0], rim[1], table), (rim[1], lobe, table), (lobe, rim[5], table)]
    quarter = Mesh(Face.of(colour, *facet) for facet in facets)
    return quarter.paired().around(2)


def coin() -> Mesh:
    disc = lathe(GOLD, (0.5, 0), (0.5, 0.06), (0.4, 0.14), sides=10)
    boss = gem(0xFFE68A, 0.3, 0.2, 4, waist=0.1).turned(45).sized(0.75, 1, 1).up(0.14)
    return (disc + boss).rolled(-90).tinted(0xFFE27A, 0.25)


def broken_heart() -> Mesh:
    half = Mesh(face for face in heart(0x9A93B8).faces if min(p[0] for p in face.points) > -0.01)
    leaning = half.tipped(-12).at(0.1)
    return leaning.around(2)
