"""Gives each piece its form, so that a wall reaches out to what stands beside it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from frontends.ursina_3d.art.looks import Art, Form, Pose
from frontends.ursina_3d.scene.actors import middle
from td_rules.grid import SIDES, Cell
from td_rules.view import PieceView


def kinds_by_tile(pieces: Sequence[PieceView]) -> dict[Cell, str]:
    return {
        (piece.cell[0] + dx, piece.cell[1] + dy): piece.kind
        for piece in pieces
        for dx in range(piece.size[0])
        for dy in range(piece.size[1])
    }


def joints(art: Art, kind: str, cell: Cell, standing: Mapping[Cell, str]) -> tuple[Cell, ...]:
    if not (partners := art.joins.get(kind)):
        return ()
    x, y = cell
    sides = [(dx, dy) for dx, dy in SIDES if standing.get((x + dx, y + dy)) in partners]
    # Nothing can pass between two that touch at a corner, so that must not look like a gate.
    corners = (
        (dx, dy)
        for dx, dy in product((-1, 1), repeat=2)
        if standing.get((x + dx, y + dy)) in partners and {(dx, 0), (0, dy)}.isdisjoint(sides)
    )
    return *sides, *corners


def bodies(art: Art, pieces: Sequence[PieceView]) -> Iterator[Pose]:
    standing = kinds_by_tile(pieces) if art.joins else {}
    for piece in pieces:
        sides = joints(art, piece.kind, piece.cell, standing)
        form = Form(piece.tier, piece.size, piece.condition, sides)
        yield Pose(art.piece(piece.kind, form).body, middle(piece))
