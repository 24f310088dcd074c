"""Decides which panel goes beside the cursor, and which beside the mouse."""

from msgspec.structs import replace

from frontends.common.presenters.panels import Panels
from frontends.common.presenters.scene import Scene
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.drawing.parts import Style, pill
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.hud.on_board.confirm_buttons import draw_confirm_buttons
from frontends.ursina_3d.hud.on_board.panel import build_panel, piece_panel
from frontends.ursina_3d.hud.on_board.panel_placement import PanelPlaces
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Viewpoint

_USUAL_REACH = 2.7  # A shop's panel keeps so many tiles off, for the range of what may be built.


def draw_panels(
    layout: Layout,
    style: Style,
    screen: Screen,
    panels: Panels,
    eye: Viewpoint,
    pointer: Pointer,
    places: PanelPlaces,
) -> None:
    selection, shop, cell = panels.selection, panels.shop, screen.scene.cursor
    places.next_frame()
    if shop.picked is not None and shop.buttons:
        title = "Build here" if any(b.kind and not b.lock for b in shop.buttons) else shop.page
        card = build_panel(style, title, shop.picked)
        places.put(layout, screen, eye, card, cell, _USUAL_REACH)
    elif panels.placing:
        draw_confirm_buttons(layout, style, eye, panels.placing, selection.stats, pointer)
    # With a tool in hand, a panel would be in the mouse's way to the next tile.
    elif pointer.has_panel(screen) and selection.kind and not (panels.holding and pointer.cell):
        places.put(layout, screen, eye, piece_panel(style, selection), cell)
    elif _is_singled_out(screen.scene, pointer) and selection.buttons:
        places.put(layout, screen, eye, pill(style, selection.buttons[0]), cell)
    if (hover := pointer.hover(screen)) and hover.selection.kind:
        tooltip = piece_panel(style, replace(hover.selection, buttons=()))
        places.put(layout, screen, eye, tooltip, hover.cell)


def _is_singled_out(scene: Scene, pointer: Pointer) -> bool:
    """Says whether nothing stands on the cursor's tile, and it was clicked or is worth a stop."""
    cell = scene.cursor
    wanted = cell == pointer.clicked or cell in scene.view.board.stops
    return wanted and cell != pointer.dismissed and not scene.view.piece_at(cell)
