"""What the player sees of the farm: everything, unless the level hides the routes."""

from collections.abc import Container, Iterator
from functools import partial
from types import MappingProxyType

from td_rules import View
from td_rules.plugin import (
    MILLI,
    Area,
    Arrival,
    EnemyDetails,
    EnemyView,
    FigureView,
    Group,
    Link,
    Overlay,
    PieceView,
    Route,
    ShotView,
    arrivals,
    between,
    centre,
    counted,
)
from td_rules.worlds.farm import giants, reach
from td_rules.worlds.farm.board import terrain
from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import cells_along
from td_rules.worlds.farm.commands import repairs, unlocks
from td_rules.worlds.farm.kinds import BEETLES
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import NOWHERE, Bug, FarmState, Spray
from td_rules.worlds.farm.systems import farmer, hives, termites
from td_rules.worlds.farm.systems.bugs import position, way_left
from td_rules.worlds.farm.systems.defences import SPRAY_TICKS

type Forecast = tuple[tuple[Arrival, ...], ...]

_PLAIN = EnemyDetails()


def forecast(level: FarmLevel) -> Forecast:
    def arrival_of(wave: int, group: Group) -> Arrival:
        breed, hp = level.bugs[group.enemy], level.hp_of(group, wave)
        details = giants.in_forecast(level, wave, group.enemy)
        return Arrival(group.enemy, group.count, hp, breed.bounty, 1, breed.note, details=details)

    return tuple(arrivals(wave, partial(arrival_of, n)) for n, wave in enumerate(level.waves, 1))


def view(
    level: FarmLevel, state: FarmState, forecast: Forecast, pieces: tuple[PieceView, ...]
) -> View:
    farm, running = survey(level, state), state.phase == "wave"
    giant_hp = farm.keep(("giants", state.wave), giants.giants_in, level, state.wave)
    first, *more = [*(_reminders(level, state) if state.phase == "build" else ())] or [""]
    return View(
        phase=state.phase,
        tick=state.tick,
        wave_tick=state.wave_tick,
        wave=state.wave,
        lives=state.lives,
        meters=MappingProxyType(dict(state.purse)),
        board=terrain.board(level, state),
        pieces=pieces,
        enemies=tuple(_enemy(farm, bug, giant_hp) for bug in state.bugs),
        shots=tuple(_shot(spray, state.tick - spray.fired) for spray in state.sprays),
        overlays=tuple(_overlays(level, state, farm)),
        forecast=forecast,
        to_come=level.waves[state.wave - 1].to_come(state.wave_tick) if running else 0,
        figures=tuple(_figures(level, state, farm)),
        reminder=first,
        more_reminders=tuple(more),
    )


def _enemy(farm: Survey, bug: Bug, giant_hp: Container[int]) -> EnemyView:
    walked = bug.steps * MILLI + bug.gone
    at, was = position(farm, bug), position(farm, bug, 1)
    if bug.wall != NOWHERE and not bug.stride:  # It leans into the wall, in time with its bites.
        middles = farm.centres[bug.tile], farm.centres[bug.wall]
        at, was = (between(*middles, 2 * bug.chewed + ahead, 150) for ahead in (2, 0))
    return EnemyView(
        id=bug.id,
        kind=bug.kind,
        at=at,
        was=at if bug.slow == MILLI else was,
        hp=bug.hp,
        max_hp=bug.max_hp,
        progress=walked * MILLI // max(1, walked + way_left(farm, bug)),
        slowed=bug.slow > 0,
        details=giants.GIANT if bug.max_hp in giant_hp and bug.kind == "caterpillar" else _PLAIN,
    )


def _shot(spray: Spray, age: int) -> ShotView:
    at, was = (between(spray.start, spray.end, age + ahead, SPRAY_TICKS) for ahead in (1, 0))
    return ShotView(spray.kind, spray.tier, at, was)


def _overlays(level: FarmLevel, state: FarmState, farm: Survey) -> Iterator[Overlay]:
    land = level.land
    links = hives.standing_links(level, state)
    yield from (Link("link", apiary.cell, hive.cell) for apiary, hive in links)
    if state.phase not in ("build", "wave"):
        return
    yield Area("incoming", tuple(map(land.cell, places(level, state, state.wave))))
    if state.farmer.goal != NOWHERE:
        yield farmer.errand(level, state, state.farmer.goal)
    if level.previews:
        yield from farm.keep(state.wave, lambda: reach.routes(level, state, farm.field, "path"))
        if termites.any_left(level, state) and (road := termites.road(level, state)):
            yield Route("breach", cells_along(land, road))
        if walls := {
            t for way in _beetle_ways(level, state, farm) for t in way if _is_wall(farm, t)
        }:
            yield Area("mark", tuple(map(land.cell, sorted(walls))))


def _is_wall(farm: Survey, tile: int) -> bool:
    return tile in farm.at and farm.at[tile].hp > 0


def _beetle_ways(level: FarmLevel, state: FarmState, farm: Survey) -> Iterator[list[int]]:
    """Yields the beetles' ways. Before a wave, those start from each of its places."""
    if state.phase == "wave":
        yield from (bug.way for bug in state.bugs if bug.kind in BEETLES)
        return
    coming = {group.enemy for group in level.waves[state.wave - 1].groups}
    for kind in (kind for kind in BEETLES if kind in coming):
        field = farm.smashing(level.bugs[kind])
        yield from (route(level.land, field, start) for start in places(level, state, state.wave))


def _figures(level: FarmLevel, state: FarmState, farm: Survey) -> Iterator[FigureView]:
    land, man = level.land, state.farmer
    for kind, cell in (("frog", land.rain_circle), ("wizard", land.rune_stone)):
        resting = farmer.resting_until(state, farmer.landmark(level, cell))
        yield FigureView(kind, centre(cell), centre(cell), "resting" if resting else "")
    condition = "walking" if man.stride else "on_guard" if man.on_guard else ""
    yield FigureView("farmer", position(farm, man), position(farm, man, 1), condition)


def _reminders(level: FarmLevel, state: FarmState) -> Iterator[str]:
    if unfed := len(hives.hungry(level, state)):
        yield f"{counted(unfed, 'hungry hive')} will not sting: {{feed}} feeds all."
    if holes := sum(wall.rubble for wall in repairs.damaged(level, state)):
        yield f"{counted(holes, 'wall lies', 'walls lie')} in rubble: {{repair_all}} repairs all."
    for kind, versions in level.pieces.items():
        for tier in unlocks.locked_tiers(level, state, kind):
            if versions[tier].opens == state.wave:
                name = unlocks.label(kind, tier)
                price = counted(versions[tier].unlock or 0, "coin")
                yield f"New: {name} can be unlocked, for {price}. {{choose:{name}}} picks it."
