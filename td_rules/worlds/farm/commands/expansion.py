"""The farmland grows eastward, and the east side of the yard slides along before it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from td_rules import Preview, Refusal
from td_rules.events import Destroyed, Event
from td_rules.plugin import Area, Cell, Command, Delta, Plan, rectangle
from td_rules.worlds.farm.board.layout import pieces_moved, survey
from td_rules.worlds.farm.board.zones import GROWTH
from td_rules.worlds.farm.commands.building import put_up
from td_rules.worlds.farm.commands.seam import fillers
from td_rules.worlds.farm.kinds import WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, NOWHERE, FarmState
from td_rules.worlds.farm.systems.hives import links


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
    farm = survey(level, state)
    warning = farm.keep("expansion's warning", _warning, level, state, seam)
    preview = Preview(land.expansions[state.expanded], COINS, new, (Area("sight", new),), (size,))
    if level.ruleset.continues_cut_lines:
        walls = tuple(wall.cell for wall in farm.keep("fillers", fillers, level, state))
        preview = replace(preview, footprint=new + walls, confirm=bool(walls))
    preview = replace(preview, warning=warning)
    if state.phase == "wave":
        return Refusal("The farm is expanded between waves.", preview)

    def carry_out() -> Iterator[Event]:
        gaps, farmer = fillers(level, state), state.farmer
        for piece in state.pieces:
            piece.cell = _after(seam, piece.cell)
        pieces_moved(state)
        farmer.tile = farmer.to = _slid(level, seam, farmer.tile)
        farmer.goal = NOWHERE if farmer.goal == NOWHERE else _slid(level, seam, farmer.goal)
        state.expanded += 1
        yield Expanded(state.tick, seam, GROWTH)
        for wall in gaps:
            yield put_up(level, state, wall)
            if wall.rubble:
                yield Destroyed(state.tick, wall.id, "expansion")

    return Plan(preview, carry_out)


def _warning(level: FarmLevel, state: FarmState, seam: int) -> str:
    if _parts_hives(level, state, seam):
        return "Expanding moves a hive out of its apiary's reach."
    if level.ruleset.continues_cut_lines:
        walls = Counter(wall.kind for wall in fillers(level, state))
        listed = ", ".join(f"{count} {kind}" for kind, count in walls.items())
        return f"Cut walls are continued, free: {listed}." if walls else ""
    if any(piece.kind in WALLS[1:] for piece in state.pieces):
        return "Expanding fills the gaps with plain fence: lay stronger walls over it."
    return ""


def _after(seam: int, cell: Cell) -> Cell:
    return (cell[0] + GROWTH, cell[1]) if cell[0] > seam else cell


def _parts_hives(level: FarmLevel, state: FarmState, seam: int) -> bool:
    bees = survey(level, state).of_kind("hive", "apiary")
    moved = [replace(piece, cell=_after(seam, piece.cell)) for piece in bees]
    return len(links(level, moved)) < len(links(level, bees))


def _slid(level: FarmLevel, seam: int, tile: int) -> int:
    """The farmer moves with the yard, or out of its way."""
    land, (x, y) = level.land, level.land.cell(tile)
    in_rows = land.fence_line <= y < land.height - land.fence_line
    return tile + GROWTH if in_rows and seam < x <= seam + land.yard + GROWTH else tile
