"""The four enemies: a darting magpie, a shield-bearer, a hulk and a horned king."""

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, prism

SOOT, PEARL, CRIMSON, WINE = 0x43364F, 0xF6EEFF, 0xE5304A, 0x8F1736
VIOLET, PLUM, OBSIDIAN, MAGMA = 0x8B45DE, 0x54249A, 0x4A3868, 0xFF3D9A
BONE, STEEL, INK, BEAK = 0xFFF3DA, 0xD5DBEA, 0x221A33, 0xFFC233


def legs(colour: Colour, thick: float, long: float, apart: float, swing: float) -> Mesh:
    leg = box(colour, thick * 1.25, long, thick).up(-long)
    return leg.tipped(swing).at(0, long, apart) + leg.tipped(-swing).at(0, long, -apart)


def runner(stride: float) -> Mesh:
    body = gem(SOOT, 0.15, 0.5, 5, waist=0.65).forward().at(-0.3, 0.27)
    face = cone(BEAK, 0.055, 0.16, 4).forward().at(0.08, -0.01)
    eyes = gem(WHITE, 0.04, 0.07, 4).at(0.05, 0, 0.075).paired()
    crest = cone(PEARL, 0.05, 0.2, 3).tipped(50).up(0.05)
    head = group(ball(SOOT, 0.115), face, eyes, crest).at(0.16, 0.43)
    wing = cone(PEARL, 0.09, 0.3, 3).sized(0.5, 1, 1).tipped(80 - 12 * stride).turned(-32)
    return group(
        body, head, wing.at(0.04, 0.31, 0.09).paired(), legs(INK, 0.04, 0.2, 0.06, 42 * stride)
    )


def soldier(stride: float) -> Mesh:
    tunic = lathe(CRIMSON, (0.17, 0.13), (0.13, 0.26), (0.17, 0.38), (0.08, 0.43), sides=6)
    helm = lathe(STEEL, (0.115, 0.41), (0.125, 0.52), (0.06, 0.61), sides=6)
    visor = box(INK, 0.04, 0.04, 0.13).at(0.1, 0.47)
    plume = gem(CRIMSON, 0.075, 0.3, 4, waist=0.6).sized(1, 1, 0.7).forward().at(-0.19, 0.64)
    shield = prism(WINE, 0.15, 0.035, 6) + cone(BEAK, 0.055, 0.05, 4).up(0.035)
    spear = prism(INK, 0.016, 0.55, 3) + gem(STEEL, 0.04, 0.16, 4).up(0.52)
    return group(
        tunic,
        helm,
        visor,
        plume,
        shield.forward().turned(30).at(0.14, 0.28, 0.12),
        spear.tipped(-14 + 6 * stride).at(0.05, 0.12, -0.19),
        legs(INK, 0.07, 0.16, 0.07, 32 * stride),
    )


def brute(stride: float) -> Mesh:
    torso = ball(VIOLET, 0.31, 0.08, 3).sized(0.9, 1, 1.1).tipped(-15).up(0.46)
    horn = cone(BONE, 0.05, 0.22, 4).rolled(40).at(0, 0.05, 0.08)
    eye = box(BEAK, 0.04, 0.035, 0.05).at(0.115, 0.0, 0.055).glowing()
    head = (ball(PLUM, 0.15) + (horn + eye).paired()).at(0.22, 0.62)
    arm = prism(VIOLET, 0.075, 0.3, 4).up(-0.3) + ball(PLUM, 0.135).up(-0.34)
    spines = (cone(BONE, 0.055, 0.17, 4).up(0.25).tipped(lean).up(0.47) for lean in (10, 42, 74))
    return group(
        torso,
        head,
        arm.tipped(12 - 24 * stride).at(0.03, 0.58, 0.33),
        arm.tipped(12 + 24 * stride).at(0.03, 0.58, -0.33),
        legs(PLUM, 0.13, 0.24, 0.13, 24 * stride),
        *spines,
    )


def boss(stride: float) -> Mesh:
    torso = lathe(OBSIDIAN, (0.3, 0.4), (0.28, 0.6), (0.46, 0.98), (0.24, 1.16), sides=6)
    belt = prism(BEAK, 0.32, 0.08, 6).up(0.52)
    core = gem(MAGMA, 0.15, 0.34, 4, waist=0.5).at(0.33, 0.68).glowing()
    cape = (
        prism(WINE, 0.58, 0.9, 4, top=0.42)
        .sized(0.16, 1, 1)
        .tipped(-16 - 4 * stride)
        .at(-0.56, 0.2)
    )
    horn = prism(BONE, 0.075, 0.24, 5, top=0.06).rolled(65) + cone(BONE, 0.065, 0.32, 5).at(
        0, 0.08, 0.21
    )
    eye = box(MAGMA, 0.05, 0.05, 0.09).at(0.19, 0.0, 0.085).glowing()
    crown = prism(BEAK, 0.17, 0.07, 6) + cone(BEAK, 0.05, 0.16, 3).at(0.13, 0.06).around(5)
    head = group(ball(OBSIDIAN, 0.24), (horn.at(0, 0.03, 0.17) + eye).paired(), crown.up(0.16))
    pauldron = ball(0xB02478, 0.23, 0.08, 2) + cone(BONE, 0.07, 0.24, 4).up(0.15).rolled(35)
    fist = ball(OBSIDIAN, 0.19, 0.1, 1).up(-0.56) + prism(MAGMA, 0.135, 0.06, 5).up(-0.41).glowing()
    arm = prism(OBSIDIAN, 0.11, 0.45, 5).up(-0.45) + fist
    return group(
        torso,
        belt,
        core,
        cape,
        head.at(0.12, 1.28),
        pauldron.at(0, 1.04, 0.47).paired(),
        arm.tipped(10 - 20 * stride).at(0, 0.98, 0.54),
        arm.tipped(10 + 20 * stride).at(0, 0.98, -0.54),
        legs(INK, 0.2, 0.46, 0.17, 20 * stride),
    )
