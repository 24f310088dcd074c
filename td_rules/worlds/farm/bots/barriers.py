"""Finds the short lines of fence that lengthen the bugs' way, on land of any shape."""

from collections.abc import Iterator

from td_rules.plugin import Cell, rectangle
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import FAR, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece

_LONGEST = 4


def walked_tiles(level: FarmLevel, state: FarmState) -> set[Cell]:
    """Gives the tiles of the plain bugs' routes. A burrow counts before it opens."""
    land, field = level.land, survey(level, state).field
    return {land.cell(t) for start in _starts(level, state) for t in route(land, field, start)}


def best_barrier(level: FarmLevel, state: FarmState) -> tuple[Cell, Cell] | None:
    """Gives the ends of the line across a route that adds the most steps for each tile."""
    farm, starts = survey(level, state), _starts(level, state)
    now, best, most = sum(farm.field[start] for start in starts), None, 0.0
    for ends, plugs in sorted(set(_crossings(level, state))):
        fences = [Piece(0, "fence", cell) for cell in rectangle(*ends)]
        field = farm.field_with(farm.barring(fences, farm.blocked))
        if all(field[entry] != FAR for entry in level.map.entries):
            gain = sum(field[start] for start in starts) - now
            # Of two gaps that are as near, plugging the first adds nothing by itself.
            worth = (gain + 0.5 if plugs else gain) / len(fences)
            if worth > most:
                best, most = ends, worth
    return best


def _starts(level: FarmLevel, state: FarmState) -> tuple[int, ...]:
    return level.map.burrows or places(level, state, state.wave)


def _crossings(level: FarmLevel, state: FarmState) -> Iterator[tuple[tuple[Cell, Cell], bool]]:
    """Yields each line of bare yard through a route, and whether it plugs a gap at both ends."""
    land, farm = level.land, survey(level, state)

    def bare(cell: Cell) -> bool:
        in_yard = land.zone(cell, state.expanded) == "yard"
        return in_yard and cell not in level.map.features and not farm.piece_at(cell)

    def end(cell: Cell, dx: int, dy: int) -> tuple[Cell, bool]:
        while bare(beyond := (cell[0] + dx, cell[1] + dy)):
            cell = beyond
        return cell, bool(farm.blocked[land.tile(beyond)])

    for cell in filter(bare, walked_tiles(level, state)):
        for dx, dy in ((1, 0), (0, 1)):
            (first, closed), (last, closed_too) = end(cell, -dx, -dy), end(cell, dx, dy)
            if last[0] - first[0] + last[1] - first[1] < _LONGEST:
                yield (first, last), closed and closed_too
