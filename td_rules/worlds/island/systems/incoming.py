"""Counts the damage that is on its way to each enemy, so that towers can pass over the doomed."""

from td_rules.plugin import MILLI, tile_of, within
from td_rules.worlds.island.level import IslandLevel, Tier
from td_rules.worlds.island.path import distance
from td_rules.worlds.island.state import Arrow, Enemy, IslandState, Shell
from td_rules.worlds.island.systems.enemy_index import EnemyIndex
from td_rules.worlds.island.systems.movement import left_after


def count_arrow(level: IslandLevel, arrow: Arrow, tier: Tier, target: Enemy) -> None:
    """An arrow counts only if it is sure to catch its target before the heart."""
    breed = level.enemies[target.kind]
    # It flies at least this far by then, less the way that the target gains meanwhile.
    closed = (target.left - 1) // breed.speed * (arrow.speed - breed.speed) + arrow.speed
    if closed >= tier.range or closed >= distance(arrow.at, level.path.position(target.left)):
        arrow.counted = breed.damage_from(tier.damage)
        target.incoming += arrow.counted


def count_shell(
    level: IslandLevel, state: IslandState, shell: Shell, tier: Tier, foes: EnemyIndex
) -> None:
    """A shell counts for all that will be under it, if no frost tower comes or goes."""
    path, flight, (x, y) = level.path, shell.lands_at - state.tick, shell.goal
    under = path.covered((tile_of(x), tile_of(y)), tier.splash + MILLI // 2)
    walk = flight * level.top_speed
    for enemy in foes.on([(under[0][0], under[-1][1] + walk)] if under else ()):
        left = left_after(level, state, enemy, flight)
        if left and within(path.position(left), shell.goal, tier.splash):
            shell.counted[enemy.id] = damage = level.enemies[enemy.kind].damage_from(tier.damage)
            enemy.incoming += damage


def uncount_shell(state: IslandState, shell: Shell) -> None:
    for id, damage in shell.counted.items():
        if enemy := state.enemies.get(id):
            enemy.incoming -= damage
