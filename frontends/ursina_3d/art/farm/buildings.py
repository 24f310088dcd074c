"""The four big buildings, two tiles each way. Their doors face the camera."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, degrees, dist, pi, sin

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.farm.crops import PUMPKIN, gourd
from frontends.ursina_3d.art.farm.materials import (
    BRASS,
    CHALK,
    CLAY,
    INK,
    OAK,
    PETROL,
    PLASTER,
    SLATE,
    STEEL,
    STONE,
    STRAW,
    TEAL,
    TIMBER,
    WATER,
)
from frontends.ursina_3d.art.looks import Form, PieceLook, Pose
from frontends.ursina_3d.mesh import Mesh, Spot, ball, box, cone, group, lathe, mix, plate, prism

_PAVING, _GLASS, _FERN, _LAMPLIGHT = 0xE3CFA4, 0x7FDCD8, 0x3DB58A, 0xFFE9A0
_THATCH = 0xE0AE4E
_SMOKE = ball(WHITE, 0.13, 0.12).tinted(0xE4E0F4, 0.4).glowing()

type Gable = tuple[Spot, ...]  # It is the right half of an end wall, from foot to ridge.


def _hall(wall: Colour, gable: Gable, depth: float) -> Mesh:
    """Its end wall is at z = 0, and it runs back from there."""
    outline = (*gable, *((-x, y) for x, y in gable[-2::-1]))
    return plate(wall, outline, depth).rolled(-90).at(z=depth)


def _roof(colour: Colour, gable: Gable, depth: float, courses: int = 3) -> Mesh:
    def slope(low: Spot, high: Spot) -> Iterator[Mesh]:
        run = (dist(low, high) + 0.1) / courses
        for n in range(courses):
            tiles = box(mix(colour, WHITE, 0.1 * (n % 2)), run + 0.03, 0.06, depth + 0.18)
            pitch = degrees(atan2(low[1] - high[1], low[0] - high[0]))
            yield tiles.tipped(5).at(run * (n + 0.5)).tipped(pitch).at(*high)

    half = group(*(course for low, high in pairwise(gable[1:]) for course in slope(low, high)))
    ridge = box(mix(colour, INK, 0.2), 0.12, 0.09, depth + 0.22).up(gable[-1][1])
    return (half.around(2) + ridge).at(z=depth / 2)


def _panel(colour: Colour, width: float, height: float, frame: Colour = CHALK) -> Mesh:
    """Builds a door or a window, in a wall at z = 0."""
    return box(frame, width + 0.08, height + 0.08, 0.04).up(-0.04) + box(
        colour, width, height, 0.07
    )


def _yard() -> Mesh:
    corners = ((0.97, 0.8), (0.8, 0.97))
    outline = [
        (x * a, z * b)
        for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))
        for x, z in corners[:: a * b]
    ]
    return plate(_PAVING, outline, 0.05)


def house(_: Form) -> PieceLook:
    gable, wing = ((0.46, 0), (0.46, 0.68), (0, 1.16)), ((0.44, 0), (0.44, 0.54), (0, 0.92))
    window = _panel(_LAMPLIGHT, 0.2, 0.2, OAK)
    front = group(
        _hall(PLASTER, gable, 1.3),
        _roof(_THATCH, gable, 1.3),
        _panel(WATER, 0.24, 0.4, OAK).at(0, 0.07),
        window.sized(0.75).up(0.66),
        box(STONE, 0.44, 0.08, 0.22).at(z=-0.11),
    )
    side = (_hall(PLASTER, wing, 0.9) + _roof(_THATCH, wing, 0.9)).turned(90).at(0.82, 0, 0.12)
    chimney = box(STONE, 0.2, 0.55).up(0.7) + box(SLATE, 0.26, 0.06).up(1.22)
    body = group(
        _yard(),
        front.at(-0.36, 0, -0.62),
        side,
        window.at(0.48, 0.22, -0.32),
        chimney.at(0.5, 0, 0.25),
        nature.bush(1, nature.BLOSSOM).at(0.42, 0.05, -0.68),
    )

    def smoke(clock: float) -> Iterator[Pose]:
        for n in range(3):
            risen = (clock * 0.25 + n / 3 + 0.1) % 1
            at = 0.5 + 0.3 * risen**2, 1.3 + 0.6 * risen, 0.25
            yield Pose(_SMOKE, at, 120 * n, sin(pi * risen))

    return PieceLook(body.front(), motion=smoke)


def barn(_: Form) -> PieceLook:
    gable = (0.6, 0), (0.6, 0.62), (0.38, 1.0), (0, 1.2)
    brace = box(CHALK, 0.7, 0.055, 0.1).up(-0.027)
    doors = _panel(mix(TEAL, INK, 0.25), 0.56, 0.46) + (brace.tipped(39) + brace.tipped(-39)).up(
        0.23
    )
    hall = group(
        _hall(TEAL, gable, 1.35),
        _roof(PETROL, gable, 1.35, courses=2),
        doors.up(0.07),
        _panel(STRAW, 0.2, 0.2).up(0.74),
    )
    silo = prism(STEEL, 0.28, 1.05) + lathe(TEAL, (0.31, 1.05), (0.2, 1.22), (0, 1.3))
    hoops = (prism(STONE, 0.29, 0.04).up(y) for y in (0.35, 0.7))
    bale = box(STRAW, 0.34, 0.22, 0.24) + box(OAK, 0.04, 0.23, 0.25)
    hay = bale + bale.turned(25).at(0.02, 0, -0.3) + bale.turned(-20).at(0, 0.22, -0.12)
    outbuildings = group(silo, *hoops).at(0.65, 0, 0.4) + hay.at(0.67, 0.05, -0.32)
    return PieceLook(group(_yard(), hall.at(-0.25, 0, -0.7), outbuildings).front())


def windmill(_: Form) -> PieceLook:
    tower = prism(STONE, 0.72, 0.24, top=0.68) + prism(PLASTER, 0.62, 1.0, top=0.42).up(0.24)
    cap = lathe(TEAL, (0.52, 1.2), (0.4, 1.45), (0, 1.68))
    axle = prism(OAK, 0.07, 0.42, 5).rolled(-90).at(0, 1.22, -0.36)
    sack = lathe(CHALK, (0.12, 0), (0.14, 0.14), (0.05, 0.24), (0.08, 0.29), sides=5)
    body = group(
        _yard(),
        tower,
        cap,
        axle,
        _panel(OAK, 0.22, 0.34, TIMBER).at(0, 0.06, -0.66),
        sack.at(0.62, 0.05, -0.68) + sack.at(0.76, 0.05, -0.46),
    )
    cloth = group(
        *(box(TEAL if n == 2 else CHALK, 0.23, 0.27, 0.02).at(0.33 + 0.23 * n) for n in range(3))
    )
    spar = box(OAK, 0.94, 0.05, 0.06).at(0.47, -0.025)
    sails = group(*((spar + cloth).tipped(90 * n) for n in range(4)), ball(BRASS, 0.1))

    def turn(clock: float) -> Iterator[Pose]:
        yield Pose(sails, (0, 1.22, -0.76), tip=35 - 40 * clock)

    return PieceLook(body.front(), motion=turn)


def greenhouse(_: Form) -> PieceLook:
    gable, depth = ((0.58, 0), (0.58, 0.6), (0, 1.02)), 1.56
    glass = _hall(_GLASS, gable, depth).graded(_FERN, 0.6, 0.1, 0.8).graded(WHITE, 0.5, 1.5)
    upright = box(CHALK, 0.06, 0.62, 0.06).at(0.58)
    rafter = box(CHALK, 0.74, 0.05, 0.06).at(0.36).tipped(-36).up(1.01)
    ribs = ((upright + rafter).around(2).at(z=depth * n / 4) for n in range(5))
    beams = (
        box(CHALK, 0.07, 0.05, depth).at(x, y, depth / 2)
        for x, y in ((-0.58, 0.58), (0, 1.01), (0.58, 0.58))
    )
    footing = box(STONE, 1.24, 0.2, depth + 0.08).at(z=depth / 2)
    hall = group(glass, *ribs, *beams, footing).turned(90).at(depth / 2, 0, 0.16)
    porch = (0.24, 0), (0.24, 0.55), (0, 0.76)
    entrance = group(
        _hall(CHALK, porch, 0.5), _roof(_FERN, porch, 0.5, 1), _panel(_GLASS, 0.26, 0.42).up(0.08)
    )
    shrub = prism(CLAY, 0.09, 0.14, 5, top=0.13) + cone(nature.MOSS, 0.15, 0.34).up(0.14)
    wares = shrub.at(-0.55, 0.05, -0.7) + gourd(PUMPKIN).sized(0.34).at(0.55, 0.05, -0.7)
    return PieceLook(group(_yard(), hall, entrance.at(z=-0.72), wares).front())
