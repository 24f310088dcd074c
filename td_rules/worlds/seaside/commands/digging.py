"""Digging: the only way to get sand, and the way to let the sea in."""

from collections import Counter
from collections.abc import Iterator

from td_rules import Preview, Refusal
from td_rules.events import Event
from td_rules.plugin import Area, Cell, Choice, Command, Delta, Edge, Plan, counted
from td_rules.worlds.seaside.ground import (
    CHANNEL,
    DRY,
    LEDGE,
    POOL,
    SHINGLE,
    WET,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import SAND, SeasideState
from td_rules.worlds.seaside.systems import tide

_NOTE = (
    "Gives sand. Each critter that wades through makes the channel longer, and the tide follows."
)
_NOT_HERE = {
    DRY: "Only wet sand can be dug; it lies by the sea.",
    WET: "A castle stands there.",
    CHANNEL: "That is a channel already.",
    POOL: "A pool cannot be dug.",
    SHINGLE: "Shingle cannot be dug.",
    LEDGE: "A ledge cannot be dug.",
}


class Dig(Command, frozen=True, tag="dig"):
    at: Cell
    to: Cell | None = None


class Dug(Event, frozen=True, tag="dug"):
    x: int
    y: int


def choice(state: SeasideState) -> Choice:
    """Points at the top of the best sand, from where two jumps mark out all that is wet."""
    start = min(_diggable(state), key=lambda tile: (-tile[0], tile[1]), default=(0, 0))
    return Choice("Dig", Dig(start), "rectangle", _NOTE)


def _diggable(state: SeasideState, at: Cell = (0, 0), to: Cell | None = None) -> list[Cell]:
    """Lists the empty wet tiles of a rectangle, which is the whole beach unless it is given."""
    ground, taken = state.ground, state.index.by_cell
    size = len(ground[0]), len(ground)
    columns, lanes = (
        range(max(0, min(a, b)), min(end, max(a, b) + 1))
        for a, b, end in zip(at, to or size, size, strict=True)
    )
    return [(x, y) for y in lanes for x in columns if ground[y][x] == WET and (x, y) not in taken]


def plan(level: SeasideLevel, state: SeasideState, command: Dig) -> Plan | Refusal:
    if state.phase == "wave":
        return Refusal("Digging is for between waves.")
    at, to = command.at, command.to or command.at
    tiles = _diggable(state, at, to)
    if not tiles:
        ground = state.ground_at(at) if at == to and state.on_beach(at) else ""
        return Refusal(_NOT_HERE.get(ground, "There is no empty wet sand to dig there."))

    def carry_out() -> Iterator[Event]:
        for tile in tiles:
            state.make_channel(tile)
            yield Dug(state.tick, *tile)

    return Plan(_preview(level, state, tiles), carry_out)


def _preview(level: SeasideLevel, state: SeasideState, tiles: list[Cell]) -> Preview:
    sand = sum(level.yields[min(level.columns - x, len(level.yields) - 1)] for x, _ in tiles)
    now, then = tide.line(level, state), tide.line(level, state, tiles)
    before, after = tide.doomed(state, now), tide.doomed(state, then)
    losses = Counter(castle.kind for castle in after if not tide.covers(state, now, castle.cells))
    costs = [
        counted(count, kind, "punches" if kind == "punch" else "") for kind, count in losses.items()
    ]
    if then == 0 < now:
        costs.append("a flag")
    edge, worst = level.columns + 1, tide.line_if_unstopped(level, state, tiles)
    more, at_risk = "+" if worst < then else "", len(tide.doomed(state, worst))
    return Preview(
        price=-sand,
        currency=SAND,
        footprint=tuple(tiles),
        overlays=(Edge("tide", then), Area("danger", tuple(t for c in after for t in c.cells))),
        deltas=(
            Delta("Tide", f"{edge - now} wide", f"{edge - then}{more} wide"),
            Delta("Drowns", str(len(before)), f"{len(after)}{'+' if at_risk > len(after) else ''}"),
            *([Delta("Worst", "", f"{edge - worst} wide, drowns {at_risk}")] if more else []),
        ),
        warning=f"The tide would then take {', '.join(costs)}." if costs else "",
        earns=True,
    )
