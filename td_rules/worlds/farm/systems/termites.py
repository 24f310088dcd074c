"""The termites' one breach road."""

from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.board.paths import FAR, quickest, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState


def road_for(level: FarmLevel, state: FarmState, farm: Survey, wave: int) -> list[int]:
    """For a wave that has yet to start; empty if it has no termites."""
    groups = level.waves[wave - 1].groups if wave <= len(level.waves) else ()
    if all(group.enemy != "termite" for group in groups):
        return []
    return _plan(level, farm, places(level, state, wave)[0])


def mend_road(level: FarmLevel, state: FarmState) -> None:
    """After a change in a wave. The leader plans anew, and those behind it join its road."""
    if not state.road or not state.lives:
        return
    farm = survey(level, state)
    tolls = farm.tolls(level.bugs["termite"])
    termites = [bug for bug in state.bugs if bug.kind == "termite"]
    termites.sort(key=lambda bug: (len(bug.way) + (bug.to != bug.tile), -bug.gone, bug.id))
    ahead: list[int] = []
    for way in (*(bug.way for bug in termites), state.road):
        if way[-1] not in farm.crops or any(tolls[tile] == FAR for tile in way):
            way[:] = ahead = _join(way, ahead, tolls) or _plan(level, farm, way[0])


def _plan(level: FarmLevel, farm: Survey, start: int) -> list[int]:
    harvests = {tile: level.version(farm.at[tile]).harvest for tile in farm.crops}
    richest = max(harvests.values(), default=0)
    best = [tile for tile, harvest in harvests.items() if harvest == richest]
    return route(level.land, quickest(level.land, farm.tolls(level.bugs["termite"]), best), start)


def _join(way: list[int], road: list[int], tolls: list[int]) -> list[int]:
    """The old way as far as the new road, then that road; empty if it does not get there."""
    for walked, tile in enumerate(way):
        if tolls[tile] == FAR:
            break
        if tile in road:
            return way[:walked] + road[road.index(tile) :]
    return []
