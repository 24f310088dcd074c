"""Walls reach out to their neighbours, and lose their upper parts as they are damaged."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from random import Random

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.farm.materials import CLAY, INK, OAK, PLASTER, SLATE, STONE, TIMBER
from frontends.ursina_3d.art.looks import NOTHING, Form, PieceLook
from frontends.ursina_3d.mesh import Mesh, box, group, lathe, mix, prism

_HARM = {"cracked": 1, "battered": 2}
_DUST, _SPLINTER = 0xC9A873, 0xFFE9B8

type Part = Callable[[int, Random], Mesh]  # It takes the wall's harm. An arm runs east.


def _wall(form: Form, pier: Part, arm: Part, chips: Colour) -> PieceLook:
    """A wall with fewer than two joints runs right across its tile, all of which it blocks."""
    harm, ways = _HARM.get(form.condition, 0), form.joints or ((1, 0),)
    if len(ways) == 1:
        ways = (ways[0], (-ways[0][0], -ways[0][1]))
    rng = Random(harm)
    arms = (
        arm(harm, rng).sized(hypot(dx, dy), 1, 1).turned(degrees(atan2(-dy, dx))) for dx, dy in ways
    )
    standing = group(pier(harm, rng), *arms).tinted(INK, 0.13 * harm)
    return PieceLook((standing + _debris((chips,), 4 * harm, 0.38)).front())


def _debris(colours: tuple[Colour, ...], count: int, reach: float) -> Mesh:
    rng = Random(count)
    return group(
        *(
            box(colours[n % len(colours)], rng.uniform(0.11, 0.2), rng.uniform(0.06, 0.1), 0.1)
            .turned(rng.uniform(0, 180))
            .at(reach * rng.uniform(0.75, 1.1), 0.015)
            .turned(40 + 137 * n)
            for n in range(count)
        )
    )


def fence(form: Form) -> PieceLook:
    def stake(colour: Colour, radius: float, height: float) -> Mesh:
        return lathe(colour, (radius, 0), (radius, height - radius), (0, height), sides=4)

    def post(harm: int, _: Random) -> Mesh:
        return stake(OAK, 0.15, 0.6 - 0.08 * harm).tipped(9 * harm).rolled(-6 * harm)

    def rails(harm: int, rng: Random) -> Mesh:
        rail = box(TIMBER, 0.52, 0.08, 0.11).at(0.25)
        upper = (rail.up(0.3), rail.tipped(-24).up(0.33), NOTHING)[harm]
        picket = stake(mix(TIMBER, OAK, 0.4), 0.115, (0.5, 0.4, 0.24)[harm])
        if harm:
            picket = picket.graded(_SPLINTER, picket.height - 0.1, picket.height)
        lean = rng.choice((-12, 12)) * harm
        return group(rail.up(0.12), upper, picket.rolled(lean).at(0.33))

    return _wall(form, post, rails, _SPLINTER)


def cobblestone(form: Form) -> PieceLook:
    def stone(radius: float, rng: Random) -> Mesh:
        grey = mix(mix(SLATE, STONE, 0.45), mix(STONE, WHITE, 0.25), rng.random())
        lump = lathe(grey, (radius, 0), (radius, 0.13), (radius * 0.68, 0.2), sides=5)
        return lump.turned(rng.uniform(0, 72))

    def pier(harm: int, rng: Random) -> Mesh:
        return group(*(stone(0.27 - 0.04 * n, rng).up(0.16 * n) for n in range(3 - harm)))

    def courses(harm: int, rng: Random) -> Mesh:
        upper = (stone(0.16, rng).at(x, 0.17) for x in (0.22, 0.44)[: 2 - harm])
        return group(stone(0.23, rng).at(0.35), *upper)

    return _wall(form, pier, courses, STONE)


def brick(form: Form) -> PieceLook:
    def course(length: float, width: float, row: int, rng: Random) -> Mesh:
        fired = mix(CLAY, 0xA8402F if row % 2 else 0xEE8F62, rng.uniform(0.3, 0.8))
        return box(fired, length, 0.115, width).up(0.125 * row)

    def pier(harm: int, rng: Random) -> Mesh:
        rows = (course(0.42, 0.42, row, rng).turned(7 * harm * row) for row in range(4 - harm))
        cap = lathe(mix(CLAY, PLASTER, 0.35), (0.32, 0.49), (0.12, 0.56), sides=4)
        return group(*rows, NOTHING if harm else cap)

    def courses(harm: int, rng: Random) -> Mesh:
        lengths = ((0.3, 0.3, 0.3), (0.3, 0.3, 0.13), (0.3, 0.12))[harm]
        rows = (course(long, 0.3, n, rng).at(0.2 + long / 2) for n, long in enumerate(lengths))
        coping = box(mix(CLAY, PLASTER, 0.12), 0.3, 0.04, 0.34).at(0.35, 0.365)
        return group(*rows, NOTHING if harm else coping)

    return _wall(form, pier, courses, CLAY)


def rubble(_: Form) -> PieceLook:
    """Rubble is low, since bugs walk over it."""
    dust = prism(_DUST, 0.47, 0.03, 7, top=0.4)
    planks = box(OAK, 0.5, 0.05, 0.09).tipped(10).turned(35).at(-0.05, 0.06, 0.05)
    heap = _debris((STONE, OAK, SLATE, TIMBER), 9, 0.3) + _debris((STONE, CLAY), 3, 0.12)
    return PieceLook(group(dust, planks, heap).front())
