"""Which critters and tiles each castle reaches, whether or not it can see them."""

from functools import lru_cache

from td_rules.plugin import MILLI, Cell, rectangle, tile_of
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import Critter, SeasideState


def reaches(level: SeasideLevel, castle: Castle, critter: Critter) -> bool:
    (x, lane), spec = castle.cells[-1], level.castles[castle.kind]
    ahead = critter.x - x * MILLI
    if critter.leaps_at:
        is_near = abs(critter.lane - lane) <= castle.spread
        return castle.kind == "mortar" and tile_of(ahead) == 0 and is_near
    match castle.kind:
        case "punch" if castle.tier:
            return abs(tile_of(ahead)) <= 1 and abs(critter.lane - lane) <= 1
        case "punch":
            return critter.lane == lane and tile_of(ahead) == 1
        case "archer":
            return critter.lane == lane and ahead > 0
        case "beam":
            return critter.lane == lane and 0 < ahead <= spec.range
        case "trebuchet" if castle.aim and critter.lane == castle.aim[1]:
            # It is on the tile, or near enough to be there when a boulder comes down.
            walk = level.critters[critter.kind].speed * spec.flight
            return tile_of(critter.x - walk) <= castle.aim[0] <= tile_of(critter.x)
    return False


def watchers(level: SeasideLevel, state: SeasideState, critter: Critter) -> list[Castle]:
    """Lists the castles that may reach this kind of critter somewhere on its tile."""
    index, column = state.index, tile_of(critter.x)
    known, key = index.watchers[critter.lane], (column, critter.kind)
    if key not in known:
        # Between them, these places meet every reach that touches the tile.
        places = (column * MILLI + part for part in (-MILLI // 2, 1, MILLI // 2 - 1))
        probes = [Critter(0, critter.kind, critter.lane, x, 0, critter.leaps_at) for x in places]
        known[key] = [
            castle
            for castle in index.attackers[critter.lane].values()
            if any(reaches(level, castle, probe) for probe in probes)
        ]
    return known[key]


def tiles_reached(level: SeasideLevel, castle: Castle) -> tuple[Cell, ...]:
    """For an eye these are the tiles that it helps, and for a beam those that set it off."""
    if castle.aim:
        return (castle.aim,)
    reach = castle.spread if castle.kind == "mortar" else level.castles[castle.kind].range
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
        case "wall" if tier:
            tiles = rectangle((x + 1, lane), (x + tile_of(reach), lane))
        case "mortar":
            tiles = rectangle((x, lane - reach), (x, lane + reach))
        case _:
            tiles = []
    return tuple(tile for tile in tiles if tile[0] <= end and 0 <= tile[1] < lanes)


def ahead_of(state: SeasideState, beam: Castle) -> list[Castle]:
    """Lists the castles that a beam would destroy."""
    x, lane = beam.cells[-1]
    return state.castles_in(lane, x + 1)


def in_front_of(beam: Castle, castle: Castle) -> bool:
    x, lane = beam.cells[-1]
    return any(y == lane and column > x for column, y in castle.cells)


def helped_by(state: SeasideState, eye: Castle) -> list[Castle]:
    """Lists the castles that see by this eye, and have a use for it."""
    x, lane = eye.cells[0]
    beside = (state.castle_at(tile) for tile in rectangle((x - 1, lane - 1), (x + 1, lane + 1)))
    near = state.castles if eye.tier else {c.id: c for c in beside if c}.values()
    return [castle for castle in near if castle.kind not in ("wall", "eye", "mortar")]
