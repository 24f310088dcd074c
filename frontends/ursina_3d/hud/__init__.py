"""Everything in the window that is flat. What it says comes from `frontends.common`."""

from frontends.common import screens
from frontends.common.advice import advice
from frontends.common.controller import Controller
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.hud import beside, dock, end, first, top
from frontends.ursina_3d.hud.caption import draw_caption
from frontends.ursina_3d.hud.help import draw_help
from frontends.ursina_3d.hud.parts import Style
from frontends.ursina_3d.hud.reel import draw_reel
from frontends.ursina_3d.hud.sheet import Sheet, scale_for
from frontends.ursina_3d.hud.tags import draw_tags
from frontends.ursina_3d.hud.theme import EDGE
from frontends.ursina_3d.hud.verdict import reason_beside
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Frame, Viewpoint


def playfield(c: Controller, size: tuple[int, int]) -> Frame:
    """The part of the window that the HUD leaves to the board."""
    if c.phase == "start":
        left, above, right, below = first.LEFT + first.WIDTH + 44.0, 150.0, 50.0, 240.0
    elif c.view.over:
        left, above, right, below = 44, 130, end.WIDTH + 76, 250
    elif dock.is_deep(c):  # It is short of height, and its far corners leave room at the sides.
        left, above, right, below = 104, top.SECOND_ROW + 52, 104, dock.height(c) + 30
    else:
        left, above, right, below = 48, top.SECOND_ROW + 84, 48, dock.height(c) + 44
    if dock.is_deep(c) and not c.playing:  # Room for what stands round it.
        left, right = left + 76, right + 50
    scale = scale_for(size)
    return left * scale, above * scale, size[0] - right * scale, size[1] - below * scale


def lay_out(c: Controller, art: Art, eye: Viewpoint, pointer: Pointer) -> Sheet:
    sheet, style = Sheet(eye.size), Style.of(c, art, eye.size)
    if c.phase == "start":
        first.draw_first(sheet, style, c)
    else:
        draw_tags(sheet, style, c, eye)
        top.draw_meters(sheet, style, c)
    if c.playing:
        right = top.draw_toolbar(sheet, style, c)
        floor = dock.draw_dock(sheet, style, c, by_mouse=pointer.in_use)
        if c.projector:
            floor = draw_reel(sheet, style, c, c.projector.timeline)
        draw_caption(sheet, style, c, pointer, floor)
        left = dock.SIDE_WIDTH if dock.is_deep(c) else EDGE
        line = advice(c, by_mouse=pointer.in_use)
        top.draw_advice(
            sheet, style, c, None if line.text == reason_beside(c) else line, left, right
        )
        beside.draw_panels(sheet, style, c, eye, pointer)
    elif c.view.over:
        end.draw_end(sheet, style, c)
        top.draw_advice(
            sheet, style, c, advice(c) if c.prompt else c.notice, EDGE, sheet.width - end.WIDTH - 48
        )
        if c.projector:
            draw_reel(sheet, style, c, c.projector.timeline)
    if c.helping:
        draw_help(sheet, style, c)
    sheet.ring(sheet.button(pointer.action), focused=False)
    sheet.ring(sheet.button(screens.focus(c)), focused=True)
    return sheet
