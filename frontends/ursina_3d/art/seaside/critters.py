"""The five critters: a crab, a snail, a domed sand crab, a winged fish and a one-clawed fiddler."""

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Mesh, cone, gem, group, lathe, mix, plate, prism

SCARLET, VIOLET, MAGENTA, JADE, DAMSON = 0xF0323F, 0x8B45DE, 0xE62E9C, 0x0FA85C, 0x5A1640
INK, CREAM, LILAC, LIME = 0x221A33, 0xFFEFC9, 0xD9B8FF, 0xC8F25A


def _eyes(colour: Colour, tall: float, apart: float) -> Mesh:
    pupil = gem(INK, 0.038, 0.07, 4, waist=0.5).at(0.036, 0.035)
    eye = gem(WHITE, 0.066, 0.12, 5, waist=0.5) + pupil
    return (cone(colour, 0.03, tall * 1.6, 3) + eye.up(tall - 0.03)).at(z=apart).paired()


def _legs(colour: Colour, stride: float, count: int = 3) -> Mesh:
    leg = cone(mix(colour, INK, 0.25), 0.04, 0.24, 3)
    return group(
        *(
            leg.rolled(side * (112 + 16 * side * stride * (-1) ** n))
            .turned(side * (24 * n - 8))
            .at(-0.06 * n + 0.03, 0.14, side * 0.15)
            for n in range(count)
            for side in (-1, 1)
        )
    )


def _claw(colour: Colour, gape: float) -> Mesh:
    """The claw stands upright, with its pincers at the top."""
    finger = cone(colour, 0.05, 0.15, 3)
    pincers = finger.rolled(gape).at(0, 0.12, 0.035).paired()
    return gem(colour, 0.095, 0.2, 4, waist=0.6) + pincers


def _carapace(colour: Colour) -> Mesh:
    shell = lathe(colour, (0.13, 0.07), (0.21, 0.16), (0.12, 0.26), sides=6)
    return shell.graded(mix(colour, WHITE, 0.25), 0.16, 0.26).sized(0.85, 1, 1.1)


def crab(stride: float) -> Mesh:
    claw = _claw(mix(SCARLET, WHITE, 0.1), 10 + 12 * stride).sized(1.15).rolled(8).tipped(-16)
    return group(
        _carapace(SCARLET),
        _eyes(SCARLET, 0.12, 0.07).at(0.08, 0.22),
        claw.at(0.1, 0.16, 0.2).paired(),
        _legs(SCARLET, stride),
    )


def fiddler(stride: float) -> Mesh:
    great = _claw(CREAM, 12 + 9 * stride).graded(LILAC, 0.2, 0.05).sized(1.8)
    return group(
        _carapace(DAMSON),
        _eyes(DAMSON, 0.16, 0.06).at(0.09, 0.2, 0.03),
        great.rolled(-14 - 7 * stride).tipped(-12).at(0.06, 0.1, -0.19),
        _claw(DAMSON, 10).sized(0.55).tipped(-60).at(0.12, 0.13, 0.17),
        _legs(DAMSON, stride),
    )


def sand_crab(stride: float) -> Mesh:
    dome = lathe(MAGENTA, (0.25, 0.07), (0.2, 0.19), (0.09, 0.27), sides=7)
    spines = (cone(CREAM, 0.04, 0.13, 3).up(0.18).tipped(lean).up(0.06) for lean in (0, 30, 58))
    tail = cone(mix(MAGENTA, INK, 0.25), 0.06, 0.38, 3).tipped(68).turned(16 * stride)
    return group(
        dome.graded(mix(MAGENTA, WHITE, 0.35), 0.15, 0.27),
        tail.at(-0.19, 0.11),
        _eyes(MAGENTA, 0.03, 0.09).at(0.16, 0.17),
        _legs(MAGENTA, stride, 2).sized(1, 0.7, 0.9),
        *spines,
    )


def whorl() -> Mesh:
    """Builds a snail's shell, about its own middle."""
    coils = group(
        lathe(VIOLET, (0.23, 0), (0.19, 0.1)),
        lathe(LILAC, (0.155, 0.1), (0.12, 0.14), sides=7).at(0.02),
        lathe(VIOLET, (0.09, 0.14), (0, 0.2), sides=5).at(0.035),
    )
    return coils.rolled(90).paired()


def snail(stride: float) -> Mesh:
    foot = gem(CREAM, 0.12, 0.66 + 0.05 * stride, 5, waist=0.7).forward().at(-0.36, 0.09)
    neck = prism(CREAM, 0.09, 0.22, 5, top=0.075).tipped(-22) + _eyes(CREAM, 0.13, 0.06).at(
        0.08, 0.19
    )
    return group(foot, neck.at(0.18 + 0.03 * stride, 0.07), whorl().at(-0.07, 0.34))


def flying_fish(stride: float) -> Mesh:
    body = gem(JADE, 0.15, 0.66, 6, waist=0.68).forward().graded(LIME, 0.02, -0.13).at(-0.33)
    wing = plate(LIME, ((-0.04, 0), (0.14, 0), (0.02, 0.3), (-0.22, 0.42), (-0.2, 0.2)), 0.012)
    fluke = cone(JADE, 0.06, 0.24, 4).sized(1, 1, 0.4)
    tail = (fluke.tipped(45) + fluke.tipped(135)).turned(14 * stride).at(-0.28)
    eye = gem(WHITE, 0.06, 0.11, 5, waist=0.5) + gem(INK, 0.035, 0.07, 4).at(0.015, 0.025, 0.035)
    return group(
        body,
        tail,
        wing.rolled(-22 - 16 * stride).at(0, 0.06, 0.07).paired(),
        eye.at(0.17, 0, 0.075).paired(),
        cone(LIME, 0.08, 0.16, 3).sized(1, 1, 0.3).tipped(30).up(0.1),
    ).up(0.17)
