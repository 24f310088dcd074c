"""What lies on the land as a run starts: rocks, ponds, burrows and ready-built pieces."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from td_rules.plugin import Cell, Table
from td_rules.worlds.farm.board.paths import FAR, shortest
from td_rules.worlds.farm.board.zones import Land, all_cells, cells_of
from td_rules.worlds.farm.kinds import KINDS
from td_rules.worlds.farm.state import footprint

MOST_BURROWS = 9
_BARE = {".": "", ":": "yard", "_": "farmland"}  # The last two only make a map easier to read.
_OBSTACLES = {"#": "rock", "~": "pond"}
_BURROWS = [str(number) for number in range(1, MOST_BURROWS + 1)]
PIECE_SIGNS = {
    **{"+": "fence", "=": "cobblestone", "%": "brick"},
    **{"S": "sprayer", "H": "hive", "A": "apiary", "^": "spikes", "*": "glue"},
    **{"w": "wheat", "c": "carrot", "p": "pumpkin", "T": "scarecrow"},
    **{"f": "flowers", "L": "lantern"},
    **{"h": "house", "B": "barn", "W": "windmill", "G": "greenhouse"},
}
_SIGNS = {sign: sign for sign in (*_BARE, *_OBSTACLES, *_BURROWS, *PIECE_SIGNS)}
_FOREST_TILE = 0  # Nothing blocks the forest, so one of its tiles speaks for the rest.

type _Signs = dict[Cell, str]
type _Problems = Iterator[tuple[str, int | None]]  # Each comes with its row, if it has one.


class Gift(NamedTuple):
    kind: str
    cell: Cell


class FarmMap(Struct, frozen=True):
    barred: bytes  # This marks each tile that holds a rock or a pond.
    features: dict[Cell, str] = {}  # Each is a "rock", a "pond" or a "burrow".
    burrows: tuple[int, ...] = ()  # These tiles are in the order of their numbers.
    gifts: tuple[Gift, ...] = ()  # The house is not among them.

    @property
    def entries(self) -> tuple[int, ...]:
        """The farm is open while bugs have a way to the crops from each of these tiles."""
        return self.burrows or (_FOREST_TILE,)


def bare_map(land: Land) -> FarmMap:
    return FarmMap(bytes(land.width * land.height))


def read_map(top: Table, land: Land, sold: Collection[str]) -> FarmMap:
    if not (rows := top.map("map", _SIGNS)):
        return bare_map(land)
    if (len(rows[0]), len(rows)) != (land.width, land.height):
        size = f"{len(rows[0])} x {len(rows)}"
        top.complain("map", f"is {size}, but `[land]` makes the farm {land.width} x {land.height}")
        return bare_map(land)
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    farm_map = _map_of(land, signs)
    problems = [
        *_tile_problems(land, signs),
        *_burrow_problems(signs),
        *_piece_problems(land, signs, farm_map.gifts, sold),
    ]
    # A way can be looked for only once everything stands where it may.
    problems = problems or list(_way_problems(land, farm_map))
    for problem, row in problems:
        top.complain("map", problem, row)
    return farm_map


def _map_of(land: Land, signs: _Signs) -> FarmMap:
    features = {cell: _OBSTACLES[sign] for cell, sign in signs.items() if sign in _OBSTACLES}
    barred = bytes(cell in features for cell in all_cells(land))
    burrows = sorted((cell for cell in signs if signs[cell] in _BURROWS), key=signs.__getitem__)
    gifts, covered = [], set[Cell]()
    for cell, sign in signs.items():
        if (kind := PIECE_SIGNS.get(sign, "house")) != "house" and cell not in covered:
            gifts.append(Gift(kind, cell))
            covered.update(footprint(kind, cell))
    features |= dict.fromkeys(burrows, "burrow")
    return FarmMap(barred, features, tuple(map(land.tile, burrows)), tuple(gifts))


def _tile_problems(land: Land, signs: _Signs) -> _Problems:
    """Each sign is told once, where it first stands wrong, since a whole map may have slipped."""
    told = set()
    for cell, sign in signs.items():
        if sign != "." and sign not in told and (fault := _tile_fault(land, cell, sign)):
            told.add(sign)
            yield f"has '{sign}' at {cell}, but {fault}", cell[1]


def _tile_fault(land: Land, cell: Cell, sign: str) -> str:
    zone, house = land.zone(cell, 0), footprint("house", land.house)
    if sign == "h":
        return "" if cell in house else f"the house covers {house[0]} to {house[-1]}"
    if sign in _BARE:
        return "" if zone == _BARE[sign] else f"that marks {_BARE[sign]}, and the tile is {zone}"
    if owner := _reserved(land).get(cell):
        return f"the {owner} stands there"
    if kind := PIECE_SIGNS.get(sign):
        return (
            "" if zone == KINDS[kind].zone else f"the {kind} needs {KINDS[kind].zone}, not {zone}"
        )
    if zone == ("farmland" if sign in _BURROWS else "forest"):
        return f"no {_OBSTACLES.get(sign, 'burrow')} may lie in the {zone}"
    if land.expansions and zone != "forest" and cell[0] > land.seam(0):
        return f"the farm expands over the land east of x = {land.seam(0)}"
    return ""


def _reserved(land: Land) -> dict[Cell, str]:
    house = dict.fromkeys(footprint("house", land.house), "house")
    return house | {land.door: "farmer", land.rain_circle: "frog", land.rune_stone: "wizard"}


def _burrow_problems(signs: _Signs) -> _Problems:
    found = sorted(sign for sign in signs.values() if sign in _BURROWS)
    if found != _BURROWS[: len(found)]:
        yield f"has the burrows {' '.join(found)}; number them from 1, each once", None


def _piece_problems(
    land: Land, signs: _Signs, gifts: tuple[Gift, ...], sold: Collection[str]
) -> _Problems:
    for kind, count in Counter(gift.kind for gift in gifts).items():
        first = next(gift.cell for gift in gifts if gift.kind == kind)
        if kind not in sold:
            yield f"has the {kind} at {first}, but `[pieces]` does not give its numbers", first[1]
        elif any(signs.get(cell) != signs[first] for cell in footprint(kind, first)):
            yield f"has the {kind} at {first}, whose sign must fill 2 x 2 tiles", first[1]
        elif count > 1 and KINDS[kind].family == "building":
            yield f"has more than one {kind}", first[1]
    standing = (Gift("house", land.house), *gifts)
    solid = [gift for gift in standing if KINDS[gift.kind].family in ("defence", "building")]
    for one, other in combinations(solid, 2):
        near = land.around(one.cell, KINDS[one.kind].size)
        if any(cell in near for cell in footprint(*other)):
            pair = f"the {other.kind} at {other.cell} touching the {one.kind}"
            yield f"has {pair}; only walls may touch either, even at a corner", other.cell[1]
            return


def _way_problems(land: Land, farm_map: FarmMap) -> _Problems:
    """With the field in one piece, a way to any crop is a way to all, whichever are eaten."""
    beds = [land.tile(cell) for cell in cells_of(land, "farmland") if cell not in farm_map.features]
    if not beds:
        yield "leaves no farmland", None
        return
    off_field = bytearray(b"\1" * len(farm_map.barred))
    for bed in beds:
        off_field[bed] = 0
    within = shortest(land, bytes(off_field), (beds[0],))
    if apart := [land.cell(bed) for bed in beds if within[bed] == FAR]:
        yield f"cuts the farmland at {apart[0]} off from the rest of it", apart[0][1]
        return
    blocked = bytearray(farm_map.barred)
    for kind, at in (Gift("house", land.house), *farm_map.gifts):
        for cell in footprint(kind, at):
            blocked[land.tile(cell)] = KINDS[kind].blocks
    field = shortest(land, bytes(blocked), (beds[0],))
    for number, entry in enumerate(farm_map.entries, 1):
        if field[entry] == FAR:
            start = f"burrow {number}" if farm_map.burrows else "the forest"
            yield f"shuts the farm: bugs have no way from {start} to the crops", None
            return
