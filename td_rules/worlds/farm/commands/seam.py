"""The free walls that fill the gap when an expansion pulls the yard apart."""

from collections.abc import Iterator

from td_rules.plugin import Cell
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.zones import GROWTH
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece


def fillers(level: FarmLevel, state: FarmState) -> list[Piece]:
    """Lists the new walls, at the tiles that they will have."""
    fill = _cut_lines if level.ruleset.continues_cut_lines else _blocked_rows
    return list(fill(level, state, level.land.seam(state.expanded)))


def _cut_lines(level: FarmLevel, state: FarmState, seam: int) -> Iterator[Piece]:
    """A line is cut where two barriers that touch, even at a corner, are pulled apart."""
    land, farm = level.land, survey(level, state)

    def barrier(cell: Cell) -> bool:
        piece = farm.piece_at(cell)
        return KINDS[piece.kind].blocks if piece else bool(level.map.barred[land.tile(cell)])

    def moves(cell: Cell) -> bool:
        piece = farm.piece_at(cell)
        return piece is not None and piece.cell[0] > seam and barrier(cell)

    for y in range(land.height):
        if land.zone((seam, y), state.expanded) != "yard" or not barrier((seam, y)):
            continue
        # A building across the seam stays, so the gap opens on its far side.
        west = farm.piece_at((seam, y))
        last = west.cells[-1][0] if west else seam
        # A barrier with another to its west is part of that row's line, and not of this one's.
        bends = [c for c in land.around((last, y)) if moves(c) and not barrier((c[0] - 1, c[1]))]
        straight = moves((last + 1, y))
        if not (ends := [(last + 1, y)] if straight else bends):
            continue
        east = farm.piece_at(ends[0])
        walls = [piece.kind for piece in (west, east) if piece and piece.kind in WALLS]
        kind = min(walls, key=WALLS.index, default="fence")
        # A row that bugs could cross stays open, or the farm might be shut.
        was_open = not any(farm.blocked[land.tile((x, y))] for x in (last, last + 1))
        hp = 0 if was_open else level.pieces[kind][0].hp
        yield from (Piece(0, kind, (last + 1 + step, y), hp=hp) for step in range(GROWTH))


def _blocked_rows(level: FarmLevel, state: FarmState, seam: int) -> Iterator[Piece]:
    """Yields fences that leave each row of the yard as blocked as it was, or is once repaired."""
    land, farm = level.land, survey(level, state)
    for y in range(land.height):
        west, east = farm.piece_at((seam, y)), farm.piece_at((seam + 1, y))
        barriers = [piece for piece in (west, east) if piece and KINDS[piece.kind].blocks]
        if barriers and land.zone((seam, y), state.expanded) == "yard":
            hp = 0 if all(piece.rubble for piece in barriers) else level.pieces["fence"][0].hp
            first = seam + 2 if west is east else seam + 1
            yield from (Piece(0, "fence", (first + step, y), hp=hp) for step in range(GROWTH))
