"""Gives each piece its form, so that a wall reaches out to what stands beside it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from frontends.ursina_3d.art.looks import Art, Form, Pose
from frontends.ursina_3d.mesh import Vec
from frontends.ursina_3d.scene.actors import middle
from td_rules.grid import SIDES, Cell
from td_rules.view import PieceView


class _Shape(NamedTuple):
    """A shape is all of a piece that its body depends on."""

    kind: str
    cell: Cell
    size: Cell
    tier: int
    condition: str
    at: Vec


def kinds_by_tile(pieces: Sequence[PieceView | _Shape]) -> dict[Cell, str]:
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


def bodies(art: Art, pieces: Sequence[PieceView]) -> tuple[Pose, ...]:
    shapes = (_Shape(p.kind, p.cell, p.size, p.tier, p.condition, middle(p)) for p in pieces)
    return _bodies(art, tuple(shapes))


@lru_cache(maxsize=1)  # This is asked for in every frame, and seldom changes.
def _bodies(art: Art, shapes: tuple[_Shape, ...]) -> tuple[Pose, ...]:
    standing, poses = kinds_by_tile(shapes) if art.joins else {}, []
    for kind, cell, size, tier, condition, at in shapes:
        form = Form(tier, size, condition, joints(art, kind, cell, standing))
        poses.append(Pose(art.piece(kind, form).body, at))
    return tuple(poses)
