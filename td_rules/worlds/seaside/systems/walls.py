"""A wall stops whoever reaches it, and falls."""

from collections.abc import Iterator

from td_rules.events import Event, Strike
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import tiles_reached
from td_rules.worlds.seaside.state import Critter, SeasideState
from td_rules.worlds.seaside.systems import deaths


def fall(level: SeasideLevel, state: SeasideState, wall: Castle, first: Critter) -> Iterator[Event]:
    """An upgraded wall stops every walker on the tiles that it falls on, seen or not."""
    stopped = [first]
    if wall.tier:
        tiles = tiles_reached(level, wall)
        yield Strike(state.tick, *tiles[0], *tiles[-1], wall.id)
        stopped = [c for c in state.critters if c.cell in tiles and not c.leaps_at]
    for critter in stopped:
        if critter.kind == "snail":
            yield deaths.retreat(level, state, critter)
        else:
            yield from deaths.defeat(level, state, critter, wall.id)
    yield deaths.crumble(state, wall, "critter")
