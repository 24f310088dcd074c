"""What the board shows is split into two layers, by how often it changes."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.scene import Corners, Ghost, Scene, Timing, corners_of
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.art.looks import LIFE, Art
from td_rules.grid import Cell, beside, rectangle
from td_rules.view import (
    EnemyView,
    FigureView,
    Overlay,
    PieceView,
    Route,
    ShotView,
    View,
)


class PlacedPiece(NamedTuple):
    kind: str
    corners: Corners
    tier: int = 0
    tiers: int = 1
    overlays: tuple[Overlay, ...] = ()
    condition: str = ""
    sides: int = 0  # On which a wall joins another.


class StillLayer(Struct, frozen=True):
    """This layer changes a few times a second at most, so its picture is kept."""

    pieces: tuple[PlacedPiece, ...] = ()
    route: frozenset[Cell] = frozenset()  # Without its two ends, which have looks of their own.
    overlays: tuple[Overlay, ...] = ()
    ghost: Ghost | None = None
    cursor: Corners | None = None


class MotionLayer(Struct, frozen=True):
    enemies: tuple[EnemyView, ...] = ()
    shots: tuple[ShotView, ...] = ()
    effects: tuple[Effect, ...] = ()
    timing: Timing = Timing()
    ripple_step: int = 0  # Moves the water.
    figures: tuple[FigureView, ...] = ()

    def subjects(self, kind: str) -> set[int]:
        return {effect.subject for effect in self.effects if effect.kind == kind}


def placed_piece(piece: PieceView, walls: Container[Cell] = ()) -> PlacedPiece:
    corners = corners_of(piece)
    sides = sides_of(piece.cell, walls) if piece.cell in walls else 0
    return PlacedPiece(
        piece.kind, corners, piece.tier, piece.tiers, piece.overlays, piece.condition, sides
    )


def sides_of(cell: Cell, walls: Container[Cell]) -> int:
    return sum(1 << side for side, near in enumerate(beside(cell)) if near in walls)


def at_rest(scene: Scene, art: Art) -> tuple[StillLayer, MotionLayer]:
    view = scene.view
    return StillLayer(_pieces(view, art)), MotionLayer(
        ripple_step=_ripple_step(scene, art), figures=view.figures
    )


def in_play(screen: Screen, art: Art) -> tuple[StillLayer, MotionLayer]:
    scene, view = screen.scene, screen.scene.view
    moved = {o.role for o in scene.at_cursor if isinstance(o, Route)}
    overlays = [o for o in scene.overlays if o.role not in moved]
    paths = (o for o in view.overlays if isinstance(o, Route) and o.role == "path")
    traced = screen.debugger.overlays if screen.debugger else ()
    still = StillLayer(
        _pieces(view, art) + tuple(map(placed_piece, (*scene.doomed, *scene.suggested))),
        frozenset(cell for path in paths for cell in path.cells[1:-1]),
        () if scene.sweeping else (*overlays, *scene.assist_marks, *scene.at_cursor, *traced),
        scene.ghost,
        scene.selected if screen.panels else None,
    )
    ripple_step = _ripple_step(scene, art)
    return still, MotionLayer(
        view.enemies, view.shots, scene.effects, scene.timing, ripple_step, view.figures
    )


def _ripple_step(scene: Scene, art: Art) -> int:
    return int(scene.timing.clock) if art.ripples else 0


def _pieces(view: View, art: Art) -> tuple[PlacedPiece, ...]:
    return _lives(view, art) + _joined(view.pieces, art)


@lru_cache(maxsize=1)
def _joined(pieces: tuple[PieceView, ...], art: Art) -> tuple[PlacedPiece, ...]:
    """Walls run up to each other, and to all else that stands on a plate."""
    looks = [(piece, art.piece(piece.kind)) for piece in pieces]
    plated = (placed_piece(piece) for piece, look in looks if look.plate is not None)
    solid = {cell for piece in plated for cell in rectangle(*piece.corners)}
    return tuple(placed_piece(piece, solid if look.joints else ()) for piece, look in looks)


def _lives(view: View, art: Art) -> tuple[PlacedPiece, ...]:
    """Each life has a marker, from the middle outward, if the art has a place for them."""
    if not art.lives_on:
        return ()
    rows = enumerate(view.board.rows)
    cells = [(x, y) for y, row in rows for x, tile in enumerate(row) if tile.name == art.lives_on]
    cells.sort(key=lambda cell: abs(2 * cell[1] + 1 - view.board.height))
    return tuple(PlacedPiece(LIFE, (cell, cell)) for cell in cells[: view.lives])
