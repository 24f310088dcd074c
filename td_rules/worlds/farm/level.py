"""The numbers of a farm level."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from td_rules.plugin import (
    MILLI,
    TICKS_PER_SECOND,
    Group,
    Stat,
    Table,
    Wave,
    WaveScaling,
    counted,
    from_milli,
    from_ticks,
    plain,
    read_waves,
    squared_distance,
)
from td_rules.worlds.farm.board.farm_map import MOST_BURROWS, FarmMap, Gift, bare_map, read_map
from td_rules.worlds.farm.board.zones import Land, cells_of, read_land
from td_rules.worlds.farm.formats import Ruleset, read_ruleset
from td_rules.worlds.farm.kinds import BUGS, CROPS, KINDS, WALL_BREAKERS, WALLS
from td_rules.worlds.farm.state import Piece

_MOST = 1_000_000_000  # HP stops growing here, and no count in a level is higher.
SCALING = WaveScaling(
    easy={"hp": 0.65, "count": 1, "pace": 1},
    hard={"hp": 1.3, "count": 1, "pace": 1},
    times={"every": 1, "after": 0},
)


class Version(Struct, frozen=True, kw_only=True):
    """A version is one tier of one kind. It has only the numbers that its kind needs."""

    cost: int = 0
    unlock: int | None = None  # This is its price, or None if the run starts with it.
    opens: int = 0  # The wave from which the unlock is sold.
    hp: int = 0
    damage: int = 0
    range: int = 0
    reload: int = 0
    targets: int = 1  # It stings this many bugs at once, or feeds this many hives.
    feed: int = 0
    slow: int = 0
    bonus: int = 0
    ripens: int = 0
    harvest: int = 0
    stats: tuple[Stat, ...] = ()


class Breed(Struct, frozen=True):
    toughness: int
    speed: int
    bounty: int
    note: str
    wood: int  # The damage of one bite, which takes a second.
    stone: int

    def bite(self, wall: str) -> int:
        return self.wood if wall == "fence" else self.stone


class FarmerRules(Struct, frozen=True):
    speed: int
    damage: int
    reload: int
    freeze: int
    rest: int  # The rain circle and the rune stone each rest for this many waves.


class FarmLevel(Struct, frozen=True):
    ruleset: Ruleset
    land: Land
    map: FarmMap
    coins: int
    gifts: tuple[Gift, ...]  # These stand as the run starts, and sell for nothing.
    refund: int
    fallow: int
    previews: bool
    places: tuple[int, ...]  # Each wave has this many at most. The last holds for the rest.
    hp: tuple[int, ...]  # A bug of toughness 1 has this in each wave, in thousandths.
    pieces: dict[str, tuple[Version, ...]]
    bugs: dict[str, Breed]
    farmer: FarmerRules
    waves: tuple[Wave, ...]

    def version(self, piece: Piece) -> Version:
        return self.pieces[piece.kind][piece.tier]

    def hp_of(self, group: Group, wave: int) -> int:
        hp = self.hp[wave - 1] * self.bugs[group.enemy].toughness * group.hp_scale // MILLI**3
        return max(1, min(_MOST, hp))


def read_farm(top: Table) -> FarmLevel:
    SCALING.check_factors(top)
    ruleset, noted = read_ruleset(top), len(top.problems)
    land, start, swarm = read_land(top.table("land")), top.table("start"), top.table("swarm")
    sized = len(top.problems) == noted  # A bad size is no fault of the map's or the wheat's.
    bugs = {kind: _read_breed(kind, table) for kind, table in top.kinds("bugs", BUGS).items()}
    waves, farmer = read_waves(top, bugs), top.table("farmer")
    pieces, farm_map = _read_pieces(top, ruleset), bare_map(land)
    if ruleset.has(top, "map") and sized:
        farm_map = read_map(top, land, pieces)
    return FarmLevel(
        ruleset=ruleset,
        land=land,
        map=farm_map,
        coins=start.whole("coins", 0),
        gifts=(Gift("house", land.house), *_sown(start, land, farm_map, sized), *farm_map.gifts),
        refund=top.milli("refund", 0, 1, 0.75),
        fallow=top.whole("fallow", 0, 1000, 2),
        previews=top.flag("preview_routes", True),
        places=_read_places(swarm, len(farm_map.burrows), top),
        hp=tuple(_hp_by_wave(swarm, len(waves), ruleset)),
        pieces=pieces,
        bugs=bugs,
        farmer=FarmerRules(
            speed=farmer.speed("speed", most=TICKS_PER_SECOND),
            damage=farmer.whole("damage", 1),
            reload=max(1, farmer.ticks("reload")),
            freeze=farmer.ticks("freeze", 3),
            rest=farmer.whole("rest", 0, 1000, 3),
        ),
        waves=waves,
    )


def _sown(start: Table, land: Land, farm_map: FarmMap, sized: bool) -> list[Gift]:
    """The first wheat grows in the middle, unless the map has crops of its own."""
    if any(gift.kind in CROPS for gift in farm_map.gifts):
        if start.has("wheat"):
            start.complain("wheat", "must be left out, since the `map` has crops")
        return []
    taken = {*farm_map.features, *(gift.cell for gift in farm_map.gifts)}
    beds = [cell for cell in cells_of(land, "farmland") if cell not in taken]
    middle = land.height - 1, land.height - 1  # It is doubled, as it lies between tiles.
    beds.sort(key=lambda bed: squared_distance((2 * bed[0], 2 * bed[1]), middle))
    count = start.whole("wheat", 1, len(beds) if sized else _MOST, 4)
    return [Gift("wheat", bed) for bed in beds[:count]]


def _read_places(swarm: Table, burrows: int, top: Table) -> tuple[int, ...]:
    unread_map = any(problem.startswith("`map`") for problem in top.problems)
    most = MOST_BURROWS if unread_map else burrows or 3
    return swarm.wholes("places", 1, most, [most])


def _hp_by_wave(swarm: Table, waves: int, ruleset: Ruleset) -> Iterator[int]:
    if ruleset.has(swarm, "hp_by_wave"):
        listed = swarm.wholes("hp_by_wave", 1, _MOST, [1])
        for key in filter(swarm.has, ("hp", "hp_growth")):
            swarm.complain(key, "must be left out, since `hp_by_wave` gives each wave's HP")
        yield from (MILLI * listed[min(wave, len(listed) - 1)] for wave in range(waves))
        return
    hp, growth = swarm.whole("hp", 1) * MILLI, swarm.milli("hp_growth", 0, 1, 0)
    for _ in range(waves):
        yield hp
        hp = min(_MOST * MILLI, hp * (MILLI + growth) // MILLI)


def _read_breed(kind: str, table: Table) -> Breed:
    breaks = kind in WALL_BREAKERS
    return Breed(
        toughness=table.milli("toughness", 0.001, 10_000),
        speed=table.speed("speed", most=TICKS_PER_SECOND),
        bounty=table.whole("bounty", 0),
        note=plain(table.text("note", "")),
        wood=table.whole("wood_damage", 1) if breaks else 0,
        stone=table.whole("stone_damage", 1) if breaks else 0,
    )


def _read_pieces(top: Table, ruleset: Ruleset) -> dict[str, tuple[Version, ...]]:
    tables = top.kinds("pieces", [kind for kind in KINDS if kind != "house"])
    for kind in ("fence", "wheat"):
        if kind not in tables:
            top.complain("pieces", f"must have `{kind}`, which every farm uses")
    pieces: dict[str, tuple[Version, ...]] = {}
    walls: list[tuple[Table, Version]] = []
    most_tiers = {"sprayer": 3, "hive": ruleset.hive_tiers, "apiary": 2}
    for kind in (kind for kind in KINDS if kind in tables):
        most, table = most_tiers.get(kind), tables[kind]
        locks = [
            key for key in ("unlock", "opens") if kind in CROPS[1:] and ruleset.has(table, key)
        ]
        locked = kind in WALLS[1:] or bool(locks)
        tiers = [
            (tier, _read_version(kind, tier, locked=n > 0 or locked))
            for n, tier in enumerate(table.tables("tiers", most) if most else [table])
        ]
        _check_prices_double(tiers)
        if kind in WALLS:
            walls += tiers
        pieces[kind] = tuple(version for _, version in tiers)
    _check_prices_double(walls)
    return {**pieces, "house": (Version(),)}


def _check_prices_double(versions: list[tuple[Table, Version]]) -> None:
    for (_, before), (table, version) in pairwise(versions):
        # A cost that could not be read is 0, and has had its complaint.
        readable = table.has("cost") and (version.cost or not table.problems)
        if readable and version.cost < 2 * before.cost:
            table.complain("cost", f"must be at least {2 * before.cost}, twice the version before")


def _read_version(kind: str, table: Table, locked: bool) -> Version:
    version = replace(_read_powers(kind, table), cost=table.whole("cost", 0))
    if locked:
        version = replace(version, unlock=table.whole("unlock", 0), opens=table.whole("opens", 0))
    return replace(version, stats=tuple(_stats(kind, version)))


def _read_powers(kind: str, table: Table) -> Version:
    if kind in WALLS:
        return Version(hp=table.whole("hp", 1))
    if kind in CROPS:
        return Version(ripens=table.whole("ripens", 1, 1000), harvest=table.whole("harvest", 0))
    match kind:
        case "sprayer" | "hive":
            return Version(
                damage=table.whole("damage", 1),
                range=table.tiles("range"),
                reload=max(1, table.ticks("reload")),
                targets=table.whole("stings", 1, 100) if kind == "hive" else 1,
                feed=table.whole("feed", 0) if kind == "hive" else 0,
            )
        case "apiary":
            return Version(range=table.tiles("range"), targets=table.whole("hives", 1, 100))
        case "spikes":
            return Version(damage=table.whole("damage", 1))
        case "glue" | "scarecrow":
            return Version(slow=table.milli("slow", 0, 0.95))
        case "windmill":
            return Version(range=table.tiles("range"), bonus=table.milli("bonus", 0, 10))
        case "barn":
            return Version(bonus=table.milli("bonus", 0, 10))
    return Version()


def _stats(kind: str, v: Version) -> Iterator[Stat]:
    shown = (
        ("HP", v.hp, str(v.hp)),
        ("Damage", v.damage, str(v.damage)),
        ("Stings", kind == "hive", str(v.targets)),
        ("Hives", kind == "apiary", str(v.targets)),
        ("Reload", v.reload, from_ticks(v.reload)),
        ("Range", v.range, from_milli(v.range)),
        ("Feed", v.feed, str(v.feed)),
        ("Slow", v.slow, f"{from_milli(v.slow * 100)}%"),
        ("Bonus", v.bonus, f"+{from_milli(v.bonus * 100)}%"),
        ("Pays", v.ripens, str(v.harvest)),
        ("Every", v.ripens, counted(v.ripens, "wave")),
    )
    return (Stat(name, value) for name, has, value in shown if has)
