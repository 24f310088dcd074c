"""Building and planting. A line or a rectangle is one command: all of it or none."""

from collections.abc import Iterator

from td_rules import Preview, Refusal
from td_rules.events import Built, Event, Lives, Sold
from td_rules.plugin import Build, Cell, Delta, Plan, Route, deltas, plain, rectangle
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.benefits import with_benefit
from td_rules.worlds.farm.board.layout import add_piece, remove_piece, survey
from td_rules.worlds.farm.board.paths import Field
from td_rules.worlds.farm.commands import placement, unlocks
from td_rules.worlds.farm.commands.selling import resale
from td_rules.worlds.farm.kinds import KINDS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece, footprint


def plan_build(level: FarmLevel, state: FarmState, command: Build) -> Plan | Refusal:
    kind, at, to = command.kind, command.at, command.to or command.at
    if reason := _cannot_be_placed(level, kind, at, to):
        return Refusal(reason)
    farm, version, spots = survey(level, state), level.pieces[kind][0], rectangle(at, to)
    wanted = [spot for spot in spots if not placement.needless(level, state, kind, spot)]
    new = [Piece(0, kind, spot, version.cost, version.hp) for spot in wanted or spots]
    cells = tuple(cell for piece in new for cell in piece.cells)
    cleared = [
        piece
        for piece in map(farm.piece_at, cells if wanted else ())
        if piece and (piece.rubble or piece.family == new[0].family == "wall")
    ]
    price = version.cost * len(new) - sum(resale(level, piece) for piece in cleared)
    stats, overlays = deltas((), version.stats), reach.overlays_of(level, state, new[0])
    reason = _obstacle(level, state, new, spots, wanted)
    if not reason and KINDS[kind].blocks:
        field = farm.field_with(farm.barring(new, farm.blocked))
        reason = placement.shuts(level, state, field)
    if not reason and level.previews and (KINDS[kind].blocks or KINDS[kind].family == "crop"):
        if state.phase == "wave":
            trails = reach.routes(level, state, field, "trail") + reach.detour(level, state, new)
        else:
            trails = reach.routes_after(level, state, cleared, new)
        overlays += trails
        if KINDS[kind].blocks:
            stats += (_lengths(level, farm.field, trails),)
    preview = with_benefit(level, state, new[0], Preview(price, COINS, cells, overlays, stats))
    if reason:
        return Refusal(reason, preview)

    def carry_out() -> Iterator[Event]:
        for piece in cleared:
            remove_piece(level, state, piece)
            yield Sold(state.tick, piece.id)
        yield from (put_up(level, state, piece) for piece in new)
        if KINDS[kind].family == "crop":
            state.lives += len(new)
            yield Lives(state.tick, len(new))

    return Plan(preview, carry_out)


def put_up(level: FarmLevel, state: FarmState, piece: Piece) -> Built:
    piece.id = state.new_id()
    add_piece(level, state, piece)
    return Built(state.tick, piece.id, piece.kind, *piece.cell)


def _cannot_be_placed(level: FarmLevel, kind: str, at: Cell, to: Cell) -> str:
    """Returns the reason, if the command leaves nothing to preview."""
    if kind not in level.pieces:
        return (
            f"There is no piece called '{plain(kind)}'; this level has {', '.join(level.pieces)}."
        )
    if not all(map(level.land.holds, (*footprint(kind, at), to))):
        return "That does not fit on the map."
    if at != to and KINDS[kind].aim == "cell":
        return f"The {kind} is built one at a time."
    if at[0] != to[0] and at[1] != to[1] and KINDS[kind].aim == "line":
        return "A line must be straight: along a row or a column."
    return ""


def _obstacle(
    level: FarmLevel, state: FarmState, new: list[Piece], spots: list[Cell], wanted: list[Cell]
) -> str:
    kind, cells = new[0].kind, [cell for piece in new for cell in piece.cells]
    if reason := unlocks.locked(level, state, kind, 0):
        return reason
    if new[0].family == "building" and survey(level, state).all_of(kind):
        return f"A farm has only one {kind}."
    if new[0].family == "crop" and state.phase == "wave":
        return "Crops are planted between waves."
    for cell in (*spots, *cells):
        if reason := placement.wrong_zone(level, state, kind, cell):
            return reason
    if not wanted:
        return placement.needless(level, state, kind, spots[0])
    for cell in cells:
        if reason := placement.taken(level, state, kind, cell):
            return reason
    return placement.too_close(level, state, kind, spots[0]) or placement.in_the_way(
        level, state, new
    )


def _lengths(level: FarmLevel, now: Field, trails: tuple[Route, ...]) -> Delta:
    """Compares the length of the wave's shortest route before and after."""
    walks = [trail.cells for trail in trails if trail.role == "trail"]
    before = min(now[level.land.tile(cells[0])] for cells in walks)
    return Delta("Route", str(before), str(min(map(len, walks)) - 1))
