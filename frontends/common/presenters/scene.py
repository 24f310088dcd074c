"""What the board shows: the view as the effects leave it, and the marks at the cursor."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.input.cursor import Cursor
from frontends.common.input.offers import kind_of
from frontends.common.modes.feedback.effects import Effect
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.review import ReviewMode
from frontends.common.presenters.messages.moments import NO_MOMENTS, ShownMoments, present_moments
from frontends.common.presenters.shortcuts import JumpLabel, present_labels
from td_rules.grid import Cell
from td_rules.levels.ambience import Ambience
from td_rules.view import (
    Area,
    Badge,
    Board,
    EnemyView,
    FigureView,
    Overlay,
    PieceView,
    ShotView,
    View,
)

_MOST_RANGES = 3  # The ranges of more pieces than this would hide a hint.

type Corners = tuple[Cell, Cell]  # The top left tile, and the bottom right.


class Ghost(Struct, frozen=True):
    """What is about to be done, where it would be."""

    kind: str  # It is empty if nothing is built.
    cells: tuple[Cell, ...]
    outline: Corners  # These span all that is marked out.
    single: bool  # One piece covers all the cells, rather than one standing on each.
    allowed: bool


class Timing(Struct, frozen=True):
    between_ticks: float = 1.0  # From 0 to 1: how far the picture is from the tick before.
    clock: float = 0.0  # Seconds of idle motion, such as that of water.
    speed: float = 1
    calm: bool = False  # Motion is reduced.

    def point_of(self, mover: EnemyView | ShotView | FigureView) -> tuple[float, float]:
        (x, y), (x2, y2), part = mover.was, mover.at, self.between_ticks
        return x + (x2 - x) * part, y + (y2 - y) * part


class Scene(Struct, frozen=True, kw_only=True):
    view: View
    ambience: Ambience  # The level's season and light.
    timing: Timing
    effects: tuple[Effect, ...]
    # The ground and the pieces look as they did until the sweep that changes them is in.
    board: Board
    doomed: tuple[PieceView, ...]
    sweeping: bool
    overlays: tuple[Overlay, ...]  # These are the view's own.
    assist_marks: tuple[Overlay, ...]  # These show what the outlook loses, or a hint's tiles.
    suggested: tuple[PieceView, ...]  # A hint or a shortcut would build these.
    at_cursor: tuple[Overlay, ...]
    ghost: Ghost | None
    cursor: Cell
    selected: Corners  # The cursor's frame goes round these.
    labels: tuple[JumpLabel, ...] = ()
    moments: ShownMoments = NO_MOMENTS


def present_scene(mode: Mode, pointed: str | None) -> Scene:
    """A button that the mouse has `pointed` at shows on the board what it would with the focus."""
    view, effects, cell = mode.view, mode.effects.live, mode.cursor.cell
    cursor = replace(mode.cursor, focus=pointed) if pointed else mode.cursor
    ghost, at_cursor = cursor_marks(mode, cursor) if mode.playing else (None, ())
    earlier = next((e.board for e in effects if e.board and e.age < 0.5), None)
    bent = cursor.bends or (cursor.anchor and cursor.outline)
    building = view.phase == "build"
    return Scene(
        view=view,
        ambience=mode.game.level.ambience,
        timing=Timing(mode.pace.between_ticks, mode.clock, mode.pace.speed, mode.reduced_motion),
        effects=effects,
        board=earlier or view.board,
        doomed=tuple(e.piece for e in effects if e.piece and e.age < 0),
        sweeping=earlier is not None,
        # During a wave, a badge would hide the very enemies that it announces.
        overlays=tuple(o for o in view.overlays if building or not isinstance(o, Badge)),
        assist_marks=_assist_marks(mode),
        suggested=_suggested(mode),
        at_cursor=at_cursor,
        ghost=ghost,
        cursor=cell,
        selected=(cell, cell) if bent else ghost.outline if ghost else corners_at(view, cell),
        labels=present_labels(mode),
        moments=present_moments(mode),
    )


def corners_at(view: View, cell: Cell) -> Corners:
    """The corners of the piece on a tile, or else of the tile itself."""
    return corners_of(piece) if (piece := view.piece_at(cell)) else (cell, cell)


def corners_of(piece: PieceView) -> Corners:
    (x, y), (width, height) = piece.cell, piece.size
    return piece.cell, (x + width - 1, y + height - 1)


def bounds(cells: tuple[Cell, ...]) -> Corners:
    xs, ys = zip(*cells, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def cursor_marks(mode: Mode, cursor: Cursor) -> tuple[Ghost | None, tuple[Overlay, ...]]:
    """The board shows what is about to be done at the cursor, or else the range of its piece."""
    view, offers = mode.view, mode.offers
    plan = offers.placement(cursor)
    idle = cursor.spent or cursor.moving == cursor.cell
    if plan and plan.tool.aim != "nothing" and not (idle and plan.refusal):
        cells, kind = plan.preview.footprint or (cursor.cell,), kind_of(plan.tool)
        single = plan.tool.aim == "cell"
        outline = bounds(cells if single else plan.corners)
        ghost = Ghost(kind, cells, outline, single, not plan.refusal)
        hopeless = kind and not view.board[cursor.cell].buildable
        return ghost, () if hopeless else plan.preview.overlays
    if cursor.focus:
        if (offer := offers.tile_actions(None).get(cursor.focus)) and offer.aim == "nothing":
            return None, (Area("sight", offer.preview.footprint), *offer.preview.overlays)
        offer = offers.tile_actions(cursor.cell).get(cursor.focus)
        if offer and offer.aim == "nothing" and offer.preview.overlays:
            return None, offer.preview.overlays
    piece = view.piece_at(cursor.cell)
    return None, piece.overlays if piece else ()


def _suggested(mode: Mode) -> tuple[PieceView, ...]:
    asked = (mode.search or mode.shortcuts.proposal) if isinstance(mode, PlayMode) else None
    return asked.new_pieces if asked else ()


def _assist_marks(mode: Mode) -> tuple[Overlay, ...]:
    if isinstance(mode, ReviewMode):
        return (Area("danger", mode.loss.cells),)
    if isinstance(mode, PlayMode) and (batch := mode.shortcuts.proposal):
        return (Area("hint", batch.preview.footprint),)
    if mode.cursor.moving:
        return (Area("hint", (mode.cursor.moving,)),)
    if isinstance(mode, PlayMode) and mode.search and (move := mode.search.hint.move):
        pieces = mode.search.new_pieces
        ranges = (o for piece in pieces if len(pieces) <= _MOST_RANGES for o in piece.overlays)
        return (Area("hint", move.tiles), *ranges)
    if not (isinstance(mode, PlayMode) and mode.outlook and mode.outlook.done):
        return ()
    lost = Area("danger", tuple(piece.cell for piece in mode.outlook.lost))
    return lost, *mode.outlook.moved_edges
