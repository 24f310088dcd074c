"""The numbers of a seaside level."""

from msgspec import Struct
from msgspec.structs import replace

from td_rules.plugin import (
    MAX_MAP_SIDE,
    MILLI,
    Cell,
    Stat,
    Table,
    WaveScaling,
    counted,
    from_milli,
    from_ticks,
    plain,
)
from td_rules.worlds.seaside.formats import Format, format_numbered
from td_rules.worlds.seaside.ground import DRY, MOST_COLUMNS, SEA_COLUMNS, WET, read_map, soaked
from td_rules.worlds.seaside.systems.bursts import Wave, read_waves

# Each entry gives a castle's size, and what it does.
CASTLES: dict[str, tuple[Cell, str]] = {
    "wall": ((1, 1), "Falls to one critter, and defeats it. Laid as a line. No bait for fish."),
    "punch": ((1, 1), "Hits all critters on the tile in front."),
    "archer": ((1, 1), "Shoots down its lane, over castles; one critter a shot."),
    "trebuchet": ((2, 2), "Takes 2 x 2. Lobs at one tile of your choice, and hits all there."),
    "eye": ((1, 1), "Lets the castles that it helps see hidden sand crabs."),
    "beam": (
        (2, 1),
        "Two tiles long. Set off in range, it clears the whole lane, your castles too.",
    ),
    "mortar": ((1, 1), "Stops a fish that leaps past it, in its own lane or one nearby."),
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
    reloads: tuple[int, int]  # The second is that of the attack that the upgrade gives.
    stats: tuple[tuple[Stat, ...], tuple[Stat, ...]] = ((), ())
    shot_speed: int = 0
    flight: int = 0
    range: int = 0
    spread: int = 0  # It can hit this many lanes to each side of its own.


class Breed(Struct, frozen=True):
    speed: int
    bounty: int
    wait: int
    note: str


class SeasideLevel(Struct, frozen=True):
    format: Format
    layout: tuple[str, ...]  # These are each lane's tiles between flags and sea, with no tide.
    lanes: int
    columns: int  # Only sand counts, so this is also the last sand column's x.
    wet: int  # This many columns by the sea start wet, where a map does not say which tiles do.
    least_tide: int
    yields: tuple[int, ...]
    refund: int
    sand: int
    shells: int
    lives: int
    castles: dict[str, CastleSpec]
    critters: dict[str, Breed]
    waves: tuple[Wave, ...]
    surges: tuple[int, ...]  # Each wave's tide comes this many columns farther.

    @property
    def width(self) -> int:
        return 1 + self.columns + SEA_COLUMNS

    @property
    def most_wet(self) -> int:
        """No lane starts with more wet tiles than this."""
        return max(lane.count(WET) for lane in soaked(self.layout, self.wet))


def read_seaside(top: Table) -> SeasideLevel:
    SCALING.check_factors(top)
    beach, start = top.table("beach"), top.table("start")
    rules = format_numbered(top.whole("format", 1))
    layout, wet = _read_layout(beach, rules)
    lanes, columns = len(layout), len(layout[0])
    castles = top.kinds("castles", CASTLES)
    critters = {kind: _read_breed(kind, t) for kind, t in top.kinds("critters", CRITTERS).items()}
    waves, surges = read_waves(top, critters, lanes, columns if rules.surges else None)
    return SeasideLevel(
        format=rules,
        layout=layout,
        lanes=lanes,
        columns=columns,
        wet=wet,
        least_tide=beach.whole("least_tide", 0, columns, min(3, columns)),
        yields=beach.wholes("yields", 0, 1_000_000, [3, 3, 2, 2, 1]),
        refund=top.milli("refund", 0, 1, 0.75),
        sand=start.whole("sand", 0),
        shells=start.whole("shells", 0),
        lives=start.whole("lives", 1),
        castles={
            kind: _read_castle(kind, castles[kind], rules) for kind in CASTLES if kind in castles
        },
        critters=critters,
        waves=waves,
        surges=surges,
    )


def _read_layout(beach: Table, rules: Format) -> tuple[tuple[str, ...], int]:
    """Returns the lanes, and how many more columns start wet. A bad map counts as the largest."""
    if not rules.maps:
        beach.reserve(2, "map")
    elif beach.has("map"):
        return read_map(beach) or (DRY * MOST_COLUMNS,) * MAX_MAP_SIDE, 0
    lanes = _read_side(beach, "lanes", MAX_MAP_SIDE)
    columns = _read_side(beach, "columns", MOST_COLUMNS)
    return (DRY * columns,) * lanes, beach.whole("wet", 0, columns, min(4, columns))


def _read_side(beach: Table, key: str, most: int) -> int:
    """A bad size counts as the largest, so that the numbers that it bounds are not blamed too."""
    noted = len(beach.problems)
    side = beach.whole(key, 1, most)
    return side if beach.has(key) and len(beach.problems) == noted else most


def _read_castle(kind: str, table: Table, rules: Format) -> CastleSpec:
    upgrade = table.whole("upgrade", 0) if kind in rules.upgrades and table.has("upgrade") else None
    reload = upgraded = 0 if kind in ("wall", "eye") else max(1, table.ticks("reload"))
    reach = table.tiles("range", 4) if kind == "beam" else 0
    if kind == "beam" and (table.has("upgraded_reload") or upgrade is not None):
        upgraded = max(1, table.ticks("upgraded_reload"))
    if kind == "wall" and kind in rules.upgrades:
        reach = table.whole("range", 1, MAX_MAP_SIDE, 3) * MILLI
    elif kind == "wall":
        table.reserve(2, "upgrade", "range")
    spread = 1 if kind in ("punch", "mortar") else 0
    if kind == "mortar" and rules.wide_mortars:
        spread = table.whole("range", 0, MAX_MAP_SIDE, 1)
    elif kind == "mortar":
        table.reserve(2, "range")
    spec = CastleSpec(
        size=CASTLES[kind][0],
        cost=table.whole("cost", 0),
        upgrade=upgrade,
        reloads=(reload, upgraded),
        shot_speed=table.speed("shot_speed", 12, least=_SLOWEST_SHOT) if kind == "archer" else 0,
        flight=max(1, table.ticks("flight", 1, _LONGEST_FLIGHT)) if kind == "trebuchet" else 0,
        range=reach,
        spread=spread,
    )
    return replace(spec, stats=(_stats(kind, spec, 0, rules), _stats(kind, spec, 1, rules)))


def _stats(kind: str, spec: CastleSpec, tier: int, rules: Format) -> tuple[Stat, ...]:
    has_two = tier and rules.second_attack
    reload = spec.reloads[0 if has_two else tier]
    falls_on = counted(spec.range // MILLI, "tile") if tier else "1 critter"
    stats = {
        "Reload": reload and from_ticks(reload),
        "Spare": has_two and kind == "beam" and from_ticks(spec.reloads[1]),
        "Range": kind == "beam" and spec.range and from_milli(spec.range),
        "Lanes": kind == "mortar" and rules.wide_mortars and 2 * spec.spread + 1,
        "Hits": kind == "punch" and ("1 tile", "8 tiles")[tier],
        "Stops": kind == "wall" and spec.upgrade is not None and falls_on,
        "Helps": kind == "eye" and ("neighbours", "all")[tier],
    }
    return tuple(Stat(name, str(value)) for name, value in stats.items() if value)


def _read_breed(kind: str, table: Table) -> Breed:
    return Breed(
        speed=table.speed("speed", most=_FASTEST),
        bounty=table.whole("bounty", 0),
        wait=table.ticks("wait", 3) if kind == "flying_fish" else 0,
        note=plain(table.text("note", "")),
    )
