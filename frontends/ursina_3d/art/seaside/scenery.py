"""Builds the beach from its board, so that one of any size looks as good as the bundled one."""

from collections.abc import Iterator
from math import sin
from random import Random

from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.lighting import LIGHTINGS, lantern
from frontends.ursina_3d.art.looks import Moment, Pose, Scenery
from frontends.ursina_3d.art.seaside import flags, props, sea
from frontends.ursina_3d.art.seaside.props import CORAL, LEMON, MINT, SKY
from frontends.ursina_3d.art.seaside.shore import LEVEL
from frontends.ursina_3d.art.seaside.slab import NORTH, Slab
from frontends.ursina_3d.art.seaside.targets import targets
from frontends.ursina_3d.art.seasons import SEASONS, Season
from frontends.ursina_3d.art.sky import clouds_and_islets
from frontends.ursina_3d.mesh import Mesh, Spot, group
from frontends.ursina_3d.mesh.shadows import Pool
from td_rules.levels.ambience import Ambience
from td_rules.view import View

_PAINTS = CORAL, SKY, LEMON, MINT


def scenery(view: View, ambience: Ambience) -> Scenery:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    slab, lanes = Slab(view.board), view.board.height
    surface = (
        face for facet in slab.facets if not slab.is_open_sea(facet) for face in slab.surface(facet)
    )
    still_sea, heave = sea.open_sea(slab, lighting)
    boat = lighting.mirrored_in(props.boat())

    def ride(moment: Moment) -> Iterator[Pose]:
        at = slab.waterline + 0.35, LEVEL + 0.04 + 0.025 * sin(2 * moment.clock), 1.35
        yield Pose(boat, at, 12, tip=5 * sin(1.4 * moment.clock))

    lighthouse = props.lighthouse().front().sized(0.85).at(slab.right - 0.05, 0, 1.25)
    lamps = _lamp_posts(slab) if lighting.lamplight else []
    post = lantern().sized(1.2)
    posts = (post.at(x, slab.height(x, z), z) for x, z in lamps)
    beach = Pool((slab.waterline / 2 - 1, slab.front / 2), slab.waterline / 2 + 1.4, 0.4)
    floes = _ice(slab) if season.snowy else ()
    # The underside glows where it shows the sea.
    underside = season.turf(slab.underside()).faces
    rock, depths = (Mesh(f for f in underside if f.glows == water) for water in (False, True))
    return Scenery(
        ground=group(Mesh(surface), still_sea, flags.boardwalk(lanes)),
        props=group(
            flags.railing(lanes),
            lighthouse,
            *_beach_props(slab, season, lit=bool(lamps)),
            *posts,
            *floes,
        ),
        pools=(beach, *(Pool(spot, 2.3, 0.8) for spot in lamps)),
        surroundings=group(
            lighting.mirrored_in(depths), rock, clouds_and_islets(view.board, ambience).at(z=NORTH)
        ),
        ornaments=(heave, sea.glints, ride, flags.flags, targets),
        in_view=((-1.3, 0, slab.front), (slab.right + 0.8, 0, slab.front), (0, 0.6, 2)),
    )


def _lamp_posts(slab: Slab) -> list[Spot]:
    behind = [(x + 0.5, 0.85) for x in range(1, int(slab.waterline) - 1, 3)]
    # Those in front stand far enough out to hide no lane.
    in_front = [(x + 1.5, slab.front - 0.72) for x in range(1, int(slab.waterline) - 3, 4)]
    return [*behind, *in_front, *((-0.8, -y - 0.5) for y in range(1, int(-slab.front), 3))]


def _ice(slab: Slab) -> Iterator[Mesh]:
    """Ice lies along the shore and drifts out to sea, clear of the lanes."""
    rng = Random(8)
    for z in (0.85, 1.45, 2.1, slab.front - 0.4):
        x = slab.waterline - slab.offshore(slab.waterline, z) + 0.3
        while x < slab.right - 0.4:
            size = rng.uniform(0.6, 1.15)
            yield props.ice_floe(rng.randrange(9)).sized(size, 1, size).at(x, LEVEL, z).front()
            x += size * rng.uniform(0.75, 1.3)


def _beach_props(slab: Slab, season: Season, lit: bool) -> Iterator[Mesh]:
    """What is tall stands behind the board or beside it, where it can hide nothing."""
    rng, beach = Random(3), slab.waterline
    palms = [props.palm(seed).front() for seed in range(4)]
    if season.snowy:
        palms = [season.pine(seed).sized(1.15).front() for seed in range(4)]
    elif season.leaves:
        palms[:3] = (season.tree(seed).sized(1.3).front() for seed in range(3))
    shrubs = [season.bush(seed).front() for seed in range(3)]
    blooms = [*map(nature.flowers, range(4)), *map(nature.tuft, range(4))]
    blooms = [season.turf(mesh) for mesh in blooms]
    shell = props.scallop().rolled(80).sized(0.2).up(0.02)
    litter = [*map(props.marram, range(2)), props.starfish(CORAL), shell, shell.turned(70)]

    def put(mesh: Mesh, x: float, z: float, size: float = 1) -> Mesh:
        return mesh.placed(size, x, slab.height(x, z), z)

    x = -0.6
    for n in range(int(beach * 0.62)):
        if n % 7 in (2, 3, 4):
            yield put(props.hut(_PAINTS[(n - 2) % 4], lit).front(), x, 1.75 + 0.1 * (n % 2), 1.1)
            x += 1.0
        else:
            yield put(rng.choice(palms), x, rng.uniform(1.5, 2.1), rng.uniform(0.85, 1.1))
            yield put(rng.choice(shrubs), x + 0.4, rng.uniform(1.5, 2.2), 1.3)
            x += 1.1
    for n in range(int((beach - 1.2 - x) / 1.5) + 1):
        yield put(_on_the_sand(n, season), x + 0.2 + 1.6 * n, 1.35 + 0.45 * (n % 2))
    toy = season.showpiece(0) or props.beach_ball(0.15).up(0.13)
    yield put(toy, x - 0.6, 0.95)
    verges = [(n + 0.5, z) for n in range(-1, int(beach) - 2) for z in (1.0, slab.front - 0.45)]
    for (east, north), fallen in zip(verges, season.litter([(0, 0)] * len(verges)), strict=False):
        yield put(season.turf(fallen).up(0.02), east, north)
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


def _on_the_sand(n: int, season: Season) -> Mesh:
    """Parasols are out only while it is warm."""
    if season.name in ("spring", "summer"):
        return props.parasol(_PAINTS[n % 4])
    showpiece = season.showpiece(n) if n % 2 else None
    return showpiece.sized(1.4) if showpiece else props.driftwood(n).front()
