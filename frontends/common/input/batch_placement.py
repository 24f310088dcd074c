"""Placements that take several commands: a move, a bent line, an outline, a piece over a wall."""

from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from frontends.common.input import shapes
from frontends.common.input.cursor import Cursor
from frontends.common.input.placement import Placement, place
from frontends.common.input.trial import Batch, Trial, preview_of
from td_rules.commands import Build, Command, Sell, Upgrade
from td_rules.grid import Cell
from td_rules.plans import Choice, Offer, Preview
from td_rules.replay.recording import RecordedGame
from td_rules.text import title_of
from td_rules.view import PieceView


def place_any(
    game: RecordedGame, shop: Mapping[str, Offer], tool: Choice, cursor: Cursor
) -> Placement | None:
    """Nothing is being placed while the cursor rests on a piece to look at it."""
    view, cell = game.view(), cursor.cell
    if not isinstance(tool.command, Build):
        return place(game, tool, cursor)
    kind = tool.command.kind
    if cursor.moving and (moved := view.piece_at(cursor.moving)):
        return _placement(tool, (cell,), _move(game, moved, cell))
    if cursor.anchor and (tiles := cursor.bent_tiles()):
        return _placement(tool, tiles, _bent_line(game, kind, tiles))
    walls = {name for name, offer in shop.items() if offer.aim == "line"}
    under = view.piece_at(cell)
    if under and not cursor.anchor and not (tool.aim == "cell" and under.kind in walls):
        return None
    plain = place(game, tool, cursor)
    if tool.aim == "cell" and plain.refusal and walls:
        covered = filter(None, map(view.piece_at, plain.preview.footprint or (cell,)))
        if (pieces := list(covered)) and all(piece.kind in walls for piece in pieces):
            return _placement(tool, (cell,), _over_walls(game, kind, cell, pieces))
    return plain


def lines_over(kind: str, tiles: Collection[Cell]) -> list[Build]:
    runs = shapes.straight_runs(tiles)
    return [Build(kind, start, None if end == start else end) for start, end in runs]


def name_of_kind(kind: str) -> str:
    return title_of(kind).lower()


def _placement(tool: Choice, tiles: Collection[Cell], batch: Batch) -> Placement:
    corners = shapes.span(tiles)
    return Placement(tool, batch.commands[0], corners, batch.preview, batch.refusal, batch)


def _move(game: RecordedGame, piece: PieceView, to: Cell) -> Batch:
    trial, build = Trial(game), Build(piece.kind, to)
    trial.give(Sell(piece.cell))
    shown = preview_of(trial.game, build)
    trial.give(build)
    # A world may build it at a higher tier at once.
    built = trial.game.view().piece_at(to)
    for _ in range(built.tier if built else 0, piece.tier):
        trial.give(Upgrade(to))
    for command in _settings_of(game, piece):
        trial.give(replace(command, at=to))
    batch = trial.batch(f"move the {name_of_kind(piece.kind)}", shown.footprint or (to,), shown)
    overlays = next((new.overlays for new in batch.new_pieces), shown.overlays)
    batch = replace(batch, preview=replace(batch.preview, overlays=overlays, deltas=()))
    return replace(batch, refusal="It stands here now.") if to == piece.cell else batch


def _settings_of(game: RecordedGame, piece: PieceView) -> Iterable[Command]:
    """A view does not say how a piece was set, such as to which target, but the recording does."""
    free = (offer for offer in game.offers(piece.cell) if not offer.preview.price)
    verbs = {o.command.verb for o in free if not isinstance(o.command, Build | Sell | Upgrade)}
    latest: dict[str, Command] = {}
    for command in (order.command for order in reversed(game.orders)):
        if (at := getattr(command, "at", None)) and piece.covers(at):
            if isinstance(command, Build):
                break
            if command.verb in verbs:
                latest.setdefault(command.verb, command)
    return latest.values()


def _bent_line(game: RecordedGame, kind: str, tiles: list[Cell]) -> Batch:
    """It passes over the pieces that it cannot replace."""
    trial, standing = Trial(game), {c: p.kind for c in tiles if (p := game.view().piece_at(c))}
    one_of_each = {other: cell for cell, other in standing.items()}
    kept = {other for other, cell in one_of_each.items() if not trial.could(Build(kind, cell))}
    wanted = [cell for cell in tiles if standing.get(cell) not in kept] or tiles
    *most, last = commands = lines_over(kind, wanted)
    for command in most:
        trial.give(command)
    shown = _from_first_to_last(preview_of(game, commands[0]), preview_of(trial.game, last))
    trial.give(last)
    return trial.batch(f"lay {len(wanted)} tiles of {name_of_kind(kind)}", tuple(wanted), shown)


def _over_walls(game: RecordedGame, kind: str, at: Cell, walls: list[PieceView]) -> Batch:
    trial, build = Trial(game), Build(kind, at)
    for wall in walls:
        trial.give(Sell(wall.cell))
    shown = _from_first_to_last(preview_of(game, build), preview_of(trial.game, build))
    trial.give(build)
    what = f"replace the {name_of_kind(walls[0].kind)}"
    return trial.batch(what, shown.footprint or (at,), shown)


def _from_first_to_last(first: Preview, last: Preview) -> Preview:
    """A figure such as a route's length is compared with today's, or else has no `before`."""
    was = {delta.name: delta.before for delta in first.deltas}
    deltas = tuple(replace(delta, before=was.get(delta.name, "")) for delta in last.deltas)
    return replace(last, deltas=deltas, warning=last.warning or first.warning)
