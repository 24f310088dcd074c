"""The enemies' half of a tick: spawn, slow, move, leak."""

from collections.abc import Iterator

from td_rules.events import Event, Leak, Slow, Spawn
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Enemy, IslandState
from td_rules.worlds.island.systems import frost


def spawn(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    for group in level.waves[state.wave - 1].timetable.get(state.wave_tick, ()):
        hp, way = level.hp_of(group), level.path.length
        enemy = Enemy(state.new_id(), group.enemy, hp, hp, way, way + 1, group.hp_scale)
        state.enemies[enemy.id] = enemy
        events.append(Spawn(state.tick, enemy.id, enemy.kind))


def move(level: IslandLevel, state: IslandState, events: list[Event]) -> list[Enemy]:
    """Each enemy takes the slow of where it stands, and steps. Returns those at the heart."""
    arrivals = []
    for enemy in state.enemies.values():
        if (left := enemy.left) < enemy.steady_to:
            _slow(level, state, enemy, events)
        enemy.left = left = left - enemy.step
        if left <= 0:
            arrivals.append(enemy)
    return arrivals


def _slow(level: IslandLevel, state: IslandState, enemy: Enemy, events: list[Event]) -> None:
    breed = level.enemies[enemy.kind]
    slow, enemy.steady_to = frost.slow_at(level, state, breed, enemy.left)
    enemy.step = frost.step(breed.speed, slow)
    if slow != enemy.slow:
        enemy.slow = slow
        events.append(Slow(state.tick, enemy.id, slow))


def leak(level: IslandLevel, state: IslandState, arrivals: list[Enemy]) -> Iterator[Leak]:
    for enemy in arrivals:
        breed = level.enemies[enemy.kind]
        del state.enemies[enemy.id]
        if breed.boss:
            state.leaked_boss = enemy.kind
        yield Leak(state.tick, enemy.id, state.lose_lives(breed.leak))


def left_after(level: IslandLevel, state: IslandState, enemy: Enemy, ticks: int) -> int:
    """Returns where an enemy will be if no frost tower comes or goes."""
    left, step, steady_to = enemy.left, enemy.step, enemy.steady_to
    while ticks and left > 0:
        if left < steady_to:
            breed = level.enemies[enemy.kind]
            slow, steady_to = frost.slow_at(level, state, breed, left)
            step = frost.step(breed.speed, slow)
        steady_ticks = min(ticks, (left - steady_to) // step + 1)
        left, ticks = left - steady_ticks * step, ticks - steady_ticks
    return max(0, left)
