"""The numbers of a seaside level."""

from msgspec import Struct

from td_rules.grid import Cell
from td_rules.levels.difficulty import WaveScaling
from td_rules.levels.table import MAX_MAP_SIDE, Table
from td_rules.text import plain
from td_rules.units import from_milli, from_ticks
from td_rules.view import Stat
from td_rules.worlds.seaside.systems.bursts import Wave, read_waves

SEA_COLUMNS = 2
# Each entry gives a castle's size, what it does, and what its upgrade does.
CASTLES: dict[str, tuple[Cell, str, str]] = {
    "wall": ((1, 1), "Falls to one critter, and defeats it. Laid as a line.", ""),
    "punch": ((1, 1), "Hits all critters on the tile in front.", "It hits all eight tiles around."),
    "archer": ((1, 1), "Shoots down its lane, over castles; one critter a shot.", ""),
    "trebuchet": ((2, 2), "Takes 2 x 2. Lobs at one tile of your choice, and hits all there.", ""),
    "eye": (
        (1, 1),
        "Lets the castles that it helps see hidden sand crabs.",
        "Upgrades every eye: all castles see, while any eye stands.",
    ),
    "beam": (
        (2, 1),
        "Two tiles long. Set off in range, it clears the whole lane, your castles too.",
        "It cools down sooner.",
    ),
    "mortar": ((1, 1), "Stops a fish that leaps past it, in its own lane or one beside.", ""),
}
CRITTERS = ("crab", "sand_crab", "snail", "fiddler", "flying_fish")
_FASTEST = 10  # At this many tiles a second, no critter passes a tile in one tick.
_SLOWEST_SHOT, _LONGEST_FLIGHT = 1, 60  # These keep thousands of shots out of the air.
SCALING = WaveScaling(
    easy={"count": 0.6, "pace": 0.8},
    hard={"count": 1.3, "pace": 1.1},
    times={"every": 0.4, "after": 0, "within": 25},
)


class CastleSpec(Struct, frozen=True):
    """These are the numbers of one kind of castle."""

    size: Cell
    cost: int
    upgrade: int | None  # This is its price in shells.
    reloads: tuple[int, int]  # Each tier has its own.
    stats: tuple[tuple[Stat, ...], tuple[Stat, ...]]
    shot_speed: int = 0
    flight: int = 0
    range: int = 0


class Breed(Struct, frozen=True):
    speed: int
    bounty: int
    wait: int
    note: str


class SeasideLevel(Struct, frozen=True):
    lanes: int
    columns: int  # Only sand counts, so this is also the last sand column's x.
    wet: int
    least_tide: int
    yields: tuple[int, ...]
    refund: int
    sand: int
    shells: int
    lives: int
    castles: dict[str, CastleSpec]
    critters: dict[str, Breed]
    waves: tuple[Wave, ...]

    @property
    def width(self) -> int:
        return 1 + self.columns + SEA_COLUMNS


def read_seaside(top: Table) -> SeasideLevel:
    SCALING.check_factors(top)
    beach, start = top.table("beach"), top.table("start")
    lanes = _read_side(beach, "lanes", MAX_MAP_SIDE)
    columns = _read_side(beach, "columns", MAX_MAP_SIDE - 1 - SEA_COLUMNS)
    castles = top.kinds("castles", CASTLES)
    critters = {kind: _read_breed(kind, t) for kind, t in top.kinds("critters", CRITTERS).items()}
    return SeasideLevel(
        lanes=lanes,
        columns=columns,
        wet=beach.whole("wet", 0, columns, min(4, columns)),
        least_tide=beach.whole("least_tide", 0, columns, min(3, columns)),
        yields=beach.wholes("yields", 0, 1_000_000, [3, 3, 2, 2, 1]),
        refund=top.milli("refund", 0, 1, 0.75),
        sand=start.whole("sand", 0),
        shells=start.whole("shells", 0),
        lives=start.whole("lives", 1),
        castles={kind: _read_castle(kind, castles[kind]) for kind in CASTLES if kind in castles},
        critters=critters,
        waves=read_waves(top, critters, lanes),
    )


def _read_side(beach: Table, key: str, most: int) -> int:
    """A bad size counts as the largest, so that the numbers that it bounds are not blamed too."""
    noted = len(beach.problems)
    side = beach.whole(key, 1, most)
    return side if beach.has(key) and len(beach.problems) == noted else most


def _read_castle(kind: str, table: Table) -> CastleSpec:
    size, _, upgrades = CASTLES[kind]
    upgrade = table.whole("upgrade", 0) if upgrades and table.has("upgrade") else None
    reload = faster = 0 if kind in ("wall", "eye") else max(1, table.ticks("reload"))
    reach = table.tiles("range", 4) if kind == "beam" else 0
    if kind == "beam" and (table.has("upgraded_reload") or upgrade is not None):
        faster = max(1, table.ticks("upgraded_reload"))
    return CastleSpec(
        size=size,
        cost=table.whole("cost", 0),
        upgrade=upgrade,
        reloads=(reload, faster),
        stats=(_stats(kind, 0, reload, reach), _stats(kind, 1, faster, reach)),
        shot_speed=table.speed("shot_speed", 12, least=_SLOWEST_SHOT) if kind == "archer" else 0,
        flight=max(1, table.ticks("flight", 1, _LONGEST_FLIGHT)) if kind == "trebuchet" else 0,
        range=reach,
    )


def _stats(kind: str, tier: int, reload: int, reach: int) -> tuple[Stat, ...]:
    stats = {
        "Reload": reload and from_ticks(reload),
        "Range": reach and from_milli(reach),
        "Hits": kind == "punch" and ("1 tile", "8 tiles")[tier],
        "Helps": kind == "eye" and ("beside", "all")[tier],
    }
    return tuple(Stat(name, str(value)) for name, value in stats.items() if value)


def _read_breed(kind: str, table: Table) -> Breed:
    return Breed(
        speed=table.speed("speed", most=_FASTEST),
        bounty=table.whole("bounty", 0),
        wait=table.ticks("wait", 3) if kind == "flying_fish" else 0,
        note=plain(table.text("note", "")),
    )
