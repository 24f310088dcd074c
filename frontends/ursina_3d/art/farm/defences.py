"""Sprayers, hives and apiaries. Each tier is taller and richer than the last."""

from collections.abc import Iterator
from math import cos, degrees, sin, tau

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.farm.materials import (
    BRASS,
    CHALK,
    HONEY,
    INK,
    OAK,
    PETROL,
    RED,
    SLATE,
    SPRAY,
    STEEL,
    STRAW,
    TEAL,
    TIMBER,
    WATER,
    plinth,
)
from frontends.ursina_3d.art.looks import NOTHING, EffectDrawers, Form, PieceLook, Pose
from frontends.ursina_3d.mesh import Mesh, ball, box, cone, flat, gem, group, lathe, mix, prism
from frontends.ursina_3d.viewpoint import PITCH

_AQUA, _AZURE, _ASH, _SEAFOAM = 0x2CC7D4, 0x0F86BE, 0x8E8C9C, 0x8FE8E0
_NO_FLAME: EffectDrawers = {"flash": lambda _: ()}

BEE = group(
    gem(BRASS, 0.07, 0.2, 4, waist=0.55).forward().at(-0.1),
    prism(INK, 0.072, 0.04, 4).forward().at(-0.03),
    flat(WHITE, (0, 0), (0.04, 0.13), (-0.07, 0.11)).up(0.07).paired().glowing(),
)
_ALARM = (
    group(
        prism(WHITE, 0.2, 0.01, 12),
        prism(RED, 0.17, 0.02, 12),
        box(WHITE, 0.055, 0.03, 0.14).at(z=0.04),
        box(WHITE, 0.055, 0.03, 0.05).at(z=-0.09),
    )
    .rolled(PITCH - 90)
    .glowing()
)


def sprayer(form: Form) -> PieceLook:
    tier = min(form.tier, 2)
    neck, paint = (0.3, 0.35, 0.4)[tier], (WATER, _AQUA, _AZURE)[tier]
    staves, hoop = ((TIMBER, OAK), (SLATE, STEEL), (CHALK, BRASS))[tier]
    butt = lathe(staves, (0.29, 0.12), (0.33, neck - 0.12), (0.28, neck))
    body = group(plinth(), butt, prism(hoop, 0.34, 0.05).up(neck - 0.14))
    spout = prism(STEEL if tier else paint, 0.05, 0.34, 4, top=0.035)
    spout += lathe(BRASS if tier else STEEL, (0.035, 0.32), (0.1, 0.42), (0, 0.44), sides=6)
    if tier == 0:  # This tier is a watering can.
        can = lathe(paint, (0.21, 0), (0.17, 0.3)) + prism(SPRAY, 0.125, 0.01).up(0.3)
        handle = box(paint, 0.05, 0.22, 0.06).at(-0.3, 0.05) + box(paint, 0.16, 0.05, 0.06).at(
            -0.24, 0.23
        )
        head = group(can, handle, spout.tipped(-58).at(0.12, 0.06))
    elif tier == 1:  # This tier is a tank with a pump.
        tank = lathe(paint, (0.23, 0), (0.25, 0.22), (0.12, 0.36))
        pump = prism(STEEL, 0.03, 0.14, 4).up(0.35) + box(BRASS, 0.07, 0.06, 0.3).up(0.47)
        head = group(tank, pump, spout.sized(1.1).tipped(-78).at(0.12, 0.15))
    else:  # The top tier is a boiler with two guns.
        boiler = lathe(paint, (0.24, 0), (0.28, 0.18), (0.2, 0.36), (0, 0.44))
        crest = prism(BRASS, 0.285, 0.05).up(0.15) + gem(SPRAY, 0.08, 0.22, 4).up(0.38).glowing()
        head = group(boiler, crest, spout.sized(1.1).tipped(-82).at(0.12, 0.22, 0.12).paired())
    drop = gem(mix(WATER, SPRAY, 0.4), 0.085, 0.36, 4, waist=0.75).forward().at(-0.2)
    jet = drop + gem(SPRAY, 0.05, 0.2, 3, waist=0.75).forward().at(-0.42, 0, 0.07).paired()
    shot = jet.sized(1 + 0.2 * tier).topside().glowing()
    return PieceLook(
        body.front(), head.topside(), neck, shot=shot, lob=0.1, effect_drawers=_NO_FLAME
    )


def _skep(rings: int, radius: float) -> Mesh:
    """A skep is a hive in the shape of a dome of coiled straw."""

    def coil(n: int) -> Mesh:
        wide = radius * (1 - (n / rings) ** 2) ** 0.6
        profile = (wide * 0.88, 0), (wide, 0.06), (wide * 0.76, 0.14)
        return lathe(mix(HONEY, STRAW, n % 2 * 0.7), *profile).up(0.125 * n)

    door = prism(INK, 0.09, 0.05, 6).rolled(-90).at(0, 0.11, 0.03 - radius * 0.92)
    return group(*map(coil, range(rings)), door)


def hive(form: Form) -> PieceLook:
    tier, hungry = min(form.tier, 2), form.condition == "hungry"
    dome = _skep(4 + tier, (0.35, 0.4, 0.43)[tier]).up(0.2)
    band = (OAK, TEAL, PETROL)[tier]
    if tier:
        crown = prism(band, 0.13, 0.07, 5) + cone(BRASS, 0.055, 0.2, 3).at(0.12).around(5)
        if tier == 2:
            crown = crown.sized(1.3) + gem(_SEAFOAM, 0.09, 0.3, 4).up(0.08).glowing()
        dome += crown.up(0.695 + 0.125 * tier)
    stand = plinth() + prism(band, 0.42, 0.06).up(0.14)

    def swarm(clock: float) -> Iterator[Pose]:
        for n in range(2 + tier):
            way = 2.4 * clock + tau * n / (2 + tier)
            at = 0.44 * cos(way), 0.62 + 0.08 * sin(2 * way + n), 0.44 * sin(way)
            yield Pose(BEE, at, degrees(way) + 90)

    def beg(clock: float) -> Iterator[Pose]:
        yield Pose(_ALARM, (0, dome.height + 0.25 + 0.04 * sin(4 * clock), 0))

    body = (stand + (dome.tinted(_ASH, 0.8) if hungry else dome)).front()
    shot = BEE.sized(1.4 + 0.3 * tier)
    return PieceLook(
        body,
        neck=0.4,
        shot=shot,
        lob=0.15,
        motion=beg if hungry else swarm,
        effect_drawers=_NO_FLAME,
    )


def apiary(form: Form) -> PieceLook:
    tier = min(form.tier, 1)
    paints = (CHALK, STRAW, CHALK)[: 2 + tier]
    supers = (
        (box(paint, 0.5, 0.18) + box(INK, 0.2, 0.035, 0.02).at(0, 0.06, -0.25)).up(0.16 + 0.19 * n)
        for n, paint in enumerate(paints)
    )
    roof = lathe((_SEAFOAM, TEAL)[tier], (0.46, 0), (0.46, 0.04), (0, 0.22), sides=4)
    roof += gem(BRASS, 0.06, 0.18, 4).up(0.19) if tier else NOTHING
    pot = ball(HONEY, 0.11).up(0.09) + prism(TEAL, 0.08, 0.04, 6).up(0.17)
    pots = (pot.at(x, 0.12, -0.33) for x in (0.27, -0.27)[: 1 + tier])
    return PieceLook(group(plinth(), *supers, roof.up(0.15 + 0.19 * len(paints)), *pots).front())
