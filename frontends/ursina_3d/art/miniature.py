"""A level as a little floating island, for the first screen. It takes a few milliseconds."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from math import ceil, cos, sin, sqrt, tau
from random import Random

from frontends.common.presenters.colour_grading import multiply
from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.art import emblems, nature
from frontends.ursina_3d.art.cliffs import strata
from frontends.ursina_3d.art.lighting import LIGHTINGS
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.art.seasons import SEASONS, Season
from frontends.ursina_3d.mesh import Mesh, Spot, Vec, cone, flat, gem, group, mix, prism
from td_rules.levels.ambience import Ambience
from td_rules.view import Board

_MOST_TILES = 24  # A wider board is sampled.
_MOST_PROPS = 26
_UNKNOWN = 0xB9A8F0

type Square = tuple[Colour, str]  # It is the ground's colour, and the name of what stands there.


def miniature(art: Art, board: Board, ambience: Ambience) -> Mesh:
    """The faces are in the order in which they are to be painted."""
    season, step = SEASONS[ambience.season], ceil(max(board.width, board.height) / _MOST_TILES)
    rows = [
        [_square(art, board, x, y) for x in range(0, board.width, step)]
        for y in range(0, board.height, step)
    ]
    width, depth = len(rows[0]), len(rows)
    # A board that is land to its very corners would look like a card, so it is bent round.
    bend = 0.1 if any(prop == "sky" for row in rows for _, prop in row) else 0.36
    deep = max(0.5, min(0.62, depth / width)) * width / depth

    def moved(x: float, y: float, z: float) -> Vec:
        u, v = (2 * x + 1) / width - 1, (1 - 2 * z) / depth - 1
        across, along = u * sqrt(max(0, 1 - bend * v * v)), v * sqrt(max(0, 1 - bend * u * u))
        return across * width / 2 * (1 + 0.06 * v), y, -along * depth / 2 * deep

    land = [moved(x, 0, z)[::2] for x, z in _rim(rows)]
    rock = strata(land, width / 2.3, Random(width)).front()
    ground = season.ground(group(*_ground(rows)).bent(moved), art.in_snow)
    props = (
        mesh.placed(max(0.8, width / 17), *moved(x, 0, -y)) for mesh, x, y in _props(rows, season)
    )
    tint = mix(LIGHTINGS[ambience.light].daylight.tint, WHITE, 0.35)
    whole = group(Mesh(rock.faces[::-1]), ground, *props)
    return whole.recoloured(lambda colour: multiply(colour, tint))


def unknown_island() -> Mesh:
    """It stands for a level that is made only when it is chosen."""
    land = [(7 * cos(tau * n / 11), 4.2 * sin(tau * n / 11)) for n in range(11)]
    rock = strata(land, 6, Random(3)).front()
    return Mesh(rock.faces[::-1]).tinted(_UNKNOWN, 0.35) + flat(_UNKNOWN, *land)


def _square(art: Art, board: Board, x: int, y: int) -> Square:
    if known := art.miniature.get(board[x, y].name):
        return known
    faces = art.tile(board, (x, y)).ground.faces if art.tile else ()
    return faces[0].colours[0] if faces else nature.GRASS[1], ""


def _rim(rows: list[list[Square]]) -> list[Spot]:
    """Runs anticlockwise, just outside the land of every other column."""
    front, back, last = list[Spot](), list[Spot](), len(rows[0]) - 1
    for x in (*range(0, last, 2), last):
        if ys := [y for y, row in enumerate(rows) if row[x][1] != "sky"]:
            front.append((x, -ys[-1] - 0.9))
            back.append((x, 0.9 - ys[0]))
    if not front:
        return [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    east, west = (
        [(front[end][0] + out, front[end][1] + (back[end][1] - front[end][1]) * s) for s in shares]
        for end, out, shares in ((-1, 0.9, (0.1, 0.5, 0.9)), (0, -0.9, (0.9, 0.5, 0.1)))
    )
    return [*front, *east, *back[::-1], *west]


def _ground(rows: list[list[Square]]) -> Iterator[Mesh]:
    """The tiles of one colour are laid in short strips, and those at the edge reach the rim."""
    edge = [colour for colour, prop in (*rows[0], *rows[-1]) if prop != "sky"] or [nature.GRASS[1]]
    base, rim = max(sorted(set(edge)), key=edge.count), _rim(rows)
    yield flat(mix(base, 0x1D5560, 0.35), *rim).up(-0.45).glowing()
    yield flat(base, *rim).glowing()
    for y, row in enumerate(rows):
        x, near, far = 0, -y - 0.5 - 0.4 * (y == len(rows) - 1), 0.55 - y + 0.35 * (y == 0)
        for colour, run in groupby(base if prop == "sky" else colour for colour, prop in row):
            start, x = x, x + len(list(run))
            stops = start - 0.5, *range(start + 1, x - 1, 2), x - 0.5 + 0.4 * (x == len(row))
            if colour != base:
                outline = *((a, near) for a in stops), *((a, far) for a in stops[::-1])
                yield flat(colour, *outline).glowing()


def _props(rows: list[list[Square]], season: Season) -> Iterator[tuple[Mesh, int, int]]:
    standing = [(x, y, prop) for y, row in enumerate(rows) for x, (_, prop) in enumerate(row)]
    standing = [each for each in standing if each[2] not in ("", "sky")]
    every = ceil(len(standing) / _MOST_PROPS)
    for n, (x, y, prop) in enumerate(standing):
        hides = prop == "tree" and y == len(rows) - 1
        if not hides and (n % every == 0 or prop not in ("tree", "rock")):
            yield _prop(prop, season, n // every % 5), x, y


@cache
def _prop(name: str, season: Season, variant: int) -> Mesh:
    if name == "heart":
        return emblems.heart().sized(2.4).up(1.5)
    if name == "portal":
        return gem(0x9B4DF0, 1.0, 2.6, 6, waist=0.5)
    if name == "rock":
        return prism(0x9A97AC, 0.75, 0.7, 5, top=0.4)
    if season.snowy:
        return cone(nature.FIR, 0.9, 2.3, 5) + cone(nature.SNOW, 0.55, 1.3, 5).up(1.05)
    if variant % 2:
        leaves = season.leaves[variant % len(season.leaves)] if season.leaves else nature.LEAF
        return gem(leaves, 0.95, 1.9, 6, waist=0.55)
    return cone(nature.FIR, 0.85, 2.3, 5)
