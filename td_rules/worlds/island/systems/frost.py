"""The slow in force on each part of the path. Slows never add up: the strongest applies."""

from bisect import bisect_right
from collections import Counter, defaultdict

from td_rules.plugin import MILLI
from td_rules.worlds.island.breeds import Breed
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import IslandState, SlowZones


def slow_at(level: IslandLevel, state: IslandState, breed: Breed, left: int) -> tuple[int, int]:
    """Returns the slow at a place, and the least way left at which it still holds."""
    if breed.frostproof:
        return 0, 0
    if state.slow_zones is None:
        state.slow_zones = _slow_zones(level, state)
    part = bisect_right(state.slow_zones.lows, left) - 1
    return state.slow_zones.slows[part], state.slow_zones.lows[part]


def step(speed: int, slow: int) -> int:
    return max(1, speed * (MILLI - slow) // MILLI)  # No enemy stands still, so every wave ends.


def _slow_zones(level: IslandLevel, state: IslandState) -> SlowZones:
    changes = defaultdict[int, Counter[int]](Counter)  # This counts towers gained, by slow.
    for tower in state.towers.values():
        if (tier := level.tier_of(tower)).slow:
            for low, high in level.path.covered(tower.cell, tier.range):
                changes[low][tier.slow] += 1
                changes[high + 1][tier.slow] -= 1
    zones, towers = SlowZones([0], [0]), Counter[int]()
    for place in sorted(changes):
        towers += changes[place]
        zones.lows.append(place)
        zones.slows.append(max(towers, default=0))
    return zones
