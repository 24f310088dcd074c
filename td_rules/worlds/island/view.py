"""What the player sees of the island: everything."""

from types import MappingProxyType

from td_rules.grid import centre
from td_rules.mechanics.waves import Group, arrivals
from td_rules.units import MILLI
from td_rules.view import Arrival, Disc, EnemyView, PieceView, Route, ShotView, View
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Enemy, IslandState, Tower

type Forecast = tuple[tuple[Arrival, ...], ...]


def forecast(level: IslandLevel) -> Forecast:
    def arrival_of(group: Group) -> Arrival:
        breed, hp = level.enemies[group.enemy], level.hp_of(group)
        return Arrival(
            group.enemy, group.count, hp, breed.bounty, breed.leak, breed.note, breed.boss
        )

    return tuple(arrivals(wave, arrival_of) for wave in level.waves)


def view(level: IslandLevel, state: IslandState, forecast: Forecast) -> View:
    running = state.phase == "wave"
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
        to_come=level.waves[state.wave - 1].to_come(state.wave_tick) if running else 0,
        remark="The boss got through to the heart." if state.boss_leaked else "",
    )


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
    path = level.path
    return EnemyView(
        id=enemy.id,
        kind=enemy.kind,
        at=path.position(enemy.left),
        was=path.position(enemy.left + enemy.step),
        hp=enemy.hp,
        max_hp=enemy.max_hp,
        progress=(path.length - enemy.left) * MILLI // path.length,
        slowed=enemy.slow > 0,
        boss=level.enemies[enemy.kind].boss,
    )
