"""The HUD is all in the window that is flat. What it says comes from `frontends.common`."""

from frontends.common.presenters.panels import Panels
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art.looks import Art
from frontends.ursina_3d.hud.advice_arrow import draw_arrow
from frontends.ursina_3d.hud.bars import bottom_bar, top_bar
from frontends.ursina_3d.hud.bars.caption import draw_caption
from frontends.ursina_3d.hud.bars.fading_log import LOG_WIDTH, FadingLog
from frontends.ursina_3d.hud.bars.review_chip import draw_review_chip
from frontends.ursina_3d.hud.bars.timeline_bar import draw_timeline
from frontends.ursina_3d.hud.bars.toolbar import draw_toolbar
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP
from frontends.ursina_3d.hud.layout import Layout, scale_for
from frontends.ursina_3d.hud.moments import draw_moments
from frontends.ursina_3d.hud.on_board.confirm_buttons import reason_beside
from frontends.ursina_3d.hud.on_board.panel_choice import draw_panels
from frontends.ursina_3d.hud.on_board.panel_placement import PanelPlaces
from frontends.ursina_3d.hud.on_board.scene_labels import draw_labels
from frontends.ursina_3d.hud.screens import campaign_row, dialog, end_screen, first_screen
from frontends.ursina_3d.hud.screens.entry_card import draw_tooltip
from frontends.ursina_3d.hud.screens.help import draw_help
from frontends.ursina_3d.hud.screens.help_page import HelpRows
from frontends.ursina_3d.hud.screens.options import draw_options
from frontends.ursina_3d.hud.screens.results_card import draw_results
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Frame, Viewpoint


def playfield(screen: Screen, size: tuple[int, int]) -> Frame:
    """Returns the part of the window that the HUD leaves to the board."""
    deep, top = bottom_bar.is_deep(screen.scene.view), top_bar.SECOND_ROW
    if screen.first:
        left, above, right, below = (
            first_screen.LEFT + first_screen.WIDTH + 56,
            campaign_row.BOTTOM + 64.0,
            50,
            120.0,
        )
    elif screen.end:
        left, above, right, below = 44, 130, end_screen.WIDTH + 76, 250
    elif deep:  # It is short of height, and its far corners leave room at the sides.
        left, above, right, below = 104, top + 40, 104, bottom_bar.height(screen) + 22
    else:
        left, above, right, below = 48, top + 84, 48, bottom_bar.height(screen) + 44
    if deep and not screen.panels:  # What stands round the board needs room too.
        left, above, right = left + 76, above + 30 * bool(screen.first), right + 50
    scale = scale_for(size)
    return left * scale, above * scale, size[0] - right * scale, size[1] - below * scale


class Hud:
    """Lays the cards out afresh in each frame. It remembers only ages, places and scrolling."""

    def __init__(self) -> None:
        self._log, self._places, self._rows = FadingLog(), PanelPlaces(), HelpRows()

    def lay_out(
        self, screen: Screen, art: Art, eye: Viewpoint, pointer: Pointer, seconds: float
    ) -> Layout:
        layout = Layout(eye.size)
        style = Style(layout.scale, art, screen.hud.purse[0].name, screen.colour_blind)
        self._log.follow(screen.panels.log if screen.panels else (), seconds)
        if screen.first:
            first_screen.draw_first(layout, style, screen, screen.first)
        elif screen.panels:
            self._draw_run(layout, style, screen, screen.panels, eye, pointer)
        else:
            _draw_ending(layout, style, screen, eye)
        if screen.options:
            draw_options(layout, style, screen.options)
        elif screen.asking:
            dialog.draw_question(layout, style, screen, eye)
        if screen.help:
            draw_help(layout, style, screen, screen.help, self._rows)
        layout.ring(pointed := layout.button(pointer.action), focused=False)
        layout.ring(layout.button(screen.focus), focused=True)
        if pointed and screen.about:
            draw_tooltip(layout, style, screen.about, screen.scene.view, pointed.box)
        return layout

    def _draw_run(
        self,
        layout: Layout,
        style: Style,
        screen: Screen,
        panels: Panels,
        eye: Viewpoint,
        pointer: Pointer,
    ) -> None:
        tray = draw_toolbar(layout, style, screen, panels)
        corner = bottom_bar.draw_bottom_bar(layout, style, screen, panels, by_mouse=pointer.in_use)
        if screen.timeline:
            corner = EDGE, draw_timeline(layout, style, screen.timeline)
        elif screen.hud.reviewing:
            corner = EDGE, draw_review_chip(layout, style, screen)
        top_bar.draw_meters(layout, style, screen.hud)
        layout.dock()
        draw_labels(layout, style, screen, eye, pointer.enemy)
        draw_moments(layout, style, screen, eye)
        self._log.draw(layout, style, tray.bottom, calm=screen.scene.timing.calm)
        locked = dialog.being_unlocked(panels)
        said_elsewhere = (
            screen.asking or locked or screen.advice.text == reason_beside(panels.placing)
        )
        advice = None if said_elsewhere else screen.advice
        left = bottom_bar.SIDE_WIDTH if bottom_bar.is_deep(screen.scene.view) else EDGE
        right = layout.width - EDGE - LOG_WIDTH - GAP
        top_bar.draw_advice(layout, style, screen.hud, advice, left, right, tray.bottom)
        if screen.asking:
            return
        if locked:
            dialog.draw_unlock(layout, style, panels, locked)
        else:
            arrow = screen.advice.points_at not in ("", pointer.action)
            target = layout.button(screen.advice.points_at) if arrow else None
            in_shop = target and target.box.y >= corner[1] and target.box.x < layout.width / 2
            under_arrow = in_shop and not panels.described
            if not (screen.about or under_arrow):
                draw_caption(layout, style, screen, panels, pointer, corner)
            draw_panels(layout, style, screen, panels, eye, pointer, self._places)
            if arrow:
                draw_arrow(layout, screen, eye)


def _draw_ending(layout: Layout, style: Style, screen: Screen, eye: Viewpoint) -> None:
    if screen.end:
        end_screen.draw_end(layout, style, screen, screen.end)
        floor = layout.height - EDGE
        if screen.timeline:
            floor = draw_timeline(layout, style, screen.timeline)
        draw_results(layout, style, screen.end, floor)
        layout.dock()
        right, advice = (
            layout.width - end_screen.WIDTH - 48,
            None if screen.asking else screen.advice,
        )
        top_bar.draw_advice(layout, style, screen.hud, advice, EDGE, right, top_bar.SECOND_ROW)
    draw_labels(layout, style, screen, eye, None)
    draw_moments(layout, style, screen, eye)
    top_bar.draw_meters(layout, style, screen.hud)
