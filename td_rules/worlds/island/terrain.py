"""The island's terrain, and the one path across it."""

from td_rules.plugin import (
    MILLI,
    Board,
    Cell,
    Table,
    Terrain,
    beside,
    centre,
    squared_distance,
    within,
)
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

_CAMP_STEPS = [(x, y) for x in range(-4, 5) for y in range(-4, 5) if x * x + y * y < 16]

NO_BUILDING = {
    PORTAL: "Nothing can stand in the portal.",
    HEART: "Nothing can stand on the heart.",
    PATH: "The path must stay clear: build on a pad.",
    GRASS: "Grass is too soft for a tower: build on a pad.",
    TREE: "A tree is in the way: build on a pad.",
    ROCK: "A rock is in the way: build on a pad.",
    WATER: "A tower cannot stand on water: build on a pad.",
}


def read_land(top: Table) -> tuple[Board, Path]:
    rows = top.map("map", LEGEND)
    tiles = {(x, y): terrain for y, row in enumerate(rows) for x, terrain in enumerate(row)}
    portal, heart = (_only(top, tiles, sign) if rows else None for sign in "PH")
    traced = _trace(top, tiles, portal, heart) if portal and heart else None
    cells = traced or [(0, 0), (1, 0)]  # A bad path is replaced, so that the rest is checked.
    pads = [cell for cell, terrain in tiles.items() if terrain is PAD]
    stops = _along(cells, pads)
    camp = _camp_of(stops[:1], set(pads))
    start = _best_pad(cells, [pad for pad in pads if pad in camp])
    return Board(rows, stops, start), Path(tuple(cells))


def _trace(top: Table, tiles: dict[Cell, Terrain], portal: Cell, heart: Cell) -> list[Cell] | None:
    unwalked = {cell: None for cell, terrain in tiles.items() if terrain in (PATH, HEART)}
    cells = [portal]
    while (here := cells[-1]) != heart:
        ways = [cell for cell in beside(here) if cell in unwalked]
        if len(ways) != 1:
            fault = (
                f"forks at {here}, to {ways[0]} and {ways[1]}; it must not branch or touch itself"
                if ways
                else f"breaks off at {here}; it must go on to the heart, from side to side"
            )
            top.complain("map", f"has a path that {fault}", here[1])
            return None
        del unwalked[ways[0]]
        cells.append(ways[0])
    if stray := next(iter(unwalked), None):
        problem = f"has a path tile at {stray} that no enemy would walk; join it up or clear it"
        top.complain("map", problem, stray[1])
    return cells


def _only(top: Table, tiles: dict[Cell, Terrain], sign: str) -> Cell | None:
    found = [cell for cell, terrain in tiles.items() if terrain is LEGEND[sign]]
    if len(found) == 1:
        return found[0]
    has = f"one at {found[0]} and one at {found[1]}" if found else "none"
    problem = f"needs exactly one {LEGEND[sign].name} `{sign}`, but has {has}"
    top.complain("map", problem, found[1][1] if found else None)
    return None


def _near(pad: Cell) -> list[Cell]:
    around = ((pad[0] + dx, pad[1] + dy) for dx in range(-2, 3) for dy in range(-2, 3))
    return [cell for cell in around if within(centre(cell), centre(pad), 5 * MILLI // 2)]


def _along(path: list[Cell], pads: list[Cell]) -> tuple[Cell, ...]:
    """Sorts the pads as an enemy passes them. Those far from the path come last."""
    steps = {cell: step for step, cell in enumerate(path)}

    def nearest_step(pad: Cell) -> int:
        near = [(squared_distance(cell, pad), steps[cell]) for cell in _near(pad) if cell in steps]
        return min(near)[1] if near else len(path)

    return tuple(sorted(pads, key=nearest_step))


def _camp_of(first: tuple[Cell, ...], pads: set[Cell]) -> set[Cell]:
    """Finds the pads that are joined to the first by short steps. Enemies come to these first."""
    camp = list(first)
    pads = pads.difference(first)
    for x, y in camp:
        camp += (near := pads.intersection((x + dx, y + dy) for dx, dy in _CAMP_STEPS))
        pads -= near
    return set(camp)


def _best_pad(path: list[Cell], pads: list[Cell]) -> Cell:
    walked = set(path)
    return max(pads, key=lambda pad: len(walked.intersection(_near(pad))), default=path[0])
