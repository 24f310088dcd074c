"""Where each wave comes from: the map's burrows, or else somewhere in the forest."""

from functools import lru_cache

from td_rules.plugin import Cell, Rng
from td_rules.worlds.farm.board.zones import Land, cells_of
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState

_APART = 4  # Places are at least this many steps apart, so that each can be told from the others.


def places(level: FarmLevel, state: FarmState, wave: int) -> tuple[int, ...]:
    most = _most(level, wave)
    if burrows := level.map.burrows[:most]:
        # The seed says only which burrow leads, and so where the termites come from.
        first = _generator(state.seed, wave).below(most)
        return burrows[first:] + burrows[:first]
    return _drawn(level.land, state.seed, wave, most)


def next_use(level: FarmLevel, burrow: int, wave: int) -> int | None:
    """Returns the first wave from this one on that uses a burrow. They are numbered from 1."""
    return next((w for w in range(wave, len(level.waves) + 1) if _most(level, w) >= burrow), None)


def _most(level: FarmLevel, wave: int) -> int:
    return level.places[min(wave, len(level.places)) - 1]


def _generator(seed: int, wave: int) -> Rng:
    """Each wave has its own, so nothing that the player does moves a place."""
    return Rng(Rng(seed).below(2**64) + wave)


@lru_cache(maxsize=64)
def _drawn(land: Land, seed: int, wave: int, most: int) -> tuple[int, ...]:
    rng = _generator(seed, wave)
    corners = {(x, y) for x in (0, land.width - 1) for y in (0, land.height - 1)}
    free = [cell for cell in cells_of(land, "forest") if cell not in corners]
    drawn: list[Cell] = []
    for _ in range(1 + rng.below(most)):
        x, y = rng.pick(free)
        drawn.append((x, y))
        free = [cell for cell in free if abs(cell[0] - x) + abs(cell[1] - y) >= _APART]
    return tuple(map(land.tile, drawn))
