"""The island's terrain, and the one path across it."""

from td_rules.grid import Cell, beside, centre, squared_distance, within
from td_rules.table import Table
from td_rules.units import MILLI
from td_rules.view import Board, Terrain
from td_rules.worlds.island.path import Path

PORTAL = Terrain("portal", "land", "Enemies come from here.")
HEART = Terrain("heart", "land", "Each enemy that gets here costs lives.")
PATH = Terrain("path", "land", "Enemies walk here.")
PAD = Terrain("pad", "land", "A tower can stand here.", buildable=True)
GRASS = Terrain("grass", "land", "Towers need a pad.")
TREE = Terrain("tree", "land", "Towers need a pad.")
ROCK = Terrain("rock", "land", "Towers need a pad.")
WATER = Terrain("water", "water", "Beyond the island's edge.")

LEGEND = {
    "P": PORTAL,
    "H": HEART,
    "#": PATH,
    "o": PAD,
    ".": GRASS,
    "T": TREE,
    "^": ROCK,
    "~": WATER,
}

NO_BUILDING = {
    PORTAL: "Nothing can stand in the portal.",
    HEART: "Nothing can stand on the heart.",
    PATH: "The path must stay clear: build on a pad.",
    GRASS: "Grass is too soft for a tower: build on a pad.",
    TREE: "A tree is in the way: build on a pad.",
    ROCK: "A rock is in the way: build on a pad.",
    WATER: "A tower cannot stand on water: build on a pad.",
}


class _BrokenPath(Exception):
    pass


def read_land(top: Table) -> tuple[Board, Path]:
    rows = top.map("map", LEGEND)
    tiles = {(x, y): terrain for y, row in enumerate(rows) for x, terrain in enumerate(row)}
    cells = [(0, 0), (1, 0)]  # Stands in for a bad path, so that the rest is still checked.
    try:
        cells = _trace(tiles) if rows else cells
    except _BrokenPath as problem:
        top.complain("map", str(problem))
    pads = [cell for cell, terrain in tiles.items() if terrain is PAD]
    return Board(rows, _along(cells, pads), _best_pad(cells, pads)), Path(tuple(cells))


def _trace(tiles: dict[Cell, Terrain]) -> list[Cell]:
    portal, heart = _only(tiles, "P"), _only(tiles, "H")
    unwalked = {cell: None for cell, terrain in tiles.items() if terrain in (PATH, HEART)}
    cells = [portal]
    while cells[-1] != heart:
        ways = [cell for cell in beside(cells[-1]) if cell in unwalked]
        if not ways:
            raise _BrokenPath(f"has a path that breaks off at {cells[-1]}, short of the heart")
        if len(ways) > 1:
            raise _BrokenPath(f"has a path that forks at {cells[-1]}, to {ways[0]} and {ways[1]}")
        del unwalked[ways[0]]
        cells.append(ways[0])
    if unwalked:
        raise _BrokenPath(f"has a path tile at {next(iter(unwalked))} that no enemy would walk")
    return cells


def _only(tiles: dict[Cell, Terrain], sign: str) -> Cell:
    found = [cell for cell, terrain in tiles.items() if terrain is LEGEND[sign]]
    if len(found) != 1:
        has = f"one at {found[0]} and one at {found[1]}" if found else "none"
        raise _BrokenPath(f"needs exactly one {LEGEND[sign].name} `{sign}`, but has {has}")
    return found[0]


def _near(pad: Cell) -> list[Cell]:
    around = ((pad[0] + dx, pad[1] + dy) for dx in range(-2, 3) for dy in range(-2, 3))
    return [cell for cell in around if within(centre(cell), centre(pad), 5 * MILLI // 2)]


def _along(path: list[Cell], pads: list[Cell]) -> tuple[Cell, ...]:
    """The pads in the order in which an enemy passes them; those far from the path last."""
    steps = {cell: step for step, cell in enumerate(path)}

    def nearest_step(pad: Cell) -> int:
        near = [(squared_distance(cell, pad), steps[cell]) for cell in _near(pad) if cell in steps]
        return min(near)[1] if near else len(path)

    return tuple(sorted(pads, key=nearest_step))


def _best_pad(path: list[Cell], pads: list[Cell]) -> Cell:
    walked = set(path)
    return max(pads, key=lambda pad: len(walked.intersection(_near(pad))), default=path[0])
