"""Which critters and tiles each castle reaches, whether or not it can see them."""

from functools import lru_cache

from td_rules.grid import Cell, rectangle, tile_of
from td_rules.units import MILLI
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import Castle, Critter


def reaches(level: SeasideLevel, castle: Castle, critter: Critter) -> bool:
    (x, lane), mould = castle.cells[-1], level.castles[castle.kind]
    ahead = critter.x - x * MILLI
    if critter.leaps_at:
        return castle.kind == "mortar" and tile_of(ahead) == 0 and abs(critter.lane - lane) <= 1
    match castle.kind:
        case "punch" if castle.tier:
            return abs(tile_of(ahead)) <= 1 and abs(critter.lane - lane) <= 1
        case "punch":
            return critter.lane == lane and tile_of(ahead) == 1
        case "archer":
            return critter.lane == lane and ahead > 0
        case "beam":
            return critter.lane == lane and 0 < ahead <= mould.range
        case "trebuchet" if castle.aim and critter.lane == castle.aim[1]:
            # On its tile, or near enough to be there when a boulder comes down.
            walk = level.critters[critter.kind].speed * mould.flight
            return tile_of(critter.x - walk) <= castle.aim[0] <= tile_of(critter.x)
    return False


def tiles_reached(level: SeasideLevel, castle: Castle) -> tuple[Cell, ...]:
    """For an eye, the tiles that it helps; for a beam, those that set it off."""
    if castle.aim:
        return (castle.aim,)
    reach = level.castles[castle.kind].range
    return _tiles(castle.kind, castle.tier, castle.cells[-1], reach, level.width - 1, level.lanes)


@lru_cache(maxsize=4096)
def _tiles(kind: str, tier: int, front: Cell, reach: int, end: int, lanes: int) -> tuple[Cell, ...]:
    x, lane = front
    match kind:
        case "punch" if not tier:
            tiles = [(x + 1, lane)]
        case "punch" | "eye":
            tiles = rectangle((x - 1, lane - 1), (x + 1, lane + 1))
        case "archer":
            tiles = rectangle((x + 1, lane), (end, lane))
        case "beam":
            tiles = rectangle(front, (x + tile_of(reach), lane))
        case "mortar":
            tiles = rectangle((x, lane - 1), (x, lane + 1))
        case _:
            tiles = []
    return tuple(tile for tile in tiles if tile[0] <= end and 0 <= tile[1] < lanes)


def in_front_of(beam: Castle, castle: Castle) -> bool:
    x, lane = beam.cells[-1]
    return any(y == lane and column > x for column, y in castle.cells)
