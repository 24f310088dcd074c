"""The enemies of the later levels, and the emblems that show a trait on any enemy."""

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.island.enemies import BEAK, BONE, INK, STEEL, legs
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, plate, prism

IRON, MOSS, JADE, FERN = 0x66728F, 0x7A9A3C, 0x12A56B, 0x0A6444
SLIME, FOAM, FLAME, COAL = 0x3DBE3A, 0xC4F5A8, 0xF5308C, 0x5A1238


def tortoise(stride: float) -> Mesh:
    shell = lathe(IRON, (0.3, 0.1), (0.27, 0.26), (0.14, 0.39), sides=6)
    rim = prism(STEEL, 0.33, 0.05, 6).up(0.09)
    studs = cone(STEEL, 0.055, 0.12, 4).up(0.26).tipped(50).up(0.13).around(6)
    head = ball(MOSS, 0.11) + box(INK, 0.03, 0.035).at(0.07, 0.02, 0.06).paired()
    feet = (legs(MOSS, 0.09, 0.12, 0.19, 30 * stride * side).at(0.15 * side) for side in (1, -1))
    return group(shell, rim, studs, head.at(0.38, 0.2), *feet)


def shaman(stride: float) -> Mesh:
    robe = lathe(JADE, (0.22, 0.02), (0.12, 0.36), (0.15, 0.42), (0.06, 0.47), sides=6)
    hem = prism(BONE, 0.225, 0.06, 6, top=0.21).up(0.02)
    hood = ball(FERN, 0.13).up(0.53) + cone(FERN, 0.1, 0.2, 5).tipped(35).up(0.58)
    mask = box(BONE, 0.05, 0.14, 0.13).at(0.1, 0.45)
    staff = prism(COAL, 0.018, 0.6, 3) + ball(0xB8FFD0, 0.06).up(0.63).glowing()
    body = group(robe, hem, hood, mask).rolled(4 * stride)
    return body + staff.tipped(-8 + 8 * stride).at(0.14, 0.03, -0.2)


def elder(stride: float) -> Mesh:
    robe = lathe(FERN, (0.36, 0.02), (0.24, 0.4), (0.3, 0.56), (0.1, 0.66), sides=6)
    hem = prism(BEAK, 0.365, 0.07, 6, top=0.345).up(0.02)
    beard = cone(WHITE, 0.11, 0.34, 4).tipped(195).at(0.2, 0.72)
    tine = cone(BONE, 0.03, 0.2, 3).up(0.14)
    antler = (cone(BONE, 0.04, 0.42, 3) + tine.rolled(-25)).rolled(58).at(0, 0.07, 0.08)
    head = (ball(JADE, 0.16) + antler.paired()).at(0.08, 0.74)
    return group(robe, hem, beard, head).rolled(5 * stride)


def ooze(stride: float) -> Mesh:
    lobe = slime(stride).tinted(0x0A4A66, 0.45)
    return lobe.sized(1.1).at(0, 0, 0.17).paired() + lobe.sized(1.05, 1.2).at(-0.03, 0.26)


def slime(stride: float) -> Mesh:
    body = lathe(SLIME, (0.27, 0), (0.32, 0.12), (0.24, 0.32), (0.09, 0.43), sides=7)
    eye = ball(WHITE, 0.065) + box(INK, 0.03, 0.05, 0.04).at(0.055, -0.02)
    whole = body.graded(FOAM, 0.15, 0.43, 0.6) + eye.at(0.24, 0.25, 0.1).paired()
    return whole.sized(1 + 0.08 * stride, 1 - 0.12 * stride, 1)


def droplet(stride: float) -> Mesh:
    body = lathe(SLIME, (0.09, 0), (0.15, 0.1), (0, 0.34), sides=5).graded(FOAM, 0.1, 0.34, 0.7)
    return (body + gem(WHITE, 0.035, 0.07, 3).at(0.11, 0.11, 0.05).paired()).up(0.05 * abs(stride))


def imp(stride: float) -> Mesh:
    body = gem(COAL, 0.13, 0.3, 5, waist=0.6).tipped(-18).up(0.13)
    horn = cone(BONE, 0.03, 0.13, 3).rolled(30).at(0, 0.06, 0.06)
    eye = box(BEAK, 0.03, 0.035).at(0.1, 0, 0.05).glowing()
    head = (ball(FLAME, 0.125) + (horn + eye).paired()).at(0.11, 0.46)
    wing = cone(FLAME, 0.11, 0.3, 3).sized(1, 1, 0.3).rolled(50 + 14 * stride).at(-0.03, 0.3, 0.05)
    tail = cone(FLAME, 0.04, 0.3, 3).tipped(70).at(-0.03, 0.2)
    return group(body, head, wing.paired(), tail, legs(INK, 0.045, 0.18, 0.06, 42 * stride))


def shield() -> Mesh:
    outline = ((0, -0.15), (0.12, -0.03), (0.12, 0.12), (-0.12, 0.12), (-0.12, -0.03))
    steel = plate(WHITE, outline, 0.07).sized(0.68, 1, 0.68).up(-0.035)
    face = (plate(INK, outline, 0.04).up(-0.02) + steel).rolled(-90).up(0.15)
    return (face + face.turned(90)).glowing()


def cross() -> Mesh:
    arm = box(0x2BF07A, 0.3, 0.09).up(0.1).sized(1, 1, 0.3)
    return group(box(0x2BF07A, 0.09, 0.29), arm, arm.turned(90)).glowing()


def twins() -> Mesh:
    return ball(0xFF5CC8, 0.075).at(0.08, 0.08, 0.08).around(2).glowing()


def flame() -> Mesh:
    tongue = gem(0xFF3B12, 0.05, 0.2, 3).tipped(25).at(-0.04).around(3)
    return (tongue + gem(0xFFD23B, 0.08, 0.32, 4, waist=0.3)).glowing()


EMBLEMS = {"armour": shield, "heals": cross, "splits": twins, "frostproof": flame}
