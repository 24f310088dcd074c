"""The numbers of an island level."""

from msgspec import Struct

from td_rules.plugin import (
    MAX_ENEMIES,
    MILLI,
    Board,
    Group,
    Stat,
    Table,
    Wave,
    WaveScaling,
    from_milli,
    from_ticks,
    read_waves,
)
from td_rules.worlds.island.breeds import Breed, Heals, offspring, read_breeds
from td_rules.worlds.island.formats import Format, read_format
from td_rules.worlds.island.path import Path
from td_rules.worlds.island.state import Missile, Tower
from td_rules.worlds.island.terrain import read_land

TOWERS = {
    "arrow": "Cheap and fast; one enemy at a time.",
    "cannon": "Slow shells that hurt a whole crowd.",
    "frost": "No damage; slows all in range.",
}
_SHOT_SPEEDS = {"arrow": 10, "cannon": 5}
_SLOWEST_SHOT = 1  # Slower shots would put thousands in the air at once.
_MAX_TIERS = 3
SCALING = WaveScaling(
    easy={"hp": 0.75, "count": 1, "pace": 1},
    hard={"hp": 1.25, "count": 1, "pace": 1},
    times={"every": 1, "after": 0},
)


class Tier(Struct, frozen=True):
    cost: int
    range: int
    stats: tuple[Stat, ...]
    damage: int = 0
    reload: int = 0
    shot_speed: int = 0
    splash: int = 0
    slow: int = 0


class IslandLevel(Struct, frozen=True):
    format: Format
    board: Board
    path: Path
    gold: int
    lives: int
    refund: int
    towers: dict[str, tuple[Tier, ...]]
    enemies: dict[str, Breed]
    healers: tuple[tuple[str, Heals], ...]  # These kinds heal others.
    parts: dict[str, int]  # Each kind that splits leaves so many enemies in all.
    top_speed: int  # No enemy is faster.
    waves: tuple[Wave, ...]

    def tier_of(self, thing: Tower | Missile) -> Tier:
        return self.towers[thing.kind][thing.tier]

    def hp_of(self, group: Group) -> int:
        return self.scaled_hp(group.enemy, group.hp_scale)

    def scaled_hp(self, kind: str, hp_scale: int) -> int:
        return max(1, self.enemies[kind].hp * hp_scale // MILLI)


def read_island(top: Table) -> IslandLevel:
    SCALING.check_factors(top)
    board, path = read_land(top)
    start = top.table("start")
    towers = top.kinds("towers", TOWERS)
    rules = read_format(top)
    enemies = read_breeds(top, rules)
    splitters = (kind for kind, breed in enemies.items() if breed.splits)
    level = IslandLevel(
        format=rules,
        board=board,
        path=path,
        gold=start.whole("gold", 0),
        lives=start.whole("lives", 1),
        refund=top.milli("refund", 0, 1, 0.75),
        towers={
            kind: tuple(_read_tier(kind, tier) for tier in towers[kind].tables("tiers", _MAX_TIERS))
            for kind in TOWERS
            if kind in towers
        },
        enemies=enemies,
        healers=tuple((kind, breed.heals) for kind, breed in enemies.items() if breed.heals),
        parts={kind: sum(n for _, n in offspring(enemies, kind)) for kind in splitters},
        top_speed=max((breed.speed for breed in enemies.values()), default=1),
        waves=read_waves(top, enemies),
    )
    _check_parts(top, level)
    return level


def _check_parts(top: Table, level: IslandLevel) -> None:
    for number, wave in enumerate(level.waves, 1):
        whole = sum(group.count for group in wave.groups)
        parts = sum(group.count * level.parts.get(group.enemy, 0) for group in wave.groups)
        if whole <= MAX_ENEMIES < whole + parts:
            problem = f"splits into more than the {MAX_ENEMIES:,} enemies that a wave may hold"
            top.complain(f"waves[{number}]", problem)


def _read_tier(kind: str, table: Table) -> Tier:
    cost, reach = table.whole("cost", 0), table.tiles("range")
    shown_range = Stat("Range", from_milli(reach))
    if kind == "frost":
        slow = table.milli("slow", 0, 0.95)
        return Tier(
            cost, reach, (Stat("Slow", f"{from_milli(slow * 100)}%"), shown_range), slow=slow
        )
    damage, reload = table.whole("damage", 1), max(1, table.ticks("reload"))
    stats = [Stat("Damage", str(damage)), Stat("Reload", from_ticks(reload)), shown_range]
    splash = 0
    if kind == "cannon":
        splash = table.tiles("splash")
        stats.append(Stat("Splash", from_milli(splash)))
    shot_speed = table.speed("shot_speed", _SHOT_SPEEDS[kind], least=_SLOWEST_SHOT)
    return Tier(cost, reach, tuple(stats), damage, reload, shot_speed, splash)
