"""The seven sandcastles. Each stands on a patch of wet sand, and has a toy of its own colour."""

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.looks import NOTHING, Form, PieceLook
from frontends.ursina_3d.art.seaside import attacks
from frontends.ursina_3d.art.seaside.props import (
    DRIFTWOOD,
    LINEN,
    SLATE,
    TEAK,
    beach_ball,
    scallop,
    striped,
)
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, mix, plate, prism

PACKED, CRUST, DAMP, DOORWAY = 0xE39440, 0xFFE9B4, 0x9C5A2C, 0x55301E
_SOAKED = 0xA67549
GOLD, TEAL, INK, GLASS, STEEL = 0xFFCE2E, 0x14B8B0, 0x221A33, 0xBFF3FF, 0x7F8DB8


def _keep(radius: float, height: float, sides: int = 8, merlons: int = 0) -> Mesh:
    """A keep is turned out of a bucket, with battlements pressed into its top."""
    rim = radius * 0.9
    wall = lathe(
        PACKED, (radius * 1.12, 0), (radius, 0.06), (rim * 0.9, height - 0.09), sides=sides
    )
    tower = wall.graded(DAMP, 0.14, 0, 0.8) + prism(CRUST, rim, 0.09, sides).up(height - 0.09)
    floor = prism(TEAL, rim * 0.72, 0.004, sides).up(height)
    merlon = box(CRUST, rim * 0.3, 0.08, rim * 0.42).at(rim * 0.8, height)
    return tower + (floor + merlon.turned(45).around(merlons) if merlons else NOTHING)


def _footing(width: float = 1, depth: float = 1) -> Mesh:
    """Its darkness parts a castle from the beach, and from the castle behind it."""
    x, z, cut = width / 2 - 0.06, depth / 2 - 0.1, 0.2
    half = (x - cut, -z), (x, cut - z), (x, z - cut), (x - cut, z)
    return plate(_SOAKED, (*half, *((-a, -b) for a, b in half)), 0.03)


def _door(out: float) -> Mesh:
    arch = box(DOORWAY, 0.08, 0.13, 0.12) + cone(DOORWAY, 0.08, 0.07, 4).sized(0.7, 1, 1).up(0.13)
    return arch.at(out - 0.035, 0.03).turned(-90)


def _pennant(colour: Colour) -> Mesh:
    cloth = cone(colour, 0.08, 0.22, 4).sized(1, 1, 0.3).tipped(90).up(0.24)
    return prism(TEAK, 0.015, 0.32, 3) + cloth


def wall(form: Form) -> PieceLook:
    """A wall with no neighbours stands across its lane."""
    rampart = prism(PACKED, 0.3, 0.3, 4, top=0.23).sized(1.2, 1, 1).graded(DAMP, 0.14, 0, 0.8)
    merlons = box(CRUST, 0.13, 0.1, 0.33).at(0.125, 0.3)
    ways = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}
    turns = [turn for turn, way in ways.items() if way in form.joints]
    arm = (rampart + merlons).at(0.25)
    arms = [arm.turned(turn) for turn in turns] or [arm.sized(0.9, 1, 1).turned(90).paired()]
    body = group(_footing(), _keep(0.34, 0.42, 4, 4), *arms).front()
    if not form.tier:
        return PieceLook(body)
    stud = scallop().sized(0.22).at(0, 0.1, -0.3)
    crest = scallop().sized(0.45).up(0.42)
    return PieceLook(group(body, stud, crest), effect_drawers={"strike": attacks.topple})


def punch(form: Form) -> PieceLook:
    if not form.tier:
        body = _footing() + group(_keep(0.28, 0.36, merlons=4), _door(0.26)).at(-0.12)
        arm = attacks.SPRING.sized(0.14, 1, 1).at(0.08) + attacks.GLOVE.at(0.3)
        return PieceLook(
            body + arm.up(0.27), effect_drawers={"strike": attacks.jab, "flash": attacks.unseen}
        )
    turret = _keep(0.18, 0.26, 6).up(0.42) + cone(attacks.ORANGE, 0.2, 0.24, 6).up(0.68)
    gloves = attacks.GLOVE.sized(0.85).at(0.37, 0.27).turned(45).around(4)
    belt = prism(GOLD, 0.3, 0.07).up(0.23)
    body = group(
        _footing(), _keep(0.32, 0.42), belt, turret, gloves, gem(GOLD, 0.05, 0.14, 4).up(0.88)
    )
    return PieceLook(body, effect_drawers={"strike": attacks.flurry, "flash": attacks.unseen})


def archer(form: Form) -> PieceLook:
    roof = striped(lathe(GOLD, (0.27, 0), (0.12, 0.15), (0, 0.34)), mix(GOLD, WHITE, 0.45))
    limb = box(TEAK, 0.05, 0.05, 0.32).at(z=0.15).turned(28).at(0.42)
    string = box(LINEN, 0.015, 0.015, 0.56).at(0.28, 0.02)
    bow = group(limb.paired(), string, attacks.ARROW.at(0.32, 0.06))
    body = _footing() + group(_keep(0.25, 0.54), _door(0.23), roof.up(0.54), bow.up(0.4)).at(-0.06)
    return PieceLook(
        body, neck=0.45, shot=attacks.ARROW.sized(1.3), effect_drawers={"flash": attacks.unseen}
    )


def trebuchet(form: Form) -> PieceLook:
    turret = _keep(0.22, 0.46, 6) + cone(TEAL, 0.2, 0.2, 6).up(0.46)
    body = group(
        _footing(2, 2),
        _keep(1.02, 0.26, 4),
        turret.at(0.93).turned(45).around(4),
        prism(DAMP, 0.58, 0.02, 12).up(0.26),
        _door(0.73),
    )
    leg = box(DRIFTWOOD, 0.08, 0.72, 0.08)
    trestle = group(leg.tipped(24).at(0.3), leg.tipped(-24).at(-0.3), box(TEAK, 0.85, 0.08, 0.1))
    frame = trestle.at(z=0.2).paired() + box(TEAK, 0.07, 0.07, 0.56).up(0.62)
    shot = beach_ball(0.17)

    def head(swing: float, loaded: bool) -> Mesh:
        cup = prism(TEAK, 0.11, 0.08, 6, top=0.16) + (shot.up(0.19) if loaded else NOTHING)
        weight = prism(TEAL, 0.14, 0.26, 6, top=0.19).at(0.33, -0.2)
        arm = group(box(TEAK, 1.15, 0.07, 0.08).at(-0.2), cup.at(-0.72, 0.04), weight)
        return frame + arm.tipped(22 - swing).up(0.63)

    recoil = tuple(head(swing, False) for swing in (50, 105, 112, 100, 90, 75, 60, 45, 30, 15))
    effect_drawers = attacks.LOB
    return PieceLook(
        body, head(0, True), 0.28, shot=shot, lob=1.5, recoil=recoil, effect_drawers=effect_drawers
    )


def eye(form: Form) -> PieceLook:
    neck, iris = (0.58, GOLD) if form.tier else (0.42, TEAL)
    body = group(_footing(), _keep(0.27, neck, 6, 6), _door(0.24))
    gaze = group(
        lathe(iris, (0.145, 0.17), (0.08, 0.228)), lathe(INK, (0.08, 0.228), (0, 0.245))
    ).tipped(-62)
    head = ball(WHITE, 0.225, fine=True) + gaze.glowing()
    if form.tier:
        rays = (cone(GOLD, 0.06, 0.19, 4).up(0.21).rolled(36 * n) for n in range(-3, 4))
        head += group(*rays).tipped(28)
        body += prism(GOLD, 0.26, 0.06, 6).up(0.3)
    return PieceLook(body, head.up(0.25), neck, hovers=True)


def beam(form: Form) -> PieceLook:
    """A sunstone sits in a tower, and a row of lenses gathers its light."""
    metal, lenses = (GOLD, 3) if form.tier else (TEAL, 2)
    stone = gem(0xFFB01F, 0.15, 0.42, 5).graded(0xFFF6B0, 0.05, 0.4).glowing()
    tower = group(_keep(0.37, 0.5, merlons=4), _door(0.34), stone.sized(1 + form.tier / 3).up(0.47))
    rampart = _keep(0.4, 0.2, 4).sized(2.1, 1, 1).at(0.28)
    lens = prism(metal, 0.23, 0.07, 8) + gem(GLASS, 0.17, 0.2, 8, waist=0.5).up(-0.065).glowing()
    row = (
        lens.sized(1 - 0.12 * n).forward().turned(-24).at(0.1 + 0.62 * n / (lenses - 1), 0.42)
        for n in range(lenses)
    )
    barrel = prism(SLATE, 0.09, 1.15, 6, top=0.05).forward().at(-0.25, 0.42)
    body = group(_footing(2), tower.at(-0.52), rampart, barrel, *row)
    if form.tier:
        body += _pennant(attacks.ORANGE).at(-0.75, 0.52, 0.2)
    return PieceLook(body, effect_drawers={"strike": attacks.ray, "flash": attacks.unseen})


def mortar(form: Form) -> PieceLook:
    tube = group(
        lathe(SLATE, (0.2, 0), (0.21, 0.12), (0.15, 0.26), (0.17, 0.4)),
        prism(STEEL, 0.2, 0.07, top=0.215).up(0.38),
        prism(INK, 0.15, 0.005).up(0.45),
    )
    body = group(_footing(), _keep(0.36, 0.2, merlons=4), tube.sized(0.92).up(0.16))
    return PieceLook(body, effect_drawers={"strike": attacks.flak, "flash": attacks.unseen})
