"""The termites' one breach road."""

from itertools import takewhile

from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.board.paths import FAR, quickest, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import Bug, FarmState


def road_for(level: FarmLevel, state: FarmState, farm: Survey) -> list[int]:
    """Plans the road of the wave that is about to run, which has none without termites."""
    if all(group.enemy != "termite" for group in level.waves[state.wave - 1].groups):
        return []
    return _plan(level, farm, places(level, state, state.wave)[0])


def road(level: FarmLevel, state: FarmState) -> list[int]:
    """Between waves the road follows every change, so it is planned only when asked for."""
    if state.road:
        return state.road
    farm = survey(level, state)
    return farm.keep(("road", state.wave), road_for, level, state, farm)


def any_left(level: FarmLevel, state: FarmState) -> bool:
    """Says whether a termite may yet take the road."""
    return (
        state.phase == "build"
        or any(bug.kind == "termite" for bug in state.bugs)
        or any(
            group.enemy == "termite" and group.spawned_by(state.wave_tick) < group.count
            for group in level.waves[state.wave - 1].groups
        )
    )


def fix_road(level: FarmLevel, state: FarmState) -> None:
    """Starting a wave fixes its road. This must come before the wave's first tick or command."""
    state.road = list(road(level, state))


def mend_road(level: FarmLevel, state: FarmState, built_after: int | None = None) -> None:
    """After a change in a wave, the leader plans anew and those behind it join its road.

    Pieces with an id above `built_after` have just been built.
    """
    if not state.road or not state.lives:
        return
    farm = survey(level, state)
    tolls = farm.tolls(level.bugs["termite"])
    if built_after is not None and level.ruleset.replans_road:
        # A new wall spoils a way as a defence does, though the next plan may go through it.
        for piece in takewhile(lambda piece: piece.id > built_after, reversed(state.pieces)):
            if piece.family == "wall":
                tolls[level.land.tile(piece.cell)] = FAR
    termites = [bug for bug in state.bugs if bug.kind == "termite"]
    termites.sort(key=lambda bug: (_steps_left(bug), -bug.gone, bug.id))
    ahead: list[int] = []
    for way in (*(bug.way for bug in termites), state.road):
        if way[-1] not in farm.crops or any(tolls[tile] == FAR for tile in way):
            way[:] = ahead = _join(way, ahead, tolls) or _plan(level, farm, way[0])


def _steps_left(bug: Bug) -> int:
    return len(bug.way) if bug.to == bug.tile else len(bug.way) + 1


def _plan(level: FarmLevel, farm: Survey, start: int) -> list[int]:
    harvests = {tile: level.version(farm.at[tile]).harvest for tile in farm.crops}
    richest = max(harvests.values(), default=0)
    best = [tile for tile, harvest in harvests.items() if harvest == richest]
    return route(level.land, quickest(level.land, farm.tolls(level.bugs["termite"]), best), start)


def _join(way: list[int], road: list[int], tolls: list[int]) -> list[int]:
    """Follows the old way to the new road, and then that. Returns none if they never meet."""
    for walked, tile in enumerate(way):
        if tolls[tile] == FAR:
            break
        if tile in road:
            return way[:walked] + road[road.index(tile) :]
    return []
