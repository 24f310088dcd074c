"""Repair all: standing walls first and then rubble, each in reading order."""

from collections.abc import Iterator
from typing import Literal

from td_rules import Preview, Refusal
from td_rules.events import Event, Repaired
from td_rules.plugin import Area, Cell, Command, Overlay, Plan
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.commands import placement
from td_rules.worlds.farm.kinds import WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece

type Cause = Literal["shut", "coins"]

_WHY: dict[Cause, str] = {"shut": "would shut the farm", "coins": "too few coins"}


class RepairAll(Command, frozen=True, tag="repair_all"):
    pass


class Unrepaired(Event, frozen=True, tag="unrepaired"):
    """Repair all left the wall on the tile (x, y)."""

    tower: int
    x: int
    y: int
    cause: Cause


def damaged(level: FarmLevel, state: FarmState) -> list[Piece]:
    walls = [
        piece
        for piece in survey(level, state).of_kind(*WALLS)
        if piece.hp < level.version(piece).hp
    ]
    return sorted(walls, key=lambda wall: (wall.rubble, wall.cell[::-1]))


def plan_repairs(level: FarmLevel, state: FarmState) -> Plan | Refusal:
    if not (walls := damaged(level, state)):
        return Refusal("No wall needs repair.")
    if state.phase == "wave":
        return Refusal("Repairs are for between waves.")
    farm, price = survey(level, state), 0
    blocked, mended = farm.blocked, []
    left: list[tuple[Piece, Cause]] = []
    for wall in walls:
        then, cost = farm.barring([wall], blocked), _cost(level, wall)
        if placement.shuts(level, state, farm.field_with(then)):
            left.append((wall, "shut"))
        elif price + cost > state.purse[COINS]:
            left.append((wall, "coins"))
        else:
            blocked, price = then, price + cost
            mended.append(wall)
    trails = reach.routes(level, state, farm.field_with(blocked), "trail") if level.previews else ()
    overlays: tuple[Overlay, ...] = *trails, Area("danger", tuple(wall.cell for wall, _ in left))
    cells, names = tuple(wall.cell for wall in mended), _names(left)
    preview = Preview(price, COINS, cells, overlays, warning=f"Left: {names}." if left else "")
    if not mended:
        return Refusal(f"Nothing can be repaired: {names}.", preview)

    def carry_out() -> Iterator[Event]:
        for wall in mended:
            wall.hp = level.version(wall).hp
            survey(level, state).put(wall)
            yield Repaired(state.tick, wall.id)
        yield from (Unrepaired(state.tick, wall.id, *wall.cell, cause) for wall, cause in left)

    return Plan(preview, carry_out)


def _cost(level: FarmLevel, wall: Piece) -> int:
    """The cost is rounded up, or mending a wall just to sell it would pay."""
    version = level.version(wall)
    return -(-version.cost * (version.hp - wall.hp) // version.hp)


def _names(left: list[tuple[Piece, Cause]]) -> str:
    def listed(cells: list[Cell]) -> str:
        more = f" and {len(cells) - 2} more" if len(cells) > 2 else ""
        return " ".join(f"({x}, {y})" for x, y in cells[:2]) + more

    by_cause = {cause: [wall.cell for wall, why in left if why == cause] for cause in _WHY}
    return "; ".join(f"{listed(cells)}, {_WHY[why]}" for why, cells in by_cause.items() if cells)
