"""What healers and splitters do in a tick. Armour is in `combat`, and frostproof in `frost`."""

from td_rules.events import Event, Healed, Spawn, Split
from td_rules.plugin import MILLI
from td_rules.worlds.island.breeds import Heals, Splits
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Enemy, IslandState
from td_rules.worlds.island.systems.enemy_index import EnemyIndex

_PART_SPACING = MILLI // 5  # The parts of an enemy stand in a file, so that they can be counted.


def heal(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    for kind, heals in level.healers:
        if state.wave_tick % heals.every == 0:
            _heal_by(kind, heals, state, events)


def _heal_by(kind: str, heals: Heals, state: IslandState, events: list[Event]) -> None:
    """Healers of one kind never add up, and one that is slowed heals nobody."""
    healers = EnemyIndex(e for e in state.enemies.values() if e.kind == kind and not e.slow)
    for enemy in state.enemies.values():
        if enemy.hp < enemy.max_hp and (healer := healers.neighbour_of(enemy, heals.range)):
            amount = min(max(1, enemy.max_hp * heals.share // MILLI), enemy.max_hp - enemy.hp)
            enemy.hp += amount
            events.append(Healed(state.tick, enemy.id, healer.id, amount, enemy.hp))


def split(
    level: IslandLevel, state: IslandState, killed: Enemy, splits: Splits, events: list[Event]
) -> None:
    events.append(Split(state.tick, killed.id, splits.count))
    hp = level.scaled_hp(splits.into, killed.hp_scale)
    for place in range(splits.count):
        left = min(level.path.length, killed.left + place * _PART_SPACING)
        part = Enemy(state.new_id(), splits.into, hp, hp, left, left + 1, killed.hp_scale)
        state.enemies[part.id] = part
        events.append(Spawn(state.tick, part.id, part.kind))
    for tower in state.towers:  # Those that sleep did not reckon with these enemies.
        state.wakeups.wake(tower)
