"""These overlays are written rather than painted, so they are the same on glyphs and pixels."""

from msgspec import Struct

from frontends.common.presenters.palette import NIGHT, WHITE, Colour
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.labels import draw_plate
from frontends.textual_ui.board.scene import StillLayer
from frontends.textual_ui.canvas import BOLD, CHIP, Canvas, Span
from frontends.textual_ui.layout import Grid
from td_rules.view import Area, Badge, Edge, Overlay, Role, Route

EDGE, MOVED_EDGE = 0x0B4FD6, 0xD4143C


class AreaLook(Struct, frozen=True):
    tint: Colour
    percent: int
    texture: str = ""  # Stands in for the tint, where shades cannot be relied on.
    flag: str = ""  # Stands in a corner of each tile.


AREAS: dict[Role, AreaLook] = {
    "range": AreaLook(0xFF9A1F, 50, texture=":"),
    "sight": AreaLook(0xFFFFFF, 60, texture="'"),
    "aim": AreaLook(0xFF9A1F, 50, flag="+"),
    "mark": AreaLook(0x0B8F55, 0, flag="×"),
    "danger": AreaLook(0xD4143C, 0, flag="!"),
    "hint": AreaLook(0x2F5BFF, 55, flag="?"),
}


def is_painted(overlay: Overlay) -> bool:
    if isinstance(overlay, Area):
        return overlay.role in AREAS and AREAS[overlay.role].percent > 0
    return not isinstance(overlay, Badge)


def draw_signs(canvas: Canvas, grid: Grid, art: Art, still: StillLayer) -> None:
    plates = {piece.corners[0] for piece in still.pieces if art.piece(piece.kind).joints}
    for overlay in still.overlays:
        if isinstance(overlay, Route) and overlay.role == "breach":
            overlay = Area("danger", tuple(cell for cell in overlay.cells if cell in plates))
        if isinstance(overlay, Area) and overlay.role == "incoming":
            for box in map(grid.box, overlay.cells):
                draw_plate(canvas, box, ("!!!",), WHITE, MOVED_EDGE, BOLD | CHIP)
        elif isinstance(overlay, Area) and (look := AREAS.get(overlay.role)) and look.flag:
            for box in map(grid.box, overlay.cells):
                canvas.put(box.right - 1, box.bottom - 1, look.flag, WHITE, look.tint, BOLD | CHIP)
        elif isinstance(overlay, Badge):
            _draw_badge(canvas, grid, art, overlay)
    for edge, colour in edges(still)[-1:]:
        label = Span(f"▼ {edge.role} line ", WHITE, colour, BOLD | CHIP)
        box = grid.box((edge.column, 0))
        canvas.write(box.x, box.y - 1, label)


def edges(still: StillLayer) -> list[tuple[Edge, Colour]]:
    """Returns the line as it stands, and then where it would move."""
    found = dict.fromkeys(overlay for overlay in still.overlays if isinstance(overlay, Edge))
    return [(edge, MOVED_EDGE if n else EDGE) for n, edge in enumerate(found)]


def _draw_badge(canvas: Canvas, grid: Grid, art: Art, badge: Badge) -> None:
    """A badge lies over two tiles. Without room for all counts, the kinds matter more."""
    box = grid.box(badge.cell)
    per_row, room = 2 * box.width // 3, 2 * box.width // 3 * box.height
    for n, (kind, count) in enumerate(badge.counts):
        look = art.enemy(kind)
        sign = Span(look.sign, WHITE, look.colour, BOLD | CHIP)
        if len(badge.counts) > room:
            canvas.write(box.x + n, box.y, sign)
            continue
        top = box.y + (box.height - 1 - (len(badge.counts) - 1) // per_row) // 2
        number = Span(str(min(count, 99)), NIGHT, WHITE, BOLD)
        canvas.write(box.x + n % per_row * 3, top + n // per_row, sign, number)
