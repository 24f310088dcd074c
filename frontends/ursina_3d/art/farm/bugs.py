"""The six bugs. Each differs from the rest in outline as well as in colour."""

from math import sin

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.farm.materials import INK, eyes
from frontends.ursina_3d.mesh import Face, Mesh, ball, cone, gem, group, lathe, mix, prism

SOOT, RUST, PINK, SCARLET = 0x3D2B45, 0x6E3550, 0xFF7AC6, 0xF5304F
CRIMSON, GRUB, VIOLET, MAGENTA, BONE = 0xD01A3A, 0xFFD9DC, 0x8F3FE0, 0xC4169C, 0xFFF3F0


def _legs(stride: float, reach: float, apart: float, colour: Colour = INK) -> Mesh:
    """Three legs swing forward and three back. Each is two flat faces, as a crowd has many."""
    hip, knee, foot = (0, 0.16, 0.04), reach * 0.68, (0, 0, reach)
    thigh = Face.of(colour, hip, (0.04, 0.22, knee), (-0.04, 0.22, knee))
    shin = Face.of(colour, foot, (-0.04, 0.22, knee), (0.04, 0.22, knee))

    def side(swing: float) -> Mesh:
        leg = Mesh([thigh, shin])
        return group(
            *(leg.turned(-32 * n + swing * (1 - 2 * (n % 2))).at(apart * n) for n in (-1, 0, 1))
        )

    return side(18 * stride) + side(-18 * stride).mirrored()


def _feelers(colour: Colour, length: float, stride: float) -> Mesh:
    return cone(colour, 0.028, length, 3).tipped(-42 + 8 * stride).turned(35).paired()


def _shell(colour: Colour, length: float, width: float, height: float) -> Mesh:
    """A shell is two wing cases, with a seam between them."""
    dome = lathe(colour, (0.85, 0), (1, 0.35), (0.7, 0.8), (0, 1), sides=7)
    case = dome.graded(mix(colour, WHITE, 0.4), 0.4, 1).sized(length, height, width * 0.62)
    return case.at(z=width * 0.4).paired()


def ant(stride: float) -> Mesh:
    head = group(ball(SOOT, 0.135), eyes(0.06, 0.075).at(0.06, 0.07), _feelers(INK, 0.3, stride))
    return group(
        ball(RUST, 0.17).sized(1.25, 1, 1).turned(6 * stride).at(-0.24, 0.24),
        gem(SOOT, 0.09, 0.3, 4, waist=0.5).forward().at(-0.13, 0.2),
        head.at(0.22, 0.27),
        _legs(stride, 0.33, 0.05),
    )


def aphid(stride: float) -> Mesh:
    wing = gem(mix(PINK, WHITE, 0.8), 0.085, 0.34, 3, waist=0.7).sized(0.3, 1, 1)
    return group(
        ball(PINK, 0.19).sized(1.15, 1, 1).up(0.23),
        eyes(0.065, 0.08).at(0.14, 0.31),
        wing.tipped(62 + 14 * stride).turned(-38).at(0, 0.35, 0.04).paired().glowing(),
        _legs(stride, 0.26, 0.04),
    )


def caterpillar(stride: float) -> Mesh:
    def segment(n: int) -> Mesh:
        hump = 0.05 * (1 + stride * sin(1.7 * n + 0.8))
        bead = ball(SOOT if n % 2 else SCARLET, 0.17 - 0.012 * n)
        bristle = cone(BONE, 0.04, 0.14, 3).up(0.12)
        return (bead + bristle).at(0.12 - 0.18 * n, 0.12 + hump, 0.035 * stride * sin(2.2 * n))

    head = group(ball(SCARLET, 0.18), eyes(0.07, 0.09).at(0.1, 0.08), _feelers(INK, 0.34, stride))
    return group(head.at(0.3, 0.28), *map(segment, range(4)))


def giant_caterpillar(stride: float) -> Mesh:
    horns = cone(BONE, 0.06, 0.26, 4).rolled(25).at(0.3, 0.4, 0.07).paired()
    return (caterpillar(stride).tinted(CRIMSON, 0.3) + horns).sized(1.45, 1.7, 1.7)


def termite(stride: float) -> Mesh:
    belly = lathe(GRUB, (0, 0), (0.14, 0.1), (0.16, 0.28), (0.08, 0.46), sides=6)
    bands = (prism(mix(GRUB, CRIMSON, 0.5), 0.165, 0.04, 6).up(y) for y in (0.14, 0.26))
    jaw = cone(INK, 0.055, 0.24, 3).forward().turned(-8 - 16 * stride).at(0.11, -0.03, 0.1)
    head = group(
        ball(CRIMSON, 0.17).sized(1.1, 0.9, 1), jaw.paired(), eyes(0.055, 0.08).at(0.07, 0.1)
    )
    return group(
        group(belly, *bands).forward().at(-0.43, 0.19),
        head.at(0.15, 0.23),
        _legs(stride, 0.29, 0.06, mix(CRIMSON, INK, 0.5)).at(-0.08),
    )


def rhino_beetle(stride: float) -> Mesh:
    plum = mix(VIOLET, INK, 0.5)
    horn = prism(BONE, 0.085, 0.24, 4, top=0.06).tipped(-55)
    horn += cone(BONE, 0.065, 0.34, 4).tipped(2).at(0.18, 0.11)
    head = group(ball(plum, 0.19), horn.at(0.08, 0.03), eyes(0.06, 0.14).at(0.06, 0.07))
    return group(
        _shell(VIOLET, 0.36, 0.33, 0.42).at(-0.12, 0.12),
        head.tipped(5 * stride).at(0.25, 0.26),
        _legs(stride, 0.47, 0.13).at(-0.06),
    )


def stag_beetle(stride: float) -> Mesh:
    antler = group(
        prism(BONE, 0.05, 0.24, 3).forward().turned(32),
        cone(BONE, 0.055, 0.26, 3).forward().turned(-34).at(0.19, 0, 0.125),
        cone(BONE, 0.035, 0.13, 3).forward().turned(-75).at(0.13, 0, 0.08),
    )
    jaws = antler.turned(8 * stride).tipped(16).at(0.07, 0, 0.07).paired()
    head = group(
        ball(mix(MAGENTA, INK, 0.5), 0.15).sized(1, 0.8, 1.2), jaws, eyes(0.055, 0.1).at(0.03, 0.09)
    )
    return group(
        _shell(MAGENTA, 0.32, 0.24, 0.27).at(-0.2, 0.12),
        head.at(0.15, 0.24),
        _legs(stride, 0.4, 0.11).at(-0.12),
    )
