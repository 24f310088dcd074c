"""A generator that takes no time, for the tests of all that is round the real ones."""

import pytest
from msgspec.structs import force_setattr

from td_rules.commands import Build, StartWave
from td_rules.world import Draft, find_world
from tests.levels import group, island_data


def tiny_island(seed, difficulty):
    """One arrow wins it. With none, each of its two waves costs the same number of lives."""
    tiny_island.made += 1
    yield from (300, 600)
    leak = {"easy": 1, "normal": 5, "hard": 20}[difficulty]
    data = island_data(group(), waves=2, walker={"hp": 1, "leak": leak}) | {"name": f"No. {seed}"}
    return Draft(data, ((None, Build("arrow", (1, 0))), (None, StartWave()), (None, StartWave())))


@pytest.fixture
def generator():
    world = find_world("island")
    real, tiny_island.made = world.generators, 0
    force_setattr(world, "generators", (tiny_island,))
    yield tiny_island
    force_setattr(world, "generators", real)
