"""The meadow, the forest round it and the two landmarks, for a farm of any size."""

from collections.abc import Iterator, Set
from math import sin
from random import Random

from frontends.ursina_3d.art import nature
from frontends.ursina_3d.art.cliffs import cliffs
from frontends.ursina_3d.art.coast import inland, meadow
from frontends.ursina_3d.art.farm.ground import may_be_tilled
from frontends.ursina_3d.art.farm.materials import OAK, SLATE, STONE, TIMBER
from frontends.ursina_3d.art.lighting import LIGHTINGS, lantern
from frontends.ursina_3d.art.looks import Scenery
from frontends.ursina_3d.art.seasons import SEASONS, Season
from frontends.ursina_3d.art.sky import clouds_and_islets, swallows
from frontends.ursina_3d.art.water import waterfall
from frontends.ursina_3d.mesh import Face, Mesh, Spot, ball, box, group, lathe, mix, prism
from frontends.ursina_3d.mesh.shadows import Pool
from frontends.ursina_3d.viewpoint import spot_of
from td_rules.grid import Cell, rectangle
from td_rules.levels.ambience import Ambience
from td_rules.view import Board, View

_MOSSY, _RUNE = 0x358A55, 0x8FF0FF
_LEAVES = (nature.AMBER, nature.BLOSSOM, nature.LEAF, nature.AUTUMN)
_MOST_PLANTS = 130


def scenery(view: View, ambience: Ambience) -> Scenery:
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    board = view.board
    cells = rectangle((0, 0), (board.width - 1, board.height - 1))
    landmarks = {board[cell].name: cell for cell in cells}
    land = {*cells, *_outskirts(board)}
    grass, (outline, *_) = meadow(land)
    x, z = spot_of(landmarks["rain_circle"])
    brink = next(z - n / 20 for n in range(99) if inland(land, x, z - n / 20) < 0)
    pool, fall, pour = waterfall((x, z), brink - 0.04, ambience)
    rune_x, rune_z = spot_of(landmarks["rune_stone"])
    lamps = _lamp_posts(board) if lighting.lamplight else []
    post = lantern().sized(1.45)
    posts = (post.at(east, 0, north) for east, north in lamps)
    lit = [*lamps, (x, z), (rune_x, rune_z)]
    middle = spot_of((board.width / 2 - 0.5, board.height / 2 - 0.5))  # Dark bugs need some light.
    wild = [spot_of(cell) for cell in cells if board[cell].name in ("forest", "plains")]
    return Scenery(
        ground=group(
            Mesh(_shaded(face, board) for face in grass.faces),
            pool,
            _rain_circle().at(x, 0, z),
            _dais().at(rune_x, 0, rune_z),
            *_small_plants(board, cells),
            *season.litter(Random(6).sample(wild, min(len(wild) // 2, 2 * _MOST_PLANTS))),
        ),
        props=group(_rune_stone().at(rune_x, 0, rune_z), *_forest(board, land, x, season), *posts),
        pools=(Pool(middle, board.width / 1.7, 0.22), *(Pool(spot, 2.4, 0.8) for spot in lit)),
        surroundings=group(
            season.turf(cliffs(outline, board.width / 2.6).front()),
            fall,
            clouds_and_islets(board, ambience),
        ),
        ornaments=(swallows(board, ambience), pour),
    )


def _outskirts(board: Board) -> Iterator[Cell]:
    """Bugs walk on the forest's tiles, so its trees stand on land beyond them."""
    width, height = board.width, board.height
    for x in range(width):
        yield x, -1
        if 1 < x < width - 2 and sin(0.8 * x) > -0.3:
            yield x, -2
    for y in range(height - 1):
        for x, out, phase in ((-1, -1, 0.0), (width, 1, 2.0)):
            yield x, y
            if 1 < y < height - 3 and sin(0.75 * y + phase) > 0.1:
                yield x + out, y


def _shaded(face: Face, board: Board) -> Face:
    (x, _, z), (x2, _, z2), (x3, _, z3) = face.points[:3]
    x, z = (x + x2 + x3) / 3, (z + z2 + z3) / 3
    inside = min(x, -z, board.width - 1 - x, board.height - 1 + z)
    return Face.of(mix(face.colours[0], _MOSSY, 0.5 * min(1, 1.15 - inside)), *face.points)


def _lamp_posts(board: Board) -> list[Spot]:
    """Lanterns stand along the forest's edge, between the tiles on which bugs walk."""
    back = [(x + 0.5, 0.1) for x in range(2, board.width - 2, 5)]
    rows = range(3, board.height - 2, 4)
    return [*back, *((x, -y - 0.5) for x in (-0.2, board.width - 0.8) for y in rows)]


def _forest(board: Board, land: Set[Cell], brook: float, season: Season) -> Iterator[Mesh]:
    rng = Random(3)
    pines = [tree.front() for tree in season.woodland()]
    rounds = [season.tree(seed, leaves).front() for seed, leaves in enumerate(_LEAVES)]
    bushes = [season.bush(seed).front() for seed in range(3)]
    low = [*bushes, *bushes, nature.rock(2).sized(0.6).front(), _stump()]
    # A pumpkin in the hedge would pass for a crop.
    if season.name != "autumn" and (showpiece := season.showpiece(1)):
        low.append(showpiece)

    def plant(mesh: Mesh, x: float, y: float, least: float, most: float) -> Iterator[Mesh]:
        x, y = x + rng.uniform(-0.2, 0.2), y + rng.uniform(-0.15, 0.15)
        if inland(land, x, -y) > 0.1:
            yield mesh.placed(rng.uniform(least, most), x, 0, -y)

    for n, (x, y) in enumerate(sorted(land)):
        if (x, y) not in board:
            leafy = n % 4 == 0 and rng.random() < 0.9
            tree = rounds[n // 4 % len(rounds)] if leafy else rng.choice(pines)
            yield from plant(tree, x, y, 1.1, 1.55)
            if y == -1 or x in (-1, board.width):
                inward = 0.5 if y == -1 else 0.3 if x < 0 else -0.3
                sapling = rng.choice(pines if rng.random() < 0.6 else low)
                yield from plant(sapling, x + inward, y + 0.4, 0.65, 0.95)
        elif y == board.height - 1 and abs(x - brook) > 0.5:  # In front, a tree would hide bugs.
            yield from plant(rng.choice(low), x - 0.2, y + 0.35, 1.0, 1.5)
            yield from plant(rng.choice(pines), x + 0.25, y + 0.42, 0.4, 0.62)


def _small_plants(board: Board, cells: list[Cell]) -> Iterator[Mesh]:
    rng = Random(5)
    meadowy = [
        mesh.front() for seed in range(8) for mesh in (nature.tuft(seed), nature.flowers(seed))
    ]
    woodland = [nature.toadstool().sized(1.3).front(), *meadowy[:6:2]]
    wild = [
        cell
        for cell in cells
        if board[cell].name == "forest"
        or (board[cell].name == "plains" and not may_be_tilled(board, cell))
    ]
    for x, y in rng.sample(wild, min(len(wild), _MOST_PLANTS)):
        trifle = rng.choice(woodland if board[x, y].name == "forest" else meadowy)
        yield trifle.at(x + rng.uniform(-0.25, 0.25), 0, rng.uniform(-0.25, 0.25) - y)


def _stump() -> Mesh:
    return (lathe(OAK, (0.17, 0), (0.12, 0.16), sides=6) + prism(TIMBER, 0.1, 0.165, 6)).front()


def _rain_circle() -> Mesh:
    """Stones ring the frog's pool, and a footbridge crosses the brook that runs from it."""
    stone = ball(STONE, 0.12, 0.15).sized(1, 0.8, 1).at(0.68, 0.04)
    stones = group(*(stone.turned(way) for way in range(-50, 231, 35))).sized(1.08, 1, 0.85)
    lily = prism(nature.LEAF, 0.36, 0.04, 7).at(0.22, 0, 0.3)
    planks = (
        box(mix(TIMBER, OAK, 0.2 * (n % 2)), 0.17, 0.06, 0.5).at(0.19 * n, 0, -1)
        for n in range(-2, 3)
    )
    return group(stones, lily, *planks).front()


def _dais() -> Mesh:
    return (prism(mix(STONE, SLATE, 0.4), 0.68, 0.03, 9) + prism(0xC9B8EE, 0.56, 0.05, 9)).front()


def _rune_stone() -> Mesh:
    slab = lathe(SLATE, (0.3, 0), (0.32, 0.6), (0.2, 1.02), (0, 1.12), sides=4).sized(1, 1, 0.6)
    stroke = box(_RUNE, 0.04, 0.42, 0.02).up(-0.21)
    snowflake = group(*(stroke.tipped(60 * n) for n in range(3))).at(0, 0.5, -0.145).glowing()
    return (slab.graded(STONE, 0.2, 1.6) + snowflake).at(-0.42, 0, 0.42).front()
