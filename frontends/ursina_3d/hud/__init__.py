"""The HUD is all in the window that is flat. What it says comes from `frontends.common`."""

from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.hud import bottom_bar, end_screen, first_screen, panel_placement, top_bar
from frontends.ursina_3d.hud.caption import draw_caption
from frontends.ursina_3d.hud.confirm_buttons import reason_beside
from frontends.ursina_3d.hud.help import draw_help
from frontends.ursina_3d.hud.layout import Layout, scale_for
from frontends.ursina_3d.hud.parts import Style
from frontends.ursina_3d.hud.scene_labels import draw_labels
from frontends.ursina_3d.hud.theme import EDGE
from frontends.ursina_3d.hud.timeline_bar import draw_timeline
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Frame, Viewpoint


def playfield(screen: Screen, size: tuple[int, int]) -> Frame:
    """Returns the part of the window that the HUD leaves to the board."""
    deep, top = bottom_bar.is_deep(screen.scene.view), top_bar.SECOND_ROW
    if screen.first:
        left, above, right, below = first_screen.LEFT + first_screen.WIDTH + 44, 150.0, 50, 240.0
    elif screen.end:
        left, above, right, below = 44, 130, end_screen.WIDTH + 76, 250
    elif deep:  # It is short of height, and its far corners leave room at the sides.
        left, above, right, below = 104, top + 52, 104, bottom_bar.height(screen) + 30
    else:
        left, above, right, below = 48, top + 84, 48, bottom_bar.height(screen) + 44
    if deep and not screen.panels:  # What stands round the board needs room too.
        left, right = left + 76, right + 50
    scale = scale_for(size)
    return left * scale, above * scale, size[0] - right * scale, size[1] - below * scale


def lay_out(screen: Screen, art: Art, eye: Viewpoint, pointer: Pointer) -> Layout:
    layout, style = Layout(eye.size), Style(scale_for(eye.size), art, screen.hud.purse[0].name)
    if screen.first:
        first_screen.draw_first(layout, style, screen, screen.first)
    else:
        draw_labels(layout, style, screen, eye)
        top_bar.draw_meters(layout, style, screen.hud)
    if panels := screen.panels:
        right = top_bar.draw_toolbar(layout, style, screen, panels)
        floor = bottom_bar.draw_bottom_bar(layout, style, screen, panels, by_mouse=pointer.in_use)
        if screen.timeline:
            floor = draw_timeline(layout, style, screen.timeline)
        draw_caption(layout, style, screen, panels, pointer, floor)
        left = bottom_bar.SIDE_WIDTH if bottom_bar.is_deep(screen.scene.view) else EDGE
        advice = None if screen.advice.text == reason_beside(panels.placing) else screen.advice
        top_bar.draw_advice(layout, style, screen.hud, advice, left, right)
        panel_placement.draw_panels(layout, style, screen, panels, eye, pointer)
    elif screen.end:
        end_screen.draw_end(layout, style, screen, screen.end)
        right = layout.width - end_screen.WIDTH - 48
        top_bar.draw_advice(layout, style, screen.hud, screen.advice, EDGE, right)
        if screen.timeline:
            draw_timeline(layout, style, screen.timeline)
    if screen.help:
        draw_help(layout, style, screen, screen.help)
    layout.ring(layout.button(pointer.action), focused=False)
    layout.ring(layout.button(screen.focus), focused=True)
    return layout
