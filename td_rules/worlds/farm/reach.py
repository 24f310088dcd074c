"""The overlays of the farm: what a piece reaches, and where bugs walk."""

from td_rules.plugin import Area, Disc, Link, Overlay, Role, Route
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import Field, route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import cells_along
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems.guns import middle
from td_rules.worlds.farm.systems.hives import links, standing_links
from td_rules.worlds.farm.systems.termites import any_left, road, road_for


def overlays_of(level: FarmLevel, state: FarmState, piece: Piece) -> tuple[Overlay, ...]:
    """The piece may be one that stands, one that would (with id 0), or a copy at another tier."""
    if piece.kind == "scarecrow":
        return (Area("range", tuple(level.land.around(piece.cell))),)
    if not (reach := level.version(piece).range):
        return ()
    disc = Disc("range" if level.version(piece).damage else "sight", middle(piece), reach)
    if piece.kind not in ("hive", "apiary"):
        return (disc,)
    farm = survey(level, state)
    if farm.piece_at(piece.cell) is piece:
        pairs = standing_links(level, state)
    else:
        bees = [piece if old.id == piece.id else old for old in farm.of_kind("hive", "apiary")]
        if not piece.id:
            bees.append(piece := Piece(state.last_id + 1, piece.kind, piece.cell))
        pairs = links(level, bees)
    own = (pair for pair in pairs if piece.id in (pair[0].id, pair[1].id))
    return disc, *(Link("link", apiary.cell, hive.cell) for apiary, hive in own)


def routes(level: FarmLevel, state: FarmState, field: Field, role: Role) -> tuple[Route, ...]:
    """Returns a plain bug's routes, from each of this wave's places."""
    land, starts = level.land, places(level, state, state.wave)
    return tuple(Route(role, cells_along(land, route(land, field, start))) for start in starts)


def routes_after(
    level: FarmLevel, state: FarmState, gone: list[Piece], new: list[Piece]
) -> tuple[Route, ...]:
    """Returns the trails and the breach road, were these pieces swapped between waves."""
    then = survey(level, state).after(gone, new)
    trails, tiles = routes(level, state, then.field, "trail"), road_for(level, state, then)
    return (*trails, Route("breach", cells_along(level.land, tiles))) if tiles else trails


def detour(level: FarmLevel, state: FarmState, new: list[Piece]) -> tuple[Route, ...]:
    """Returns the breach road as it would be planned anew, were these pieces built in a wave."""
    tiles = {level.land.tile(cell) for piece in new for cell in piece.cells}
    replans = level.ruleset.replans_road and any_left(level, state)
    if not replans or tiles.isdisjoint(road(level, state)):
        return ()
    then = survey(level, state).after([], new)
    return (Route("breach", cells_along(level.land, road_for(level, state, then))),)
