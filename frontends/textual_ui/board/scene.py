"""What the board shows, split by how often it changes."""

from dataclasses import dataclass
from typing import NamedTuple

from frontends.common import panels
from frontends.common.controller import Controller
from frontends.common.effects import Effect
from frontends.textual_ui.art.looks import LIFE, Art
from td_rules.grid import Cell
from td_rules.view import Badge, Board, EnemyView, Overlay, PieceView, Route, ShotView, View

type Corners = tuple[Cell, Cell]  # The top left tile, and the bottom right.


class Standing(NamedTuple):
    kind: str
    corners: Corners
    tier: int = 0
    tiers: int = 1
    overlays: tuple[Overlay, ...] = ()


@dataclass(frozen=True)
class Still:
    """Changes a few times a second at most, so its picture is kept."""

    pieces: tuple[Standing, ...] = ()
    route: frozenset[Cell] = frozenset()  # Without its two ends, which have looks of their own.
    overlays: tuple[Overlay, ...] = ()
    ghost: panels.Ghost | None = None
    cursor: Corners | None = None


@dataclass(frozen=True)
class Motion:
    enemies: tuple[EnemyView, ...] = ()
    shots: tuple[ShotView, ...] = ()
    effects: tuple[Effect, ...] = ()
    between_ticks: float = 1.0
    calm: bool = False
    beat: int = 0  # Moves the water.

    def point_of(self, mover: EnemyView | ShotView) -> tuple[float, float]:
        (x, y), (x2, y2), part = mover.was, mover.at, self.between_ticks
        return x + (x2 - x) * part, y + (y2 - y) * part

    def subjects(self, kind: str) -> set[int]:
        return {effect.subject for effect in self.effects if effect.kind == kind}

    def flooded(self, effect: Effect) -> float:
        """How much of its way a sweep covers: it runs in, and back out."""
        return 1.0 if self.calm else min(1.0, 2.4 * min(effect.age, 1 - effect.age))


def standing(piece: PieceView) -> Standing:
    (x, y), (width, height) = piece.cell, piece.size
    corners = piece.cell, (x + width - 1, y + height - 1)
    return Standing(piece.kind, corners, piece.tier, piece.tiers, piece.overlays)


def bounds(cells: tuple[Cell, ...]) -> Corners:
    xs, ys = zip(*cells, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def at_rest(c: Controller, art: Art) -> tuple[Still, Motion]:
    return Still(_lives(c.view, art)), Motion(beat=_beat(c, art))


def scene_of(c: Controller, art: Art) -> tuple[Board, Still, Motion]:
    view, effects = c.view, tuple(c.effects.live)
    ghost, at_cursor = panels.marks(c)
    # Badges would hide the very enemies that they announce.
    overlays = [o for o in view.overlays if not (isinstance(o, Badge) and c.phase != "build")]
    pieces = [*_lives(view, art), *map(standing, view.pieces)]
    pieces += [standing(e.piece) for e in effects if e.piece and e.age < 0]
    # The ground looks as it did until the sweep that changes it is all the way in.
    earlier = next((e.board for e in effects if e.board and e.age < 0.5), None)
    still = Still(
        tuple(pieces),
        frozenset(cell for o in view.overlays if isinstance(o, Route) for cell in o.cells[1:-1]),
        () if earlier else (*overlays, *at_cursor),
        ghost,
        _cursor(c, ghost) if c.playing else None,
    )
    motion = Motion(
        view.enemies, view.shots, effects, c.pace.between_ticks, c.reduced_motion, _beat(c, art)
    )
    return earlier or view.board, still, motion


def _cursor(c: Controller, ghost: panels.Ghost | None) -> Corners:
    if ghost:
        return bounds(ghost.outline)
    piece = c.view.piece_at(c.cursor.cell)
    return standing(piece).corners if piece else (c.cursor.cell, c.cursor.cell)


def _beat(c: Controller, art: Art) -> int:
    return int(c.clock) if art.ripples else 0


def _lives(view: View, art: Art) -> tuple[Standing, ...]:
    """A marker for each life, from the middle outward, where the art has a place for them."""
    if not art.lives_on:
        return ()
    rows = enumerate(view.board.rows)
    cells = [(x, y) for y, row in rows for x, tile in enumerate(row) if tile.name == art.lives_on]
    cells.sort(key=lambda cell: abs(2 * cell[1] + 1 - view.board.height))
    return tuple(Standing(LIFE, (cell, cell)) for cell in cells[: view.lives])
