"""The slow in force on each part of the path. Slows never add up: the strongest applies."""

from bisect import bisect_right
from collections import Counter, defaultdict

from td_rules.units import MILLI
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.state import Chills, IslandState


def chill_at(level: IslandLevel, state: IslandState, left: int) -> tuple[int, int]:
    """The slow at a place, and the least way left at which it still holds."""
    if state.chills is None:
        state.chills = _chart(level, state)
    part = bisect_right(state.chills.lows, left) - 1
    return state.chills.slows[part], state.chills.lows[part]


def step(speed: int, slow: int) -> int:
    return max(1, speed * (MILLI - slow) // MILLI)  # Never a standstill, so every wave ends.


def _chart(level: IslandLevel, state: IslandState) -> Chills:
    changes = defaultdict[int, Counter[int]](Counter)  # By place: the towers gained, by their slow.
    for tower in state.towers.values():
        if (tier := level.tier_of(tower)).slow:
            for low, high in level.path.covered(tower.cell, tier.range):
                changes[low][tier.slow] += 1
                changes[high + 1][tier.slow] -= 1
    chills, towers = Chills([0], [0]), Counter[int]()
    for place in sorted(changes):
        towers += changes[place]
        chills.lows.append(place)
        chills.slows.append(max(towers, default=0))
    return chills
