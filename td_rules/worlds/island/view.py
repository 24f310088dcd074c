"""What the player sees of the island: everything."""

from collections.abc import Iterator
from types import MappingProxyType

from msgspec.structs import replace

from td_rules import View
from td_rules.plugin import (
    MILLI,
    Arrival,
    Disc,
    EnemyView,
    Group,
    PieceView,
    Route,
    ShotView,
    Wave,
    arrivals,
    centre,
)
from td_rules.worlds.island.breeds import offspring
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Enemy, IslandState, Tower

type Forecast = tuple[tuple[Arrival, ...], ...]


def forecast(level: IslandLevel) -> Forecast:
    def arrival_of(group: Group) -> Arrival:
        breed, hp = level.enemies[group.enemy], level.hp_of(group)
        numbers = group.count, hp, breed.bounty, breed.leak
        return Arrival(group.enemy, *numbers, breed.note, breed.boss, breed.details)

    def with_parts(wave: Wave) -> Iterator[Group]:
        for group in wave.groups:
            yield group
            for kind, count in offspring(level.enemies, group.enemy):
                yield replace(group, enemy=kind, count=group.count * count)

    return tuple(arrivals(Wave(tuple(with_parts(wave))), arrival_of) for wave in level.waves)


def view(level: IslandLevel, state: IslandState, forecast: Forecast) -> View:
    return View(
        phase=state.phase,
        tick=state.tick,
        wave_tick=state.wave_tick,
        wave=state.wave,
        lives=state.lives,
        meters=MappingProxyType(dict(state.purse)),
        board=level.board,
        pieces=tuple(_piece(level, tower) for tower in state.towers.values()),
        enemies=tuple(_enemy(level, enemy) for enemy in state.enemies.values()),
        shots=tuple(ShotView(shot.kind, shot.tier, shot.at, shot.was) for shot in state.shots),
        overlays=(Route("path", level.path.cells),),
        forecast=forecast,
        to_come=_to_come(level, state) if state.phase == "wave" else 0,
        remark=_remark(level, state),
    )


def _to_come(level: IslandLevel, state: IslandState) -> int:
    """The parts of an enemy that has yet to split are counted, as they are in the forecast."""
    wave = level.waves[state.wave - 1]
    count = wave.to_come(state.wave_tick)
    if parts := level.parts:
        count += sum(parts.get(enemy.kind, 0) for enemy in state.enemies.values())
        for group in wave.groups:
            count += parts.get(group.enemy, 0) * (group.count - group.spawned_by(state.wave_tick))
    return count


def _remark(level: IslandLevel, state: IslandState) -> str:
    if not state.leaked_boss:
        return ""
    name = level.enemies[state.leaked_boss].details.name
    return f"{name}, the boss, got through." if name else "The boss got through to the heart."


def _piece(level: IslandLevel, tower: Tower) -> PieceView:
    tier = level.tier_of(tower)
    return PieceView(
        id=tower.id,
        kind=tower.kind,
        cell=tower.cell,
        tier=tower.tier,
        tiers=len(level.towers[tower.kind]),
        damage=tier.damage,
        range=tier.range,
        spent=tower.spent,
        dealt=tower.dealt,
        kills=tower.kills,
        stats=tier.stats,
        overlays=(Disc("range", centre(tower.cell), tier.range),),
    )


def _enemy(level: IslandLevel, enemy: Enemy) -> EnemyView:
    path, breed = level.path, level.enemies[enemy.kind]
    return EnemyView(
        id=enemy.id,
        kind=enemy.kind,
        at=path.position(enemy.left),
        was=path.position(enemy.left + enemy.step),
        hp=enemy.hp,
        max_hp=enemy.max_hp,
        progress=(path.length - enemy.left) * MILLI // path.length,
        slowed=enemy.slow > 0,
        boss=breed.boss,
        details=breed.details,
    )
