"""Decides which panel goes beside the cursor and the mouse, and where."""

from msgspec.structs import replace

from frontends.common.controller import Controller
from frontends.common.presenters import panels
from frontends.ursina_3d.hud import bottom_bar, top_bar
from frontends.ursina_3d.hud.card import Box, Card
from frontends.ursina_3d.hud.confirm_buttons import draw_verdict
from frontends.ursina_3d.hud.layout import Sheet
from frontends.ursina_3d.hud.panel import Ware, build_panel, piece_panel
from frontends.ursina_3d.hud.parts import Style, pill
from frontends.ursina_3d.hud.theme import EDGE, GAP
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Viewpoint
from td_rules.grid import Cell
from td_rules.view import Area, Route

_LANE = 20  # Tiles. A panel can keep off a reach that is no larger.


def draw_panels(
    sheet: Sheet, style: Style, c: Controller, eye: Viewpoint, pointer: Pointer
) -> None:
    inspected, selection = pointer.inspected(c), panels.selection(c)
    if inspected and (seen := panels.selection(inspected)).kind:
        tooltip = piece_panel(style, replace(seen, buttons=()))
        _put_beside(sheet, c, eye, tooltip, inspected.cursor.cell)
    if c.cursor.picked and (shop := panels.shop(c)):
        title = "Build here" if any(b.kind and not b.lock for b in shop) else panels.page(c).name
        _put_beside(sheet, c, eye, build_panel(style, title, wares_here(c)), c.cursor.cell)
    elif plan := panels.placement(c):
        draw_verdict(sheet, style, c, eye, plan, pointer)
    # With a tool in hand, a panel would be in the mouse's way to the next tile.
    elif pointer.has_panel(c) and selection.kind and not (c.cursor.tool and pointer.cell):
        _put_beside(sheet, c, eye, piece_panel(style, selection), c.cursor.cell)
    elif _is_singled_out(c, pointer) and selection.buttons:
        _put_beside(sheet, c, eye, pill(style, selection.buttons[0]), c.cursor.cell)


def wares_here(c: Controller) -> tuple[Ware, ...]:
    """The shop says what can be had somewhere, and this what can be had on the cursor's tile."""
    shop, shelf, cell = panels.shop(c), panels.shelf(c), c.cursor.cell
    here = {
        panels.kind_of(o): o.discreet or not o.refusal for o in c.offers(cell) if panels.is_ware(o)
    }
    wares = [
        (
            replace(b, allowed=here.get(b.kind, False)) if here and b.kind and not b.lock else b,
            shelf[b.action].preview.deltas if b.kind else (),
        )
        for b in shop
    ]
    return *wares, *((deed, ()) for deed in panels.deed_buttons(c, cell) if deed.allowed)


def _is_singled_out(c: Controller, pointer: Pointer) -> bool:
    """A tile with nothing built on it, which was clicked or is worth a stop."""
    cell = c.cursor.cell
    wanted = cell == pointer.clicked or cell in c.view.board.stops
    return wanted and cell != pointer.dismissed and not c.view.piece_at(cell)


def _put_beside(sheet: Sheet, c: Controller, eye: Viewpoint, card: Card, cell: Cell) -> None:
    """On the side where it covers least of the piece's reach, other pieces and the enemies' way."""

    def seen(x: float, y: float, height: float = 0.3) -> tuple[float, float]:
        return sheet.point(eye.pixel((x, height, -y)))

    piece = c.view.piece_at(cell)
    (x, y), (wide, deep) = (piece.cell, piece.size) if piece else (cell, (1, 1))
    (left, level), (right, _) = seen(x - 0.7, y), seen(x + wide - 0.3, y)
    above, below = seen(x, y - 0.2, 1.3 if piece else 0.6)[1], seen(x, y + deep - 0.3, 0)[1]
    furthest = sheet.width - EDGE - card.width
    across = min(max(EDGE, (left + right - card.width) / 2), furthest)
    highest, lowest = (
        top_bar.SECOND_ROW + 44,
        sheet.height - bottom_bar.height(c) - GAP - card.height,
    )
    down = max(highest, min(level - card.height / 2, lowest))
    sides = [
        (right, down),
        (left - card.width, down),
        (across, below),
        (across, above - card.height),
    ]
    way = [seen(*step) for o in c.view.overlays if isinstance(o, Route) for step in o.cells]
    reach = [o.cells for o in piece.overlays if isinstance(o, Area)] if piece else []
    precious = way + 3 * [seen(*other.cell) for other in c.view.pieces]
    precious += 20 * [seen(*tile, 0) for tiles in reach if len(tiles) <= _LANE for tile in tiles]

    def harm(side: tuple[float, float]) -> tuple[bool, int]:
        box = Box(*side, card.width, card.height)
        fits = EDGE <= box.x <= furthest and highest <= box.y <= max(highest, lowest)
        return not fits, sum(box.holds(*point) for point in precious)

    across, down = min(sides, key=harm)
    sheet.put(card, max(EDGE, min(across, furthest)), down)
