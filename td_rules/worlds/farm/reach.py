"""The overlays of the farm: what a piece reaches, and where bugs walk."""

from td_rules.view import Area, Disc, Link, Overlay, Role, Route
from td_rules.worlds.farm.board.layout import Survey
from td_rules.worlds.farm.board.paths import Field, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems.defences import middle
from td_rules.worlds.farm.systems.hives import links
from td_rules.worlds.farm.systems.termites import road_for


def overlays_of(level: FarmLevel, state: FarmState, piece: Piece) -> tuple[Overlay, ...]:
    """For a piece that stands, one that would (with id 0), or a copy at another tier."""
    if piece.kind == "scarecrow":
        return (Area("range", tuple(level.land.around(piece.cell))),)
    if not (reach := level.version(piece).range):
        return ()
    disc = Disc("range" if level.version(piece).damage else "sight", middle(piece), reach)
    if piece.kind not in ("hive", "apiary"):
        return (disc,)
    pieces = [piece if other.id == piece.id else other for other in state.pieces]
    if not piece.id:
        pieces.append(piece := Piece(state.last_id + 1, piece.kind, piece.cell))
    own = (pair for pair in links(level, pieces) if piece in pair)
    return disc, *(Link("link", apiary.cell, hive.cell) for apiary, hive in own)


def routes(level: FarmLevel, state: FarmState, field: Field, role: Role) -> tuple[Route, ...]:
    """A plain bug's, from each of this wave's places."""
    land, starts = level.land, places(level, state, state.wave)
    return tuple(Route(role, tuple(map(land.cell, route(land, field, start)))) for start in starts)


def routes_after(
    level: FarmLevel, state: FarmState, gone: list[Piece], new: list[Piece]
) -> tuple[Route, ...]:
    """The trails and the breach road, were these pieces taken away and put up between waves."""
    ids = {piece.id for piece in gone}
    then = Survey(level, [*(piece for piece in state.pieces if piece.id not in ids), *new])
    trails, road = (
        routes(level, state, then.field, "trail"),
        road_for(level, state, then, state.wave),
    )
    return (*trails, Route("breach", tuple(map(level.land.cell, road)))) if road else trails
