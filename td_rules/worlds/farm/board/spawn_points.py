"""Where in the forest each wave comes from."""

from functools import lru_cache

from td_rules.grid import Cell
from td_rules.mechanics.rng import Rng
from td_rules.worlds.farm.board.zones import Land, cells_of
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState

_APART = 4  # Places are at least this many steps apart, so that each can be told from the others.


def places(level: FarmLevel, state: FarmState, wave: int) -> tuple[int, ...]:
    return _drawn(level.land, state.seed, wave, level.places[min(wave, len(level.places)) - 1])


@lru_cache(maxsize=64)
def _drawn(land: Land, seed: int, wave: int, most: int) -> tuple[int, ...]:
    """Each wave has its own generator, so nothing that the player does moves a place."""
    rng = Rng(Rng(seed).below(2**64) + wave)
    corners = {(x, y) for x in (0, land.width - 1) for y in (0, land.height - 1)}
    free = [cell for cell in cells_of(land, "forest") if cell not in corners]
    drawn: list[Cell] = []
    for _ in range(1 + rng.below(most)):
        x, y = rng.pick(free)
        drawn.append((x, y))
        free = [cell for cell in free if abs(cell[0] - x) + abs(cell[1] - y) >= _APART]
    return tuple(map(land.tile, drawn))
