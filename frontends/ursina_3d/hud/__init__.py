"""Everything in the window that is flat. What it says comes from `frontends.common`."""

from frontends.common.controller import Controller
from frontends.common.presenters import screens
from frontends.common.presenters.advice import advice
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.hud import bottom_bar, end_screen, first_screen, panel_placement, top_bar
from frontends.ursina_3d.hud.caption import draw_caption
from frontends.ursina_3d.hud.confirm_buttons import reason_beside
from frontends.ursina_3d.hud.help import draw_help
from frontends.ursina_3d.hud.layout import Sheet, scale_for
from frontends.ursina_3d.hud.parts import Style
from frontends.ursina_3d.hud.scene_labels import draw_tags
from frontends.ursina_3d.hud.theme import EDGE
from frontends.ursina_3d.hud.timeline_bar import draw_reel
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Frame, Viewpoint


def playfield(c: Controller, size: tuple[int, int]) -> Frame:
    """The part of the window that the HUD leaves to the board."""
    if c.phase == "start":
        left, above, right, below = (
            first_screen.LEFT + first_screen.WIDTH + 44.0,
            150.0,
            50.0,
            240.0,
        )
    elif c.view.over:
        left, above, right, below = 44, 130, end_screen.WIDTH + 76, 250
    elif bottom_bar.is_deep(
        c
    ):  # It is short of height, and its far corners leave room at the sides.
        left, above, right, below = 104, top_bar.SECOND_ROW + 52, 104, bottom_bar.height(c) + 30
    else:
        left, above, right, below = 48, top_bar.SECOND_ROW + 84, 48, bottom_bar.height(c) + 44
    if bottom_bar.is_deep(c) and not c.playing:  # Room for what stands round it.
        left, right = left + 76, right + 50
    scale = scale_for(size)
    return left * scale, above * scale, size[0] - right * scale, size[1] - below * scale


def lay_out(c: Controller, art: Art, eye: Viewpoint, pointer: Pointer) -> Sheet:
    sheet, style = Sheet(eye.size), Style.of(c, art, eye.size)
    if c.phase == "start":
        first_screen.draw_first(sheet, style, c)
    else:
        draw_tags(sheet, style, c, eye)
        top_bar.draw_meters(sheet, style, c)
    if c.playing:
        right = top_bar.draw_toolbar(sheet, style, c)
        floor = bottom_bar.draw_dock(sheet, style, c, by_mouse=pointer.in_use)
        if c.projector:
            floor = draw_reel(sheet, style, c, c.projector.timeline)
        draw_caption(sheet, style, c, pointer, floor)
        left = bottom_bar.SIDE_WIDTH if bottom_bar.is_deep(c) else EDGE
        line = advice(c, by_mouse=pointer.in_use)
        top_bar.draw_advice(
            sheet, style, c, None if line.text == reason_beside(c) else line, left, right
        )
        panel_placement.draw_panels(sheet, style, c, eye, pointer)
    elif c.view.over:
        end_screen.draw_end(sheet, style, c)
        top_bar.draw_advice(
            sheet,
            style,
            c,
            advice(c) if c.prompt else c.notice,
            EDGE,
            sheet.width - end_screen.WIDTH - 48,
        )
        if c.projector:
            draw_reel(sheet, style, c, c.projector.timeline)
    if c.helping:
        draw_help(sheet, style, c)
    sheet.ring(sheet.button(pointer.action), focused=False)
    sheet.ring(sheet.button(screens.focus(c)), focused=True)
    return sheet
