"""Puts pads beside a path, and then the coast, trees and rocks around them."""

from collections.abc import Collection, Generator, Sequence

from msgspec import Struct

from td_rules.plugin import Cell, Rng, beside, centre, rectangle, squared_distance, within
from td_rules.worlds.island.generator.v1.chance import between, shuffled
from td_rules.worlds.island.generator.v1.route import wind
from td_rules.worlds.island.generator.v1.shapes import HEIGHT, TILES, WIDTH, Shape

_NEAR = 2500  # A pad is judged by the path within this distance.
_PRIME_PADS = 4


class Scenery(Struct, frozen=True):
    cover: int  # This percentage of the open land has a tree or a rock.
    rocks: int  # This percentage of those are rocks.
    words: tuple[str, ...]  # A level's name may begin with one of these.


SCENERIES = (
    Scenery(64, 8, ("Pine", "Alder", "Thicket", "Cedar", "Bramble", "Owlwood")),
    Scenery(54, 75, ("Flint", "Granite", "Cairn", "Slate", "Boulder", "Eagle")),
    Scenery(40, 20, ("Lark", "Clover", "Shepherd's", "Heather", "Windy", "Hare")),
    Scenery(52, 42, ("Hermit's", "Raven", "Mossy", "Juniper", "Badger", "Wayfarer's")),
)


class IslandMap(Struct, frozen=True):
    rows: tuple[str, ...]
    path: tuple[Cell, ...]
    pads: tuple[Cell, ...]  # Those with the most path near them come first.


def lay_map(shape: Shape, scenery: Scenery, rng: Rng) -> Generator[None, None, IslandMap]:
    path = yield from wind(shape, rng)
    water = {tile for tile in TILES if any(bay.covers(tile) for bay in shape.bays)}
    pads = _pads(path, water, rng)
    yield
    land = _land(path, pads, water, rng)
    yield
    # Most islands are crossed from the left, as text is read.
    xs = _span([x for x, _ in land], backwards=rng.below(4) == 0)
    ys = _span([y for _, y in land], backwards=rng.below(2) == 0)
    land, path, pads = ([(xs.index(x), ys.index(y)) for x, y in of] for of in (land, path, pads))
    signs = dict.fromkeys(land, ".") | _props(land, path, pads, scenery, rng)
    signs |= dict.fromkeys(pads, "o") | dict.fromkeys(path, "#") | {path[0]: "P", path[-1]: "H"}
    rows = ("".join(signs.get((x, y), "~") for x in range(len(xs))) for y in range(len(ys)))
    return IslandMap(tuple(rows), tuple(path), tuple(pads))


def _span(places: Sequence[int], backwards: bool) -> list[int]:
    return sorted(range(min(places), max(places) + 1), reverse=backwards)


def _nearest(cell: Cell, others: Sequence[Cell]) -> int:
    """Returns the squared distance to the nearest of the others."""
    return min((squared_distance(cell, other) for other in others), default=WIDTH**2)


def _pads(path: Sequence[Cell], water: Collection[Cell], rng: Rng) -> list[Cell]:
    """A few pads lie in the best bends. The rest are spread out, whatever they reach."""
    ends = (path[0], path[-1])
    sites = [
        tile
        for tile in shuffled(rng, TILES)
        if tile not in water and _nearest(tile, path) in (1, 2) and _nearest(tile, ends) > 1
    ]
    reach = {s: sum(within(centre(s), centre(tile), _NEAR) for tile in path) for s in sites}
    pads: list[Cell] = []
    for _ in range(between(rng, 14, 18)):
        room = {site: _nearest(site, pads) for site in sites}
        if not (free := [site for site in sites if room[site] > 1 and reach[site] > 3]):
            break
        if len(pads) < _PRIME_PADS:
            pads.append(max(free, key=lambda site: (room[site] > 5, reach[site])))
        else:
            pads.append(max(free, key=lambda site: 2 * min(room[site], 5) + reach[site]))
    return sorted(pads, key=lambda pad: -reach[pad])


def _noise(rng: Rng) -> dict[Cell, int]:
    """Gives each tile a number from 0 to 99, much like its neighbours'."""
    knots = [[rng.below(100) for _ in range(WIDTH // 3 + 2)] for _ in range(HEIGHT // 3 + 2)]
    return {
        (x, y): sum(knots[(y + dy) // 3][(x + dx) // 3] for dx in range(3) for dy in range(3)) // 9
        for x, y in TILES
    }


def _land(path: list[Cell], pads: list[Cell], water: Collection[Cell], rng: Rng) -> list[Cell]:
    """The coast follows the path and the pads, at a distance that swells and shrinks."""
    built, swell = [*path, *pads], _noise(rng)
    land = set(built)
    for tile in TILES:
        x, y = tile
        edges = (x in (0, WIDTH - 1)) + (y in (0, HEIGHT - 1))
        width = (swell[tile] - 22 * edges) // 9
        hugs = _nearest(tile, path) == 1 or _nearest(tile, (path[0], path[-1])) <= 2
        if tile not in water and (hugs or _nearest(tile, built) <= width):
            land.add(tile)
    for _ in range(2):  # Holes of one tile are filled, and spikes of one tile are cut off.
        sides = {tile: sum(side in land for side in beside(tile)) for tile in TILES}
        land |= {tile for tile in TILES if sides[tile] >= (4 if tile in water else 3)}
        land -= {tile for tile in TILES if sides[tile] <= 1 and tile not in built}
    for pad in pads:  # A pad that meets the land only by a corner is joined to it.
        if not any(side in land for side in beside(pad)):
            land.update(side for side in beside(pad) if _nearest(side, path) == 1)
    joined = list(path)
    for tile in joined:
        joined += [side for side in beside(tile) if side in land and side not in joined]
    return [tile for tile in TILES if tile in joined]


def _props(
    land: list[Cell], path: list[Cell], pads: list[Cell], scenery: Scenery, rng: Rng
) -> dict[Cell, str]:
    """Trees and rocks stand in clumps, mostly away from the path.

    The window looks from the south, so none stands just south of a pad or of the path's two ends.
    """
    thickness, stoniness = _noise(rng), _noise(rng)
    ends = (path[0], path[-1])
    clear = {*path, *pads, *((x, y + 1) for x, y in pads)}
    clear.update(tile for x, y in ends for tile in rectangle((x - 1, y - 1), (x + 1, y + 2)))
    free = [tile for tile in land if tile not in clear]
    odds = {t: thickness[t] + rng.below(70) + 14 * min(_nearest(t, path), 4) for t in free}
    chosen = sorted(free, key=lambda tile: -odds[tile])[: len(free) * scenery.cover // 100]
    stony = {tile: stoniness[tile] + rng.below(25) for tile in chosen}
    chosen.sort(key=lambda tile: -stony[tile])
    rocks = max(1, len(chosen) * scenery.rocks // 100)
    return {tile: "^" if place < rocks else "T" for place, tile in enumerate(chosen)}
