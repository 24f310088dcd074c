"""The three towers. Each tier is taller and richer than the last; a fourth looks like the third."""

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.island.road import PAD_HEIGHT
from frontends.ursina_3d.art.looks import NOTHING, Form, PieceLook
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, mix, prism

TIMBER, OAK, STONE, MARBLE = 0xDDA266, 0x8C5836, 0xB4B2C4, 0xEDE4D8
GOLD, SAFFRON, ORANGE, EMBER = 0xFFD23F, 0xFFBE2E, 0xFF7A2B, 0xFFB02E
IRON, SLATE, SOOT = 0x4A5275, 0x8790B0, 0x1B1E2E
ICE, GLACIER, SNOW = 0x8FE6FF, 0x36B5F0, 0xF0FAFF


def arrow(form: Form) -> PieceLook:
    tier = min(form.tier, 2)
    neck = (0.46, 0.58, 0.68)[tier]
    if tier == 0:
        legs = box(OAK, 0.085, 0.36).tipped(10).at(0.25, PAD_HEIGHT).turned(45).around(4)
        braces = box(TIMBER, 0.04, 0.06, 0.36).at(0.17, 0.2).around(4)
        body = group(legs, braces, prism(TIMBER, 0.29, 0.07).up(neck - 0.07))
    else:
        wall = (STONE, MARBLE)[tier - 1]
        shaft = lathe(
            wall, (0.31, PAD_HEIGHT), (0.24, 0.2), (0.21, neck - 0.18), (0.29, neck - 0.06)
        )
        gallery = prism((TIMBER, GOLD)[tier - 1], 0.3, 0.06).up(neck - 0.06)
        body = group(shaft, gallery, box(OAK, 0.06, 0.19, 0.12).at(0.25, PAD_HEIGHT).turned(-90))
    roof = lathe(
        (SAFFRON, SAFFRON, GOLD)[tier],
        (0.27, 0),
        (0.13, 0.14),
        (0, 0.3 + 0.06 * tier),
        sides=4 + 2 * tier,
    )
    head = prism((TIMBER, MARBLE, MARBLE)[tier], 0.17, 0.24, 6) + roof.at(-0.02, 0.24)
    bow = _crossbow((OAK, OAK, IRON)[tier]).sized(0.85 + 0.1 * tier).at(0.2, 0.03)
    if tier == 2:
        turret = prism(MARBLE, 0.085, 0.26, 5) + cone(GOLD, 0.125, 0.22, 5).up(0.26)
        body += turret.at(0.32, PAD_HEIGHT).turned(45).around(4)
    if tier:
        head += _pennant(ORANGE).sized(0.8).at(-0.02, 0.42 + 0.06 * tier)
    bolt = _bolt((OAK, SAFFRON, ORANGE)[tier]).sized(1 + 0.15 * tier)
    return PieceLook(body, head + bow, neck, muzzle=0.55, shot=bolt, lob=0.06)


def _crossbow(colour: Colour) -> Mesh:
    inner = box(colour, 0.07, 0.06, 0.18).at(z=0.09).turned(14).at(0.2, 0.03)
    outer = box(colour, 0.055, 0.05, 0.17).at(z=0.08).turned(48).at(0.16, 0.035, 0.16)
    tip = cone(MARBLE, 0.06, 0.15, 4).forward().at(0.22, 0.07)
    return group(box(OAK, 0.34, 0.09, 0.09).at(0.05), (inner + outer).paired(), tip)


def _bolt(colour: Colour) -> Mesh:
    shaft = prism(colour, 0.024, 0.34, 3).up(-0.2)
    return (shaft + cone(IRON, 0.055, 0.13, 3).up(0.12)).forward()


def _pennant(colour: Colour) -> Mesh:
    cloth = cone(colour, 0.075, 0.24, 4).sized(1, 1, 0.3).tipped(90).up(0.3)
    return prism(OAK, 0.016, 0.38, 3) + cloth


def cannon(form: Form) -> PieceLook:
    tier = min(form.tier, 2)
    neck, wall = (0.28, 0.38, 0.48)[tier], (STONE, SLATE, MARBLE)[tier]
    fort = lathe(wall, (0.39, PAD_HEIGHT), (0.34, neck - 0.07))
    body = (
        fort
        + prism(ORANGE, 0.38, 0.06).up(neck - 0.07)
        + prism(mix(wall, IRON, 0.3), 0.31, 0.01).up(neck - 0.01)
    )
    if tier:
        buttress = lathe(
            (STONE, SLATE)[tier - 1], (0.11, 0), (0.075, neck), (0, neck + 0.06), sides=4
        )
        body += buttress.at(0.36, PAD_HEIGHT / 2).turned(45).around(4)
    band = (SLATE, ORANGE, GOLD)[tier]
    barrel = group(
        lathe(IRON, (0, -0.22), (0.13, -0.15), (0.145, 0), (0.1, 0.36)),
        lathe(band, (0.115, 0.33), (0.135, 0.36), (0.135, 0.43)),
        prism(SOOT, 0.09, 0.01).up(0.43),
        prism(band, 0.152, 0.05).up(0.02) if tier else NOTHING,
    ).tipped(-72)
    if tier == 0:
        wheel = prism(OAK, 0.15, 0.06).rolled(90).at(0, 0.14, 0.14)
        head = barrel.sized(0.95).up(0.19) + wheel.paired()
    elif tier == 1:
        cheek = prism(ORANGE, 0.19, 0.07, 6).rolled(90).at(0, 0.16, 0.16)
        head = barrel.sized(1.15).up(0.21) + cheek.paired()
    else:
        dome = lathe(ORANGE, (0.27, 0), (0.27, 0.14), (0.18, 0.3), (0, 0.36)).at(-0.05)
        crest = gem(GOLD, 0.07, 0.2, 4).at(-0.05, 0.33)
        head = group(dome, crest, barrel.sized(1.15, 0.95, 0.9).at(0.1, 0.15, 0.13).paired())
    shell = ball((SOOT, IRON, ORANGE)[tier], 0.1 + 0.02 * tier)
    return PieceLook(body, head, neck, muzzle=0.55, shot=shell, lob=0.55)


def frost(form: Form) -> PieceLook:
    tier = min(form.tier, 2)
    neck = (0.34, 0.44, 0.52)[tier]
    foot = lathe(GLACIER, (0.36, PAD_HEIGHT), (0.31, 0.15), sides=6)
    stem = lathe(SNOW, (0.27, 0.15), (0.14, neck - 0.1), (0.23, neck), sides=6)
    icicle = gem(ICE, 0.07, 0.26 + 0.13 * tier, 4, waist=0.55).tipped(-18).at(0.27, PAD_HEIGHT)
    body = group(
        foot, stem, prism(ICE, 0.17, 0.015, 6).up(neck), icicle.turned(30).around((3, 6, 6)[tier])
    )
    tall = (0.5, 0.62, 0.76)[tier]
    crystal = gem(GLACIER, 0.15 + 0.025 * tier, tall, 5).graded(
        mix(ICE, WHITE, 0.5), tall / 6, tall
    )
    head = crystal.up(0.05) + gem(SNOW, 0.05, 0.22, 4).forward().at(0.19 + 0.025 * tier, 0.26)
    if tier:
        head += gem(ICE, 0.05, 0.2, 4).at(0.31, 0.2).turned(60).around(3).glowing()
    if tier == 2:
        head += box(GOLD, 0.035, 0.04, 0.27).at(0.235, 0.3).around(6)
    return PieceLook(body, head, neck, hovers=True)
