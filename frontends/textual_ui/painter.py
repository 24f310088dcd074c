"""The painter makes one frame from the presenters' models."""

from textwrap import wrap

from frontends.common.presenters.palette import GOLD
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.art import ambient_art_for
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.alarms import draw_alarms
from frontends.textual_ui.board.confirm_buttons import draw_confirm_buttons
from frontends.textual_ui.board.jump_labels import draw_jump_labels
from frontends.textual_ui.board.renderer import BoardRenderer
from frontends.textual_ui.board.scene import in_play
from frontends.textual_ui.canvas import Box, Canvas, Span
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import MIN_HEIGHT, MIN_WIDTH, Layout, lay_out
from frontends.textual_ui.screens import hud, timeline_bar
from frontends.textual_ui.screens.banner import draw_banner
from frontends.textual_ui.screens.bottom_panel import draw_bottom_panel
from frontends.textual_ui.screens.debugger import WIDTH, debugger_pane
from frontends.textual_ui.screens.end_screen import end_card
from frontends.textual_ui.screens.first_screen import draw_first
from frontends.textual_ui.screens.help import help_card
from frontends.textual_ui.screens.options import options_card
from frontends.textual_ui.screens.parts import lay_over
from frontends.textual_ui.screens.side_panel import draw_forecast, draw_panel
from td_rules.grid import Cell


def too_small(width: int, height: int) -> bool:
    return width < MIN_WIDTH or height < MIN_HEIGHT


class Painter:
    def __init__(self, colour_mode: ColourMode) -> None:
        self._colour_mode = colour_mode
        self._renderer = BoardRenderer(colour_mode)
        self.layout: Layout | None = None  # Only the play screen has one.

    def paint(self, screen: Screen, width: int, height: int) -> Canvas:
        if too_small(width, height):
            self.layout = None
            return _too_small_notice(width, height, screen.keys.label("quit"))
        if screen.first:
            self.layout = None
            canvas = draw_first(
                width, height, screen, screen.first, self._renderer, self._colour_mode
            )
        else:
            canvas = self._play_with_tools(screen, width, height)
        if screen.help:
            lay_over(canvas, help_card(screen, screen.help, self._art(screen), height))
        elif screen.options:
            lay_over(canvas, options_card(screen, screen.options))
        elif screen.end and not screen.debugger:
            lay_over(canvas, end_card(screen, screen.end, height))
        if screen.timeline and not screen.help:
            timeline_bar.draw_timeline(canvas, Box(0, height - 1, width), screen.timeline)
        return canvas

    def cell_at(self, x: int, y: int) -> Cell | None:
        if self.layout is None or not (area := self.layout.board).holds(x, y):
            return None
        return self.layout.grid.cell_at(x - area.x, y - area.y)

    def _art(self, screen: Screen) -> Art:
        return ambient_art_for(screen.world, screen.scene.ambience, self._colour_mode)

    def _play_with_tools(self, screen: Screen, width: int, height: int) -> Canvas:
        """The play screen leaves room for a timeline under it and a debugger beside it."""
        if not (screen.debugger or screen.timeline):
            return self._play(screen, width, height)
        aside = WIDTH if screen.debugger and width >= MIN_WIDTH + WIDTH else 0
        canvas, rows = Canvas.blank(width, height), height - 1 if screen.timeline else height
        canvas.paste(self._play(screen, width - aside, rows), 0, 0)
        if screen.debugger and self.layout:
            # Where there is no room for both, it lies over the panel.
            box = Box(width - aside, 0, aside, rows) if aside else self.layout.panel
            canvas.buttons = [b for b in canvas.buttons if not box.holds(b[0].x, b[0].y)]
            canvas.paste(debugger_pane(screen.debugger, box.width, box.height), box.x, box.y)
        return canvas

    def _play(self, screen: Screen, width: int, height: int) -> Canvas:
        canvas, scene, panels = Canvas.blank(width, height), screen.scene, screen.panels
        art, before = self._art(screen), self.layout.grid if self.layout else None
        self.layout = layout = lay_out(
            (width, height),
            scene.view,
            screen.most_buttons,
            scene.cursor,
            self._colour_mode,
            before,
        )
        board = self._renderer.draw(art, layout.grid, scene.board, *in_play(screen, art))
        draw_alarms(board, layout.grid, scene, self._colour_mode)
        ghost, placing = scene.ghost, panels and panels.placing
        if ghost and placing and (placing.anchored or (art.confirms_all and ghost.kind)):
            draw_confirm_buttons(board, layout.grid, ghost, placing.confirm)
        draw_jump_labels(board, layout.grid, scene.labels)
        canvas.paste(board, *layout.board[:2])
        between = hud.draw_hud(canvas, layout.hud, screen.hud, building=scene.view.phase == "build")
        if not (screen.options or screen.end):  # These cards have the advice themselves.
            hud.draw_advice(canvas, layout.advice, screen.advice)
        if panels:
            focus = None if screen.help or screen.options else screen.focus
            canvas.paste(draw_panel(panels, art, layout, focus), *layout.panel[:2])
            if layout.bottom_panel.height:
                draw_bottom_panel(canvas, layout.bottom_panel, panels, art, focus)
            draw_forecast(canvas, layout.forecast, panels.forecast, art)
            hud.draw_log(canvas, layout.log, panels.log)
            if not screen.options:
                hud.draw_toolbar(canvas, layout.toolbar, screen, focus)
        elif screen.debugger:  # It holds back the end card.
            hud.draw_toolbar(canvas, layout.toolbar, screen, None)
        draw_banner(canvas, layout, between, screen, self._colour_mode)
        if screen.timeline:
            timeline_bar.draw_playback_buttons(canvas, layout.advice, screen, screen.timeline)
        return canvas


def _too_small_notice(width: int, height: int, quit: str) -> Canvas:
    canvas = Canvas.blank(width, height)
    text = (
        f"Too small: Polyhold needs at least {MIN_WIDTH} x {MIN_HEIGHT}. "
        f"This terminal is {width} x {height}. Play is paused; {quit} saves and quits."
    )
    lines = wrap(text, max(1, width))
    for y, line in enumerate(lines, max(0, (height - len(lines)) // 2)):
        canvas.write_centred(y, Span(line, GOLD))
    return canvas
