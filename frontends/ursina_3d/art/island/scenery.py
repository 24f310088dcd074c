"""Builds the island from its map, so that a custom level looks as good as the bundled one."""

from collections.abc import Iterator, Set
from math import atan2, dist
from random import Random

from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.cliffs import cliffs
from frontends.ursina_3d.art.coast import inland, meadow
from frontends.ursina_3d.art.island import landmarks
from frontends.ursina_3d.art.island.road import pad, plain_pad, plain_road, road
from frontends.ursina_3d.art.lighting import LIGHTINGS, lantern
from frontends.ursina_3d.art.looks import Scenery, is_vast
from frontends.ursina_3d.art.seasons import SEASONS, Season
from frontends.ursina_3d.art.sky import clouds_and_islets, swallows
from frontends.ursina_3d.art.water import lake, waterfall
from frontends.ursina_3d.mesh import Mesh, Spot, cone, group
from frontends.ursina_3d.mesh.shadows import Pool
from frontends.ursina_3d.viewpoint import spot_of
from td_rules.grid import Cell, beside
from td_rules.levels.ambience import Ambience
from td_rules.view import Route, View

type Tiles = dict[Cell, str]

_KEPT_CLEAR = ("path", "pad", "portal", "heart")
_LEAVES = (nature.BLOSSOM, nature.AMBER, nature.LEAF, nature.BLOSSOM, nature.AUTUMN)
_MOST_PLANTS = 250  # With more tiles of flowers, a vast map would take too long to open.
_MOST_SITES = 24  # So many lanterns stand on a map at most, and so many props of the season.


def scenery(view: View, ambience: Ambience) -> Scenery:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    rows = enumerate(view.board.rows)
    tiles = {(x, y): terrain.name for y, row in rows for x, terrain in enumerate(row)}
    ponds = _ponds(tiles)
    # A wood behind the map frames it, where it can hide nothing.
    tiles |= {(x, -1): "wood" for (x, y), name in tiles.items() if y == 0 and name != "water"}
    land = {cell for cell, name in tiles.items() if name != "water"} | ponds
    route = next(list(map(spot_of, o.cells)) for o in view.overlays if isinstance(o, Route))
    heading = atan2(route[1][1] - route[0][1], route[1][0] - route[0][0])
    first, last = (_headroom(tiles, x, -z) < 1 for x, z in (route[0], route[-1]))
    portal, whirl = landmarks.portal(route[0], heading, low=first)
    shrine, beat = landmarks.heart(route[-1], low=last)
    grass, outlines = meadow(land)
    vast = is_vast(view.board)
    slab, way = (plain_pad(), plain_road(route)) if vast else (pad(), road(route))
    ground = [grass, way, lake([spot_of(cell) for cell in sorted(ponds)])]
    ground += [slab.at(x, 0, -y) for (x, y), name in tiles.items() if name == "pad"]
    around = [
        season.turf(cliffs(loop, max(len(loop) / 30, min(6.5, 1.5 + len(loop) / 20))))
        for loop in outlines
    ]
    ornaments = [whirl, beat, swallows(view.board, ambience)]
    if source := _spring(tiles, land):
        x, z = spot_of(source)
        brink = next(z - n / 20 for n in range(99) if inland(land, x, z - n / 20) < 0)
        spring, fall, pour = waterfall((x, z), brink - 0.04, ambience)
        tiles[source] = "spring"
        ground.append(spring)
        around.append(fall)
        ornaments.append(pour)
    lamps = _lamp_posts(tiles, land) if lighting.lamplight else []
    tiles |= {(round(x), round(-z)): "lantern" for x, z in lamps}  # No bush grows there.
    post = lantern()
    posts = (post.at(x, 0, z) for x, z in lamps)
    lawn = [spot_of(cell) for cell, name in tiles.items() if name in ("grass", "tree")]
    lawn = [spot for spot in lawn[:: 1 + len(lawn) // _MOST_PLANTS] if inland(land, *spot) > 0.8]
    return Scenery(
        ground=group(*ground, *season.litter(lawn)),
        props=group(
            portal, shrine, *_plants(tiles, land, season), *_showpieces(tiles, land, season), *posts
        ),
        pools=(
            *(Pool(spot, 1.7, 0.85) for spot in lamps),
            *(_lit_way(tiles) if lighting.lamplight else ()),
        ),
        surroundings=group(*around, clouds_and_islets(view.board, ambience)),
        ornaments=tuple(ornaments),
    )


def _ponds(tiles: Tiles) -> set[Cell]:
    """Finds the water that the open sky does not reach."""
    water = {cell for cell, name in tiles.items() if name == "water"}
    open_sky = [cell for cell in water if any(side not in tiles for side in beside(cell))]
    water.difference_update(open_sky)
    while open_sky:
        reached = water.intersection(beside(open_sky.pop()))
        water -= reached
        open_sky += reached
    return water


def _spring(tiles: Tiles, land: Set[Cell]) -> Cell | None:
    """Finds open grass on the front edge, a little right of the middle."""
    width, front = max(x for x, _ in tiles), max(y for _, y in land)
    sites = [
        (x, y)
        for x, y in tiles
        if y == front and all(tiles.get((x + dx, y)) == "grass" for dx in (-1, 0, 1))
    ]
    return min(sites, key=lambda cell: abs(cell[0] - width * 0.62), default=None)


def _headroom(tiles: Tiles, x: float, y: float) -> float:
    """Returns how tall a thing may stand there, and hide no pad and no path."""
    for back in (1, 2):
        columns = {round(x - 0.35), round(x + 0.35)}
        if any(tiles.get((column, round(y) - back)) in _KEPT_CLEAR for column in columns):
            return y - round(y) + back - 0.4
    return 2.4


def _open_grass(tiles: Tiles, land: Set[Cell], apart: float) -> list[Cell]:
    """Finds grass on which a short prop hides nothing, on tiles that are so far apart."""
    found: list[Cell] = []
    for (x, y), name in tiles.items():
        if len(found) == _MOST_SITES:
            break
        free = name == "grass" and tiles.get((x, y - 1)) != "pad"
        if free and all(dist((x, y), other) >= apart for other in found):
            found += [(x, y)] if inland(land, x, -y) > 0.6 else []
    return found


def _lamp_posts(tiles: Tiles, land: Set[Cell]) -> list[Spot]:
    wayside = {
        cell: name
        for cell, name in tiles.items()
        if name != "grass" or any(tiles.get(side) == "path" for side in beside(cell))
    }
    return [spot_of((x, y + 0.15)) for x, y in _open_grass(wayside, land, 3.2)]


def _lit_way(tiles: Tiles) -> Iterator[Pool]:
    """The path and the pads are lit faintly all along, so that night hides none of them."""
    for cell, name in tiles.items():
        if name in _KEPT_CLEAR:
            yield Pool(spot_of(cell), *((0.75, 0.7) if name == "pad" else (1.0, 0.62)))


def _showpieces(tiles: Tiles, land: Set[Cell], season: Season) -> Iterator[Mesh]:
    remote = {
        cell: name
        for cell, name in tiles.items()
        if name != "grass" or all(tiles.get(side) != "path" for side in beside(cell))
    }
    for n, (x, y) in enumerate(_open_grass(remote, land, 6 if season.snowy else 3)):
        if prop := season.showpiece(n):
            yield prop.at(x - 0.1, 0, -y - 0.2)


def _plants(tiles: Tiles, land: Set[Cell], season: Season) -> Iterator[Mesh]:
    rng = Random(4)
    pines = [tree.front() for tree in season.woodland()]
    rounds = [season.tree(seed, leaves).front() for seed, leaves in enumerate(_LEAVES)]
    small = [*map(nature.tuft, range(12)), *map(nature.flowers, range(8)), nature.toadstool()]
    small = [season.turf(mesh) for mesh in ([*small[:3], *[Mesh()] * 9] if season.snowy else small)]
    bushes = [season.bush(seed).front() for seed in range(3)]
    rocks = [nature.rock(seed).front() for seed in range(3)]
    share = _MOST_PLANTS / len(land)

    if share < 0.2:  # From so far off, a cone is as good as a tree.
        pines = rounds = [cone(nature.FIR, 0.45, 1.3, 4).front()]

    def plant(mesh: Mesh, x: float, y: float, size: float) -> Iterator[Mesh]:
        if mesh.faces and inland(land, x, -y) > 0.12:
            yield mesh.placed(min(size, _headroom(tiles, x, y) / mesh.height), x, 0, -y)

    def near(cell: Cell, reach: float) -> tuple[float, float]:
        return cell[0] + rng.uniform(-reach, reach), cell[1] + rng.uniform(-reach, reach)

    for n, (cell, name) in enumerate(tiles.items()):
        x, y = cell
        if name == "tree":
            yield from plant(rounds[n % len(rounds)], x, y + 0.1, rng.uniform(1.05, 1.25))
            for dx in (-0.45, 0.45) if share > 0.2 else ():
                if tiles.get((x + round(dx * 2), y)) not in _KEPT_CLEAR:
                    yield from plant(rng.choice(pines), x + dx, y - 0.3, rng.uniform(0.6, 0.95))
        elif name == "wood":
            yield from plant(rng.choice(pines), *near(cell, 0.15), rng.uniform(0.85, 1.2))
            tree = rng.choice([*pines, *rounds[1:3]])
            yield from plant(tree, x + 0.5, y + rng.uniform(0.1, 0.4), rng.uniform(0.6, 0.85))
        elif name == "rock":
            yield from plant(rocks[n % len(rocks)], x, y, 1.2)
        elif name == "spring":
            yield from plant(nature.rock(n), x - 0.72, y - 0.25, 0.7)
            yield from plant(nature.rock(n + 1), x + 0.6, y + 0.4, 0.45)
        elif name == "grass" and rng.random() < share:
            around = [tiles.get(side) for side in beside(cell)]
            if "spring" not in around and any(side not in land for side in beside(cell)):
                lonely = not any(side in _KEPT_CLEAR for side in around)
                shrub = rng.choice(pines if lonely or rng.random() < 0.4 else bushes)
                yield from plant(shrub, *near(cell, 0.15), rng.uniform(0.7, 1.0))
            elif rng.random() < 0.22:
                yield from plant(rng.choice(bushes), *near(cell, 0.2), rng.uniform(0.7, 1.0))
            for _ in range(2):
                yield from plant(rng.choice(small), *near(cell, 0.36), 1)
