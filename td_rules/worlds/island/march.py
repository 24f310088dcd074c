"""The enemies' half of a tick: spawn, slow, move, leak."""

from td_rules.events import Event, Leak, Slow, Spawn
from td_rules.units import MILLI
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Enemy, IslandState

type Chill = tuple[int, int, int]  # A slow, and the stretch of path that it covers.


def spawn(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    for group in level.waves[state.wave - 1].due(state.wave_tick):
        hp = level.hp_of(group)
        enemy = Enemy(state.new_id(), group.enemy, hp, hp, left=level.path.length)
        state.enemies.append(enemy)
        events.append(Spawn(state.tick, enemy.id, enemy.kind))


def slow(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    """Worked out afresh each tick, so a slow lasts exactly as long as its cause."""
    chills = _chills(level, state)
    for enemy in state.enemies:
        amount = _slow_at(enemy.left, chills)
        if amount != enemy.slow:
            enemy.slow = amount
            events.append(Slow(state.tick, enemy.id, amount))


def move(level: IslandLevel, state: IslandState) -> None:
    for enemy in state.enemies:
        enemy.step = _step(level.enemies[enemy.kind].speed, enemy.slow)
        enemy.left -= enemy.step


def leak(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    for enemy in [enemy for enemy in state.enemies if enemy.left <= 0]:
        breed = level.enemies[enemy.kind]
        state.enemies.remove(enemy)
        state.boss_leaked |= breed.boss
        events.append(Leak(state.tick, enemy.id, state.lose_lives(breed.leak)))


def left_after(level: IslandLevel, state: IslandState, enemy: Enemy, ticks: int) -> int:
    """Where an enemy will be if no frost tower comes or goes."""
    chills, speed, left = _chills(level, state), level.enemies[enemy.kind].speed, enemy.left
    for _ in range(ticks):
        left -= _step(speed, _slow_at(left, chills))
    return max(0, left)


def _chills(level: IslandLevel, state: IslandState) -> list[Chill]:
    """Strongest first, since slows never add up."""
    chills = [
        (tier.slow, *stretch)
        for tower in state.towers
        if (tier := level.tier_of(tower)).slow
        for stretch in level.path.covered(tower.cell, tier.range)
    ]
    return sorted(chills, reverse=True)


def _slow_at(left: int, chills: list[Chill]) -> int:
    for amount, low, high in chills:
        if low <= left <= high:
            return amount
    return 0


def _step(speed: int, slow: int) -> int:
    return max(1, speed * (MILLI - slow) // MILLI)  # Never a standstill, so every wave ends.
