"""Poses what lies on the ground: overlays, the cursor, and what is about to be built."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import cycle, pairwise
from math import atan2, degrees

from frontends.common.presenters.palette import WHITE, Colour, is_light
from frontends.common.presenters.scene import Ghost, corners_of
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art.looks import Art, Form, Pose
from frontends.ursina_3d.art.seasons import SEASONS
from frontends.ursina_3d.mesh import Mesh, Spot, faded, flat, group, ring, stripe
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.scene.wall_joints import joints, kinds_by_tile
from frontends.ursina_3d.viewpoint import spot_at, spot_of
from td_rules.grid import SIDES, Cell, rectangle
from td_rules.units import MILLI
from td_rules.view import Area, Disc, Edge, Link, Overlay, Role, Route, View

# Marks are blue, black or white, since every other hue is an enemy's or a piece's.
CURSOR, _RIM = 0x2F5BFF, 0x232844
HAZARD = 0x1B1B22  # An area or a line of this colour is striped with white.
MOVED = 0xE8304F  # Only a dig's preview has this red, and no critter is about then.
_LIFT = 0.085  # This height is clear of pads.
OVERLAY_COLOURS: dict[Role, Colour] = {
    "path": WHITE,
    "range": WHITE,
    "sight": CURSOR,
    "aim": _RIM,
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
_ON_SNOW: dict[Role, Colour] = {"range": _RIM}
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
    return Pose(_corners(size, colour), (x, _LIFT, z))


@lru_cache(maxsize=32)
def _corners(size: Cell, colour: Colour) -> Mesh:
    x, z = size[0] / 2, size[1] / 2

    def corner(ink: Colour, width: float) -> Mesh:
        over, arm = width / 2, 0.26 + width / 2
        one = stripe(ink, (x + over, z), (x - arm, z), width) + stripe(
            ink, (x, z), (x, z - arm), width
        )
        return one.paired().around(2)

    return corner(colour, 0.07) if colour >> 24 else corner(WHITE, 0.13) + corner(colour, 0.055)


def _ghost(art: Art, ghost: Ghost, view: View) -> Iterator[Pose]:
    colour = CURSOR if ghost.allowed else HAZARD
    yield Pose(_area(ghost.cells, colour), (0, _LIFT, 0))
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
            yield Pose(_reach(radius, colour), (x, _LIFT, z))
        case Area(_, cells) if cells:
            yield Pose(_area(cells, colour), (0, _LIFT, 0))
        case Route(_, cells) if len(cells) > 1:
            yield Pose(_trail(cells, colour), (0, _LIFT, 0))
        case Link(_, start, end):
            yield Pose(_link(start, end, colour), (0, _LIFT, 0))
        case Edge(_, column):
            yield Pose(_line(rows, colour), (column - 0.5, _LIFT, 0))


@lru_cache(maxsize=32)
def _reach(radius: int, colour: Colour) -> Mesh:
    return ring(faded(colour, 0.95), radius / MILLI, 0.04, glow=0.3)


@lru_cache(maxsize=32)
def _area(cells: tuple[Cell, ...], colour: Colour) -> Mesh:
    """An area is tinted, with a line around the whole."""
    wash = flat(faded(colour, 0.28), (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    parts, inside = [wash.at(x, 0, -y) for x, y in cells], set(cells)
    for x, y in cells:
        for dx, dy in SIDES:
            if (x + dx, y + dy) not in inside:
                ends = (
                    spot_of((x + (dx + way * dy) / 2, y + (dy + way * dx) / 2)) for way in (-1, 1)
                )
                start, end = ends
                if colour == HAZARD:
                    # It lies inside the tile, so that a tide line beside it still shows.
                    parts.append(_striped(start, end, 6).at(-0.08 * dx, 0, 0.08 * dy))
                else:
                    parts.append(stripe(faded(colour, 0.9), start, end, 0.03))
    return group(*parts)


def _striped(start: Spot, end: Spot, count: int) -> Mesh:
    """Black and white take turns, so that one of them shows on any ground."""
    (x, z), (x2, z2) = start, end
    stops = ((x + (x2 - x) * n / count, z + (z2 - z) * n / count) for n in range(count + 1))
    inks = cycle((faded(HAZARD, 0.95), faded(WHITE, 0.95)))
    return group(*(stripe(next(inks), a, b, 0.055) for a, b in pairwise(stops)))


@lru_cache(maxsize=32)
def _trail(cells: tuple[Cell, ...], colour: Colour) -> Mesh:
    """A trail has an arrowhead at each step, on a faint band that shows where it turns."""
    steps = [
        ((x2 - x, y2 - y), (x + x2) / 2, -(y + y2) / 2) for (x, y), (x2, y2) in pairwise(cells)
    ]
    return group(
        *(_band(colour, way).at(x, 0, z) for way, x, z in steps),
        *(_arrowhead(colour, way).at(x, 0, z) for way, x, z in steps),
    )


@lru_cache(maxsize=64)
def _band(colour: Colour, way: Cell) -> Mesh:
    band = flat(faded(colour, 0.3), (-0.45, -0.05), (0.55, -0.05), (0.55, 0.05), (-0.45, 0.05))
    return band.turned(degrees(atan2(-way[1], way[0])))


@lru_cache(maxsize=64)
def _arrowhead(colour: Colour, way: Cell) -> Mesh:
    """Its rim is dark if it is light, and light if it is dark, so it shows on any ground."""

    def chevron(ink: Colour, rim: float) -> Mesh:
        tip, notch, out = 0.14 + 1.4 * rim, 0.02 - 1.4 * rim, 0.15 + rim
        return flat(
            ink, (notch, 0), (tip, 0), (tip - out, out), (notch - out + 0.7 * rim, out)
        ).paired()

    both = chevron(faded(_RIM if is_light(colour) else WHITE, 0.75), 0.028) + chevron(colour, 0)
    return both.turned(degrees(atan2(-way[1], way[0])))


@lru_cache(maxsize=32)
def _link(start: Cell, end: Cell, colour: Colour) -> Mesh:
    return stripe(faded(colour, 0.7), spot_of(start), spot_of(end), 0.08)


@lru_cache(maxsize=8)
def _line(rows: int, colour: Colour) -> Mesh:
    ends = (0, 0.5), (0, 0.5 - rows)
    if colour == HAZARD:
        return _striped(*ends, 4 * rows)
    return stripe(faded(WHITE, 0.9), *ends, 0.14) + stripe(colour, *ends, 0.06)
