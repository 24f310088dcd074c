"""Poses what lies on the ground: overlays, the cursor, and what is about to be built."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from frontends.common.presenters.palette import WHITE, Colour
from frontends.common.presenters.scene import Ghost, corners_of
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art.looks import Art, Form, Pose
from frontends.ursina_3d.art.seasons import SEASONS
from frontends.ursina_3d.mesh import Mesh, faded
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.mark_meshes import (
    HAZARD,
    INK,
    area_mesh,
    bracket_mesh,
    line_mesh,
    link_mesh,
    reach_mesh,
    trail_mesh,
)
from frontends.ursina_3d.scene.wall_joints import joints, kinds_by_tile
from frontends.ursina_3d.viewpoint import spot_at
from td_rules.grid import Cell, rectangle
from td_rules.view import Area, Disc, Edge, Link, Overlay, Role, Route, View

# Marks are blue, black or white, since every other hue is an enemy's or a piece's.
CURSOR = 0x2F5BFF
MOVED = 0xE8304F  # Only a dig's preview has this red, and no critter is about then.
_LIFT = 0.085  # This height is clear of pads.
OVERLAY_COLOURS: dict[Role, Colour] = {
    "path": WHITE,
    "range": WHITE,
    "sight": CURSOR,
    "aim": INK,
    "mark": 0x5C6B80,
    "danger": HAZARD,
    "tide": 0x1463E6,
    "incoming": WHITE,
    "trail": CURSOR,
    "breach": HAZARD,
    "errand": CURSOR,
    "link": CURSOR,
    "hint": CURSOR,
}
_ON_SNOW: dict[Role, Colour] = {"range": INK}
_AT_NIGHT: dict[Role, Colour] = {"errand": 0x9AD8FF}


def routes(screen: Screen, art: Art, pointer: Pointer) -> Iterator[Pose]:
    """Poses the view's own routes and links, which seldom change."""
    inks, rows = _inks(screen, art), screen.scene.view.board.height
    for overlay in _standing(screen, art, pointer):
        if isinstance(overlay, Route | Link):
            yield from _overlay(art, overlay, rows, inks.get(overlay.role))


def _inks(screen: Screen, art: Art) -> Mapping[Role, Colour]:
    ambience = screen.scene.ambience
    inks = {**(_ON_SNOW if SEASONS[ambience.season].snowy else {}), **art.overlay_colours}
    return inks | _AT_NIGHT if ambience.light == "night" else inks


def _at_cursor(screen: Screen, pointer: Pointer) -> tuple[Overlay, ...]:
    return screen.scene.at_cursor if screen.scene.ghost or pointer.has_panel(screen) else ()


def _standing(screen: Screen, art: Art, pointer: Pointer) -> list[Overlay]:
    at_cursor = _at_cursor(screen, pointer)
    # Scenery that has all the ground has the enemies' way in it too.
    standing = [o for o in screen.scene.view.overlays if art.tile or not isinstance(o, Route)]
    if any(overlay.role == "trail" for overlay in at_cursor):
        redrawn = {"path", *(o.role for o in at_cursor if isinstance(o, Route))}
        return [overlay for overlay in standing if overlay.role not in redrawn]
    return standing


def marks(screen: Screen, art: Art, pointer: Pointer) -> Iterator[Pose]:
    """Poses all that `routes` leaves out."""
    scene, view, ghost = screen.scene, screen.scene.view, screen.scene.ghost
    at_cursor, standing = _at_cursor(screen, pointer), _standing(screen, art, pointer)
    snowy, inks = SEASONS[scene.ambience.season].snowy, _inks(screen, art)
    for overlay in standing:
        if not isinstance(overlay, Route | Link):
            yield from _overlay(art, overlay, view.board.height, inks.get(overlay.role))
    for overlay in scene.assist_marks:
        ink = HAZARD if isinstance(overlay, Edge) else inks.get(overlay.role)
        yield from _overlay(art, overlay, view.board.height, ink)
    hover = pointer.hover(screen)
    for overlay in (*at_cursor, *(hover.overlays if hover else ())):
        if overlay not in standing:
            ink = MOVED if isinstance(overlay, Edge) else inks.get(overlay.role)
            yield from _overlay(art, overlay, view.board.height, ink)
    if hover and hover.cell != scene.cursor:
        yield _brackets(hover.corners, faded(CURSOR if snowy else WHITE, 0.75))
    for piece in scene.suggested:
        corners = corners_of(piece)
        yield from _ghost(
            art, Ghost(piece.kind, tuple(rectangle(*corners)), corners, True, True), view
        )
    if ghost:
        yield from _ghost(art, ghost, view)
        yield _brackets(ghost.outline, CURSOR if ghost.allowed else HAZARD)
    elif not screen.timeline or scene.cursor != pointer.dismissed:
        yield _brackets(scene.selected, CURSOR)


def _span(cells: Iterable[Cell]) -> tuple[float, float, Cell]:
    """Returns the middle's x and z, and the size in tiles."""
    xs, ys = zip(*cells, strict=True)
    size = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    return (max(xs) + min(xs)) / 2, -(max(ys) + min(ys)) / 2, size


def _brackets(cells: tuple[Cell, ...], colour: Colour) -> Pose:
    x, z, size = _span(cells)
    return Pose(bracket_mesh(size, colour), (x, _LIFT, z))


def _ghost(art: Art, ghost: Ghost, view: View) -> Iterator[Pose]:
    colour = CURSOR if ghost.allowed else HAZARD
    yield Pose(area_mesh(ghost.cells, colour), (0, _LIFT, 0))
    groups = [ghost.cells] if ghost.single else [(cell,) for cell in ghost.cells]
    standing = kinds_by_tile(view.pieces) | dict.fromkeys(ghost.cells, ghost.kind)
    for cells in groups if ghost.kind else ():
        x, z, size = _span(cells)
        form = Form(size=size, joints=joints(art, ghost.kind, cells[0], standing))
        yield Pose(_ghost_mesh(art.piece(ghost.kind, form).whole, ghost.allowed), (x, 0, z))


@lru_cache(maxsize=32)
def _ghost_mesh(mesh: Mesh, allowed: bool) -> Mesh:
    return mesh.tinted(WHITE, 0.25) if allowed else mesh.tinted(HAZARD, 0.7)


def _overlay(art: Art, overlay: Overlay, rows: int, ink: Colour | None) -> Iterator[Pose]:
    if draw := art.overlay_drawers.get(overlay.role):
        yield from draw(overlay)
        return
    colour = OVERLAY_COLOURS.get(overlay.role, WHITE) if ink is None else ink
    match overlay:
        case Disc(_, at, radius):
            x, z = spot_at(at)
            yield Pose(reach_mesh(radius, colour), (x, _LIFT, z))
        case Area(_, cells) if cells:
            yield Pose(area_mesh(cells, colour), (0, _LIFT, 0))
        case Route(_, cells) if len(cells) > 1:
            yield Pose(trail_mesh(cells, colour), (0, _LIFT, 0))
        case Link(_, start, end):
            yield Pose(link_mesh(start, end, colour), (0, _LIFT, 0))
        case Edge(_, column):
            yield Pose(line_mesh(rows, colour), (column - 0.5, _LIFT, 0))
