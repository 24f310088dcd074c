"""Builds the beach from its board, so that one of any size looks as good as the bundled one."""

from collections.abc import Iterator
from math import sin
from random import Random

from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.looks import Moment, Pose, Scenery
from frontends.ursina_3d.art.seaside import flags, props, sea
from frontends.ursina_3d.art.seaside.props import CORAL, LEMON, MINT, SKY
from frontends.ursina_3d.art.seaside.shore import LEVEL
from frontends.ursina_3d.art.seaside.slab import NORTH, Slab
from frontends.ursina_3d.art.seaside.targets import targets
from frontends.ursina_3d.art.sky import clouds_and_islets
from frontends.ursina_3d.mesh import Mesh, group
from td_rules.view import View

_PAINTS = CORAL, SKY, LEMON, MINT


def scenery(view: View) -> Scenery:
    slab, lanes = Slab(view.board), view.board.height
    surface = (
        face for facet in slab.facets if not slab.is_open_sea(facet) for face in slab.surface(facet)
    )
    still_sea, heave = sea.open_sea(slab)
    boat = props.boat()

    def ride(moment: Moment) -> Iterator[Pose]:
        at = slab.waterline + 0.35, LEVEL + 0.04 + 0.025 * sin(2 * moment.clock), 1.35
        yield Pose(boat, at, 12, tip=5 * sin(1.4 * moment.clock))

    lighthouse = props.lighthouse().front().sized(0.85).at(slab.right - 0.05, 0, 1.25)
    return Scenery(
        ground=group(Mesh(surface), still_sea, flags.boardwalk(lanes)),
        props=group(flags.railing(lanes), lighthouse, *_beach_props(slab)),
        surroundings=slab.underside() + clouds_and_islets(view.board).at(z=NORTH),
        ornaments=(heave, sea.glints, ride, flags.flags, targets),
        in_view=((-1.3, 0, slab.front), (slab.right + 0.8, 0, slab.front), (0, 0.6, 2)),
    )


def _beach_props(slab: Slab) -> Iterator[Mesh]:
    """What is tall stands behind the board or beside it, where it can hide nothing."""
    rng, beach = Random(3), slab.waterline
    palms = [props.palm(seed).front() for seed in range(4)]
    shrubs = [nature.bush(seed).front() for seed in range(3)]
    blooms = [*map(nature.flowers, range(4)), *map(nature.tuft, range(4))]
    shell = props.scallop().rolled(80).sized(0.2).up(0.02)
    litter = [*map(props.marram, range(2)), props.starfish(CORAL), shell, shell.turned(70)]

    def put(mesh: Mesh, x: float, z: float, size: float = 1) -> Mesh:
        return mesh.sized(size).at(x, slab.height(x, z), z)

    x = -0.6
    for n in range(int(beach * 0.62)):
        if n % 7 in (2, 3, 4):
            yield put(props.hut(_PAINTS[(n - 2) % 4]).front(), x, 1.75 + 0.1 * (n % 2), 1.1)
            x += 1.0
        else:
            yield put(rng.choice(palms), x, rng.uniform(1.5, 2.1), rng.uniform(0.85, 1.1))
            yield put(rng.choice(shrubs), x + 0.4, rng.uniform(1.5, 2.2), 1.3)
            x += 1.1
    for n in range(int((beach - 1.2 - x) / 1.5) + 1):
        yield put(props.parasol(_PAINTS[n % 4]), x + 0.2 + 1.6 * n, 1.35 + 0.45 * (n % 2))
    yield put(props.beach_ball(0.15).up(0.13), x - 0.6, 0.95)
    for y in range(round(-slab.front) + 1):
        if y % 3 == 0 and y < -slab.front - 1:
            yield put(palms[1 + y % 2], -1.25, 0.2 - y, rng.uniform(0.8, 0.95))
        else:
            yield put(rng.choice(shrubs), -1.15, -y, rng.uniform(1.0, 1.5))
        yield put(rng.choice(blooms), rng.uniform(-1.3, -0.8), 0.5 - y)
    for column in range(round(beach) - 1):
        for z in (rng.uniform(0.75, 1.2), slab.front - rng.uniform(0.25, 0.5)):
            if rng.random() < 0.7:
                x = column + rng.random()
                yield put(rng.choice(blooms if slab.inland(x, z) > 0 else litter), x, z)
    yield put(nature.rock(1).front(), beach - 0.75, slab.front - 0.5, 0.62)
    yield put(nature.rock(4).front(), 0.9, slab.front - 0.5, 0.5)
    yield put(nature.rock(2).front(), beach - 1.2, 2.3, 1.0)
