"""The farmer, and the frog and the wizard, who stand back in their tiles to leave him room."""

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.farm.materials import (
    BRASS,
    INK,
    OAK,
    RED,
    SKIN,
    SPRAY,
    STEEL,
    STRAW,
    eyes,
)
from frontends.ursina_3d.art.looks import NOTHING
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, gem, group, lathe, mix, prism

_DENIM, _FROG, _THROAT, _ROBE, _CLOUD = 0x2F6BE0, 0x35B84A, 0xF2F5B0, 0x7447D6, 0xDDE6F8
_BACK = -0.42


def farmer(condition: str, swing: float) -> Mesh:
    """He hoes until he has an order, and then carries a swatter."""
    walking, on_guard = condition == "walking", condition == "on_guard"
    leg = (box(_DENIM, 0.11, 0.2, 0.1) + box(OAK, 0.17, 0.06, 0.11).at(0.025)).up(-0.22)
    step = 35 * swing if walking else 0
    legs = leg.tipped(step).at(0, 0.23, 0.08) + leg.tipped(-step).at(0, 0.23, -0.08)
    trunk = lathe(_DENIM, (0.16, 0.2), (0.18, 0.4), sides=6)
    shirt = lathe(RED, (0.18, 0.4), (0.17, 0.52), (0.07, 0.58), sides=6)
    hat = prism(STRAW, 0.25, 0.025) + prism(RED, 0.135, 0.06) + prism(STRAW, 0.125, 0.14, top=0.09)
    face = ball(SKIN, 0.14) + box(INK, 0.03, 0.04, 0.03).at(0.12, 0, 0.05).paired()
    head = face + hat.tipped(20).at(-0.03, 0.08)
    blade = box(STEEL, 0.16, 0.03, 0.14).at(0.06, 0.56)
    swatter = box(WHITE, 0.03, 0.26, 0.24).up(0.5) + box(RED, 0.04, 0.18, 0.16).up(0.54)
    tool = prism(OAK, 0.025, 0.68, 4).up(-0.1) + (swatter if condition else blade)
    arm = box(RED, 0.2, 0.09, 0.09).at(0.1, -0.045) + ball(SKIN, 0.06).at(0.22)
    raised = -15 + 45 * swing if on_guard else 0 if walking else -18 + 10 * swing
    working = (arm + tool.tipped(0 if walking else -35 if on_guard else -80).at(0.22)).tipped(
        raised
    )
    return group(
        legs,
        trunk,
        shirt,
        head.up(0.68),
        working.at(0, 0.5, -0.19),
        arm.tipped(-80 - step).at(0, 0.5, 0.2),
    ).sized(1.15)


def _snores(swing: float) -> Mesh:
    bar = box(WHITE, 0.02, 0.035, 0.16)
    stroke = box(WHITE, 0.02, 0.035, 0.2).rolled(-42).up(0.07)
    zed = group(bar, stroke, bar.up(0.14)).turned(35).glowing()
    return (zed + zed.sized(1.35).at(-0.05, 0.24, 0.2)).up(0.03 * swing)


def frog(condition: str, swing: float) -> Mesh:
    """While it is awake, a little rain cloud hangs over it."""
    asleep = condition == "resting"
    haunch = ball(mix(_FROG, INK, 0.15), 0.13).sized(1.3, 0.9, 0.8).at(-0.06, 0.1, 0.22)
    foot = prism(_FROG, 0.07, 0.04, 3).at(0.2, 0.02, 0.17)
    lids = ball(mix(_FROG, INK, 0.15), 0.08).at(z=0.12).paired()
    body = group(
        ball(_FROG, 0.25, fine=True).sized(1.1, 0.85, 1).up(0.22),
        ball(_THROAT, 0.16 + 0.015 * swing).at(0.14, 0.17),
        (haunch + foot).paired(),
        (lids if asleep else eyes(0.09, 0.12)).at(0.11, 0.41),
        lathe(BRASS, (0.06, 0), (0.09, 0.1), sides=5).at(-0.06, 0.42),
    )
    puffs = (ball(_CLOUD, size).at(0, 0, z) for size, z in ((0.12, -0.17), (0.17, 0), (0.12, 0.18)))
    drops = gem(SPRAY, 0.03, 0.1, 3).at(0, -0.27, 0.1).paired()
    cloud = group(*puffs, drops).turned(35).at(-0.1, 0.98 + 0.02 * swing)
    above = _snores(swing).up(0.55) if asleep else cloud
    return (body.sized(1.15, 0.9 if asleep else 1.15, 1.15) + above).at(_BACK)


def wizard(condition: str, swing: float) -> Mesh:
    """His staff shines while his spell is ready."""
    asleep = condition == "resting"
    robe = lathe(_ROBE, (0.25, 0), (0.16, 0.3), (0.15, 0.5), (0.06, 0.57), sides=7)
    beard = cone(WHITE, 0.11, 0.34, 5).tipped(190).at(0.1, -0.02)
    hat = prism(_ROBE, 0.24, 0.025) + prism(BRASS, 0.14, 0.06) + cone(_ROBE, 0.135, 0.46)
    gaze = NOTHING if asleep else box(INK, 0.03, 0.04, 0.03).at(0.115, 0.01, 0.05).paired()
    head = group(ball(SKIN, 0.13), beard, gaze, hat.tipped(20).at(-0.03, 0.08))
    crystal = gem(STEEL if asleep else 0x5CD3FF, 0.085, 0.26, 4).up(0.86 + 0.02 * swing)
    staff = prism(OAK, 0.025, 0.84, 4) + (crystal if asleep else crystal.glowing())
    body = group(robe, head.tipped(-38 if asleep else 0).up(0.65), staff.at(0.12, 0, 0.27))
    return (body.sized(1.15) + (_snores(swing).up(1.1) if asleep else NOTHING)).at(_BACK)
