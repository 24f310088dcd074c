"""Walls reach out to their neighbours, and lose their upper parts as they are damaged."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from random import Random

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art.farm.materials import INK, OAK, SLATE, STONE, TIMBER
from frontends.ursina_3d.art.looks import NOTHING, Form, PieceLook
from frontends.ursina_3d.mesh import Mesh, box, group, lathe, mix, plate, prism

_HARM = {"cracked": 1, "battered": 2}
_LIMEWASH, _COPING = 0xEFE3C8, 0x56808F  # Red brick would hide the bugs.
_DUST, _SPLINTER, _PALING = 0xC9A873, 0xFFE9B8, 0xF7D9A0

type Part = Callable[[int, Random], Mesh]  # It takes the wall's harm. An arm runs east.


def _wall(form: Form, pier: Part, arm: Part, chips: Colour, lean: float = 0) -> PieceLook:
    """A wall with fewer than two joints runs right across its tile, all of which it blocks.

    An arm that runs north or south leans east by `lean` degrees, or it would be seen edge on.
    """
    harm, ways = _HARM.get(form.condition, 0), form.joints or ((1, 0),)
    if len(ways) == 1:
        ways = (ways[0], (-ways[0][0], -ways[0][1]))
    rng = Random(harm)
    arms = (
        arm(harm, rng)
        .rolled(0 if dx else lean * dy)
        .sized(hypot(dx, dy), 1, 1)
        .turned(degrees(atan2(-dy, dx)))
        for dx, dy in ways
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
    def post(harm: int, _: Random) -> Mesh:
        height = 0.56 - 0.08 * harm
        cap = lathe(_PALING, (0.15, height - 0.04), (0, height + 0.06), sides=4)
        return (prism(OAK, 0.13, height, 4) + cap).tipped(9 * harm).rolled(-6 * harm)

    def rails(harm: int, rng: Random) -> Mesh:
        rail = box(OAK, 0.52, 0.06, 0.05).at(0.25)
        upper = (rail.up(0.3), rail.tipped(-24).up(0.33), NOTHING)[harm]
        tall = (0.5, 0.4, 0.24)[harm]
        outline = (-0.06, 0), (0.06, 0), (0.06, tall - 0.07), (0, tall), (-0.06, tall - 0.07)
        paling = plate(_PALING, outline, 0.07).rolled(-90).at(z=0.035).graded(TIMBER, 0.35, 0)
        palings = (paling.tipped(rng.choice((-9, 9)) * harm).at(x) for x in (0.2, 0.4))
        return group(rail.up(0.12), upper, *palings)

    return _wall(form, post, rails, _SPLINTER, lean=34)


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
        fired = mix(_LIMEWASH, 0xB8A888 if row % 2 else WHITE, rng.uniform(0.3, 0.8))
        return box(fired, length, 0.115, width).up(0.125 * row)

    def pier(harm: int, rng: Random) -> Mesh:
        rows = (course(0.42, 0.42, row, rng).turned(7 * harm * row) for row in range(4 - harm))
        cap = lathe(mix(_COPING, WHITE, 0.15), (0.32, 0.49), (0.12, 0.56), sides=4)
        return group(*rows, NOTHING if harm else cap)

    def courses(harm: int, rng: Random) -> Mesh:
        lengths = ((0.3, 0.3, 0.3), (0.3, 0.3, 0.13), (0.3, 0.12))[harm]
        rows = (course(long, 0.3, n, rng).at(0.2 + long / 2) for n, long in enumerate(lengths))
        coping = box(_COPING, 0.3, 0.04, 0.34).at(0.35, 0.365)
        return group(*rows, NOTHING if harm else coping)

    return _wall(form, pier, courses, _LIMEWASH)


def rubble(_: Form) -> PieceLook:
    """Rubble is low, since bugs walk over it."""
    dust = prism(_DUST, 0.47, 0.03, 7, top=0.4)
    planks = box(OAK, 0.5, 0.05, 0.09).tipped(10).turned(35).at(-0.05, 0.06, 0.05)
    heap = _debris((STONE, OAK, SLATE, TIMBER), 9, 0.3) + _debris((STONE, _LIMEWASH), 3, 0.12)
    return PieceLook(group(dust, planks, heap).front())
