"""The farmer: one order a wave, to swat bugs at a tile or to call on the frog or the wizard.

Only big buildings, rocks and ponds block him. If they leave him no way, he stays where he is.
"""

from collections.abc import Iterator

from td_rules import Preview, Refusal
from td_rules.events import Event, Strike, Sweep
from td_rules.plugin import MILLI, Area, Cell, Command, Plan, Route, title_of
from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.board.paths import FAR, Field, next_tile, route, shortest
from td_rules.worlds.farm.board.zones import Land, cells_along
from td_rules.worlds.farm.kinds import BUILDINGS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import NOWHERE, Bug, FarmState
from td_rules.worlds.farm.systems import crops
from td_rules.worlds.farm.systems.damage import hurt


class Send(Command, frozen=True, tag="send"):
    to: Cell


class Sent(Event, frozen=True, tag="sent"):
    """The farmer is sent to the tile (x, y)."""

    x: int
    y: int
    news = "The farmer has his order"


class Rain(Sweep, frozen=True, tag="rain"):
    """Every crop grows by a wave."""


class Freeze(Event, frozen=True, tag="freeze"):
    ticks: int
    news = "The rune freezes all bugs"


def landmark(level: FarmLevel, cell: Cell) -> str:
    land = level.land
    return {land.rain_circle: "rain_circle", land.rune_stone: "rune_stone"}.get(cell, "")


def resting_until(state: FarmState, name: str) -> int:
    """Returns the wave for which a landmark is ready again, or 0 if it is ready now."""
    return wave if (wave := state.rested.get(name, 0)) > state.wave else 0


def errand(level: FarmLevel, state: FarmState, goal: int) -> Route:
    """If a building now stands on the goal, the route ends where he will stop."""
    farmer = state.farmer
    tiles = route(level.land, _field(level, state, goal), farmer.to, farmer.tile) or [farmer.to]
    return Route("errand", cells_along(level.land, tiles))


def plan_order(level: FarmLevel, state: FarmState, to: Cell) -> Plan | Refusal:
    land, farmer, name = level.land, state.farmer, landmark(level, to)
    if not land.holds(to):
        return Refusal("That tile is off the map.")
    if farmer.ordered:
        return Refusal("The farmer takes one order a wave, and he has had it.")
    if (piece := survey(level, state).piece_at(to)) and piece.family == "building":
        return Refusal(f"The farmer cannot stand in the {piece.kind}.")
    if level.map.barred[land.tile(to)]:
        return Refusal(f"The farmer cannot stand on a {level.map.features[to]}.")
    if wave := resting_until(state, name):
        return Refusal(f"The {title_of(name).lower()} rests until wave {wave}.")

    def carry_out() -> Iterator[Event]:
        farmer.goal, farmer.ordered, farmer.on_guard = land.tile(to), True, False
        yield Sent(state.tick, *to)

    reach = Area("range", () if name else tuple(land.around(to)))
    overlays = errand(level, state, land.tile(to)), reach
    return Plan(Preview(footprint=(to,), overlays=overlays), carry_out)


def work(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    farmer = state.farmer
    farmer.stride = 0
    if farmer.goal != NOWHERE:
        _walk(level, state, events)
    if farmer.on_guard and farmer.ready_at <= state.tick:
        beside = farm.keep(("beside", farmer.tile), _beside, level.land, farmer.tile)
        if near := [bug for bug in state.bugs if bug.on in beside and bug.hp]:
            _swat(level, state, farm, near, events)


def end_wave(state: FarmState) -> None:
    """The farmer keeps his post, or an errand that he has not finished."""
    farmer = state.farmer
    farmer.tile, farmer.back = farmer.to, NOWHERE
    farmer.gone = farmer.stride = farmer.ready_at = state.thaws_at = 0
    farmer.ordered = False


def _field(level: FarmLevel, state: FarmState, goal: int) -> Field:
    farm = survey(level, state)

    def search() -> Field:
        return shortest(level.land, farm.barring(farm.of_kind(*BUILDINGS)), (goal,))

    return farm.keep("farmer's field", search) if goal == state.farmer.goal else search()


def _walk(level: FarmLevel, state: FarmState, events: list[Event]) -> None:
    farmer, sides = state.farmer, survey(level, state).sides
    field = _field(level, state, farmer.goal)
    farmer.stride = level.farmer.speed
    farmer.gone += farmer.stride
    if farmer.gone >= MILLI and farmer.to != farmer.tile:
        farmer.back, farmer.tile, farmer.gone = farmer.tile, farmer.to, farmer.gone - MILLI
    if farmer.to != farmer.tile:
        return
    if field[farmer.tile] not in (0, FAR):
        farmer.to = next_tile(sides, field, farmer.tile, farmer.back)
        return
    farmer.goal, farmer.stride, farmer.gone = NOWHERE, farmer.stride - farmer.gone, 0
    if field[farmer.tile] == 0:  # Otherwise a building now stands on his goal.
        events += _arrive(level, state)


def _arrive(level: FarmLevel, state: FarmState) -> Iterator[Event]:
    land = level.land
    if not (name := landmark(level, land.cell(state.farmer.tile))):
        state.farmer.on_guard = True
        return
    state.rested[name] = state.wave + 1 + level.farmer.rest
    if name == "rain_circle":
        crops.grow(state)
        first = land.field_line
        yield Rain(state.tick, first, first, land.seam(state.expanded), first + land.farmland - 1)
    else:
        state.thaws_at = state.tick + level.farmer.freeze
        yield Freeze(state.tick, level.farmer.freeze)


def _beside(land: Land, tile: int) -> set[int]:
    return set(map(land.tile, land.around(land.cell(tile))))


def _swat(
    level: FarmLevel, state: FarmState, farm: Survey, near: list[Bug], events: list[Event]
) -> None:
    """The farmer has no id, so his blows are put down to the house."""
    cells = level.land.around(level.land.cell(state.farmer.tile))
    (house,), state.farmer.ready_at = farm.all_of("house"), state.tick + level.farmer.reload
    events.append(Strike(state.tick, *cells[0], *cells[-1], house.id))
    events += (hurt(state, bug, house, level.farmer.damage) for bug in near)
