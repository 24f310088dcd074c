"""Decides which panel goes beside the cursor and the mouse, and where."""

from msgspec.structs import replace

from frontends.common.presenters.panels import Panels
from frontends.common.presenters.scene import Scene
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud import bottom_bar, top_bar
from frontends.ursina_3d.hud.card import Box, Card
from frontends.ursina_3d.hud.confirm_buttons import draw_confirm_buttons
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.panel import build_panel, piece_panel
from frontends.ursina_3d.hud.parts import Style, pill
from frontends.ursina_3d.hud.theme import EDGE, GAP
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Viewpoint
from td_rules.grid import Cell
from td_rules.view import Area, Route

_LANE = 20  # A panel can keep off a reach of up to so many tiles.


def draw_panels(
    layout: Layout, style: Style, screen: Screen, panels: Panels, eye: Viewpoint, pointer: Pointer
) -> None:
    selection, shop, cell = panels.selection, panels.shop, screen.scene.cursor
    if (hover := pointer.hover(screen)) and hover.selection.kind:
        tooltip = piece_panel(style, replace(hover.selection, buttons=()))
        _put_beside(layout, screen, eye, tooltip, hover.cell)
    if shop.picked is not None and shop.buttons:
        title = "Build here" if any(b.kind and not b.lock for b in shop.buttons) else shop.page
        _put_beside(layout, screen, eye, build_panel(style, title, shop.picked), cell)
    elif panels.placing:
        draw_confirm_buttons(layout, style, eye, panels.placing, pointer)
    # With a tool in hand, a panel would be in the mouse's way to the next tile.
    elif pointer.has_panel(screen) and selection.kind and not (panels.holding and pointer.cell):
        _put_beside(layout, screen, eye, piece_panel(style, selection), cell)
    elif _is_singled_out(screen.scene, pointer) and selection.buttons:
        _put_beside(layout, screen, eye, pill(style, selection.buttons[0]), cell)


def _is_singled_out(scene: Scene, pointer: Pointer) -> bool:
    """Says whether nothing stands on the cursor's tile, and it was clicked or is worth a stop."""
    cell = scene.cursor
    wanted = cell == pointer.clicked or cell in scene.view.board.stops
    return wanted and cell != pointer.dismissed and not scene.view.piece_at(cell)


def _put_beside(layout: Layout, screen: Screen, eye: Viewpoint, card: Card, cell: Cell) -> None:
    """The card goes where it covers least of the piece's reach, other pieces and the route."""

    def seen(x: float, y: float, height: float = 0.3) -> tuple[float, float]:
        return layout.point(eye.pixel((x, height, -y)))

    view = screen.scene.view
    piece = view.piece_at(cell)
    (x, y), (wide, deep) = (piece.cell, piece.size) if piece else (cell, (1, 1))
    (left, level), (right, _) = seen(x - 0.7, y), seen(x + wide - 0.3, y)
    above, below = seen(x, y - 0.2, 1.3 if piece else 0.6)[1], seen(x, y + deep - 0.3, 0)[1]
    furthest = layout.width - EDGE - card.width
    across = min(max(EDGE, (left + right - card.width) / 2), furthest)
    highest, lowest = (
        top_bar.SECOND_ROW + 44,
        layout.height - bottom_bar.height(screen) - GAP - card.height,
    )
    down = max(highest, min(level - card.height / 2, lowest))
    sides = [
        (right, down),
        (left - card.width, down),
        (across, below),
        (across, above - card.height),
    ]
    way = [seen(*step) for o in view.overlays if isinstance(o, Route) for step in o.cells]
    reach = [o.cells for o in piece.overlays if isinstance(o, Area)] if piece else []
    to_avoid = way + 3 * [seen(*other.cell) for other in view.pieces]
    to_avoid += 20 * [seen(*tile, 0) for tiles in reach if len(tiles) <= _LANE for tile in tiles]

    def cost(side: tuple[float, float]) -> tuple[bool, int]:
        box = Box(*side, card.width, card.height)
        fits = EDGE <= box.x <= furthest and highest <= box.y <= max(highest, lowest)
        return not fits, sum(box.holds(*point) for point in to_avoid)

    across, down = min(sides, key=cost)
    layout.put(card, max(EDGE, min(across, furthest)), down)
