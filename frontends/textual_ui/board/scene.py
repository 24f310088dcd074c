"""What the board shows, split by how often it changes."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from frontends.common.controller import Controller
from frontends.common.modes.effects import Effect
from frontends.common.presenters import debug_view, panels
from frontends.textual_ui.art.looks import LIFE, Art
from td_rules.grid import Cell, beside, rectangle
from td_rules.view import (
    Badge,
    Board,
    EnemyView,
    FigureView,
    Overlay,
    PieceView,
    Route,
    ShotView,
    View,
)

type Corners = tuple[Cell, Cell]  # The top left tile, and the bottom right.


class Standing(NamedTuple):
    kind: str
    corners: Corners
    tier: int = 0
    tiers: int = 1
    overlays: tuple[Overlay, ...] = ()
    condition: str = ""
    sides: int = 0  # On which a wall joins another.


class Still(Struct, frozen=True):
    """Changes a few times a second at most, so its picture is kept."""

    pieces: tuple[Standing, ...] = ()
    route: frozenset[Cell] = frozenset()  # Without its two ends, which have looks of their own.
    overlays: tuple[Overlay, ...] = ()
    ghost: panels.Ghost | None = None
    cursor: Corners | None = None


class Motion(Struct, frozen=True):
    enemies: tuple[EnemyView, ...] = ()
    shots: tuple[ShotView, ...] = ()
    effects: tuple[Effect, ...] = ()
    between_ticks: float = 1.0
    calm: bool = False
    beat: int = 0  # Moves the water.
    figures: tuple[FigureView, ...] = ()

    def point_of(self, mover: EnemyView | ShotView | FigureView) -> tuple[float, float]:
        (x, y), (x2, y2), part = mover.was, mover.at, self.between_ticks
        return x + (x2 - x) * part, y + (y2 - y) * part

    def subjects(self, kind: str) -> set[int]:
        return {effect.subject for effect in self.effects if effect.kind == kind}

    def flooded(self, effect: Effect) -> float:
        """How much of its way a sweep covers: it runs in, and back out."""
        return 1.0 if self.calm else min(1.0, 2.4 * min(effect.age, 1 - effect.age))


def standing(piece: PieceView, walls: Container[Cell] = ()) -> Standing:
    (x, y), (width, height) = piece.cell, piece.size
    corners = piece.cell, (x + width - 1, y + height - 1)
    sides = sides_of(piece.cell, walls) if piece.cell in walls else 0
    return Standing(
        piece.kind, corners, piece.tier, piece.tiers, piece.overlays, piece.condition, sides
    )


def sides_of(cell: Cell, walls: Container[Cell]) -> int:
    return sum(1 << side for side, near in enumerate(beside(cell)) if near in walls)


def bounds(cells: tuple[Cell, ...]) -> Corners:
    xs, ys = zip(*cells, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def at_rest(c: Controller, art: Art) -> tuple[Still, Motion]:
    return Still(_pieces(c.view, art)), Motion(beat=_beat(c, art), figures=c.view.figures)


def scene_of(c: Controller, art: Art) -> tuple[Board, Still, Motion]:
    view, effects = c.view, tuple(c.effects.live)
    ghost, at_cursor = panels.marks(c)
    # Badges would hide the very enemies that they announce.
    overlays = [o for o in view.overlays if not (isinstance(o, Badge) and c.phase != "build")]
    moved = {o.role for o in at_cursor if isinstance(o, Route)}
    overlays = [o for o in overlays if o.role not in moved]
    pieces = _pieces(view, art) + tuple(standing(e.piece) for e in effects if e.piece and e.age < 0)
    paths = (o for o in view.overlays if isinstance(o, Route) and o.role == "path")
    # The ground looks as it did until the sweep that changes it is all the way in.
    earlier = next((e.board for e in effects if e.board and e.age < 0.5), None)
    traced = debug_view.overlays(c) if c.debugger and c.debugger.showing else ()
    still = Still(
        pieces,
        frozenset(cell for path in paths for cell in path.cells[1:-1]),
        () if earlier else (*overlays, *panels.lost_in_outlook(c), *at_cursor, *traced),
        ghost,
        _cursor(c, ghost) if c.playing else None,
    )
    part, calm = c.pace.between_ticks, c.reduced_motion
    motion = Motion(view.enemies, view.shots, effects, part, calm, _beat(c, art), view.figures)
    return earlier or view.board, still, motion


def _cursor(c: Controller, ghost: panels.Ghost | None) -> Corners:
    if ghost:
        return bounds(ghost.outline)
    piece = c.view.piece_at(c.cursor.cell)
    return standing(piece).corners if piece else (c.cursor.cell, c.cursor.cell)


def _beat(c: Controller, art: Art) -> int:
    return int(c.clock) if art.ripples else 0


def _pieces(view: View, art: Art) -> tuple[Standing, ...]:
    return _lives(view, art) + _joined(view.pieces, art)


@lru_cache(maxsize=1)
def _joined(pieces: tuple[PieceView, ...], art: Art) -> tuple[Standing, ...]:
    """Walls run up to each other, and to all else that stands on a plate."""
    looks = [(piece, art.piece(piece.kind)) for piece in pieces]
    plated = (standing(piece) for piece, look in looks if look.plate is not None)
    solid = {cell for piece in plated for cell in rectangle(*piece.corners)}
    return tuple(standing(piece, solid if look.joints else ()) for piece, look in looks)


def _lives(view: View, art: Art) -> tuple[Standing, ...]:
    """A marker for each life, from the middle outward, where the art has a place for them."""
    if not art.lives_on:
        return ()
    rows = enumerate(view.board.rows)
    cells = [(x, y) for y, row in rows for x, tile in enumerate(row) if tile.name == art.lives_on]
    cells.sort(key=lambda cell: abs(2 * cell[1] + 1 - view.board.height))
    return tuple(Standing(LIFE, (cell, cell)) for cell in cells[: view.lives])
