"""The farmland grows eastward, and the east side of the yard slides along before it."""

from collections.abc import Iterator

from td_rules.commands import Command
from td_rules.events import Event
from td_rules.grid import Cell, rectangle
from td_rules.plans import Delta, Plan, Preview, Refusal
from td_rules.view import Area
from td_rules.worlds.farm.building import put_up
from td_rules.worlds.farm.land import GROWTH
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, NOWHERE, FarmState, Piece
from td_rules.worlds.farm.survey import survey


class Expand(Command, frozen=True, tag="expand"):
    pass


class Expanded(Event, frozen=True, tag="expanded"):
    """Each piece that stood wholly east of the column x has moved east by `columns`."""

    x: int
    columns: int
    news = "The farm grows eastward"


def plan_expansion(level: FarmLevel, state: FarmState) -> Plan | Refusal:
    land, seam = level.land, level.land.seam(state.expanded)
    if state.expanded == len(land.expansions):
        return Refusal("The farm is as large as it can be.")
    top, columns = land.field_line, seam + 1 - land.field_line
    new = tuple(rectangle((seam + 1, top), (seam + GROWTH, top + land.farmland - 1)))
    size = Delta("Columns", str(columns), str(columns + GROWTH))
    preview = Preview(land.expansions[state.expanded], COINS, new, (Area("sight", new),), (size,))
    if state.phase == "wave":
        return Refusal("The farm is expanded between waves.", preview)

    def carry_out() -> Iterator[Event]:
        gaps, farmer = list(_gaps(level, state, seam)), state.farmer
        for piece in state.pieces:
            if piece.cell[0] > seam:
                piece.cell = piece.cell[0] + GROWTH, piece.cell[1]
        farmer.tile = farmer.to = _slid(level, seam, farmer.tile)
        farmer.goal = NOWHERE if farmer.goal == NOWHERE else _slid(level, seam, farmer.goal)
        state.expanded += 1
        yield Expanded(state.tick, seam, GROWTH)
        for cell in gaps:
            yield put_up(state, Piece(0, "fence", cell, hp=level.pieces["fence"][0].hp))

    return Plan(preview, carry_out)


def _gaps(level: FarmLevel, state: FarmState, seam: int) -> Iterator[Cell]:
    """The tiles that must be fenced for each row of the yard to stay as blocked as it was."""
    land, farm = level.land, survey(level, state)
    for y in range(land.height):
        west = land.tile((seam, y))
        if land.zone((seam, y), state.expanded) == "yard" and any(farm.blocked[west : west + 2]):
            # A building across the seam stays, so the gap opens on its far side.
            across = west in farm.at and farm.at[west] is farm.at.get(west + 1)
            yield from ((seam + across + step, y) for step in range(1, GROWTH + 1))


def _slid(level: FarmLevel, seam: int, tile: int) -> int:
    """The farmer moves with the yard, or out of its way."""
    land, (x, y) = level.land, level.land.cell(tile)
    in_rows = land.fence_line <= y < land.height - land.fence_line
    return tile + GROWTH * (in_rows and seam < x <= seam + land.yard + GROWTH)
