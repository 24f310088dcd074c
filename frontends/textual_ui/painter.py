"""Paints whichever screen the controller is on."""

from functools import lru_cache
from textwrap import wrap

from frontends.common.controller import Controller
from frontends.common.presenters import panels, screens
from frontends.common.presenters.advice import advice
from frontends.common.presenters.palette import GOLD
from frontends.textual_ui.art import art_for
from frontends.textual_ui.board.confirm_buttons import draw_ticks
from frontends.textual_ui.board.renderer import Stage
from frontends.textual_ui.board.scene import scene_of
from frontends.textual_ui.canvas import Box, Canvas, Span
from frontends.textual_ui.colour_modes import Medium
from frontends.textual_ui.layout import MIN_HEIGHT, MIN_WIDTH, Layout, lay_out
from frontends.textual_ui.screens import hud, timeline_bar
from frontends.textual_ui.screens.bottom_panel import draw_desk
from frontends.textual_ui.screens.debugger import WIDTH, debugger_pane
from frontends.textual_ui.screens.end_screen import end_card
from frontends.textual_ui.screens.first_screen import draw_first
from frontends.textual_ui.screens.help import help_card
from frontends.textual_ui.screens.parts import lay_over
from frontends.textual_ui.screens.side_panel import draw_forecast, draw_panel
from td_rules import Game, Level
from td_rules.grid import Cell


def too_small(width: int, height: int) -> bool:
    return width < MIN_WIDTH or height < MIN_HEIGHT


class Painter:
    def __init__(self, controller: Controller, medium: Medium) -> None:
        self._c = controller
        self._medium = medium
        self._stage = Stage(medium)
        self.layout: Layout | None = None  # Of the play screen, while that is showing.

    def paint(self, width: int, height: int) -> Canvas:
        c = self._c
        if too_small(width, height):
            self.layout = None
            return _plea(width, height, c.keys.label("quit"))
        if c.phase == "start":
            self.layout = None
            canvas = draw_first(width, height, c, self._stage, self._medium)
        else:
            canvas = self._bench(width, height)
        if c.helping:
            lay_over(canvas, help_card(c, art_for(c.game.level.world.name), height))
        elif c.view.over and not (c.debugger and c.debugger.showing):
            lay_over(canvas, end_card(c, height))
        if c.projector and not c.helping:
            timeline_bar.draw_reel(canvas, Box(0, height - 1, width), c.projector.reel, c.view.tick)
        return canvas

    def cell_at(self, x: int, y: int) -> Cell | None:
        if self.layout is None or not (stage := self.layout.stage).holds(x, y):
            return None
        return self.layout.grid.cell_at(x - stage.x, y - stage.y)

    def _bench(self, width: int, height: int) -> Canvas:
        """The play screen, with room left for a timeline under it and a debugger beside it."""
        c = self._c
        debugger = c.debugger if c.debugger and c.debugger.showing else None
        if not (debugger or c.watching):
            return self._play(width, height)
        aside = WIDTH if debugger and width >= MIN_WIDTH + WIDTH else 0
        canvas, rows = Canvas.blank(width, height), height - c.watching
        canvas.paste(self._play(width - aside, rows), 0, 0)
        if debugger and self.layout:
            # Where there is no room for both, it lies over the panel.
            box = Box(width - aside, 0, aside, rows) if aside else self.layout.panel
            canvas.buttons = [b for b in canvas.buttons if not box.holds(b[0].x, b[0].y)]
            canvas.paste(debugger_pane(c, debugger, box.width, box.height), box.x, box.y)
        return canvas

    def _play(self, width: int, height: int) -> Canvas:
        c, canvas = self._c, Canvas.blank(width, height)
        art, before = art_for(c.game.level.world.name), self.layout.grid if self.layout else None
        buttons = _buttons_in_panel(c.game.level)
        layout = lay_out((width, height), c.view, buttons, c.cursor.cell, self._medium, before)
        self.layout = layout
        board, still, motion = scene_of(c, art)
        stage = self._stage.draw(art, layout.grid, board, still, motion)
        if still.ghost and (c.cursor.anchor or (art.asks and still.ghost.kind)):
            draw_ticks(stage, layout.grid, still.ghost, panels.selection(c).buttons[0])
        canvas.paste(stage, *layout.stage[:2])
        hud.draw_hud(canvas, layout.hud, c)
        if c.playing:
            focus = screens.focus(c) if c.cursor.focus or c.prompt else None
            canvas.paste(draw_panel(c, art, layout, focus), *layout.panel[:2])
            if layout.desk.height:
                draw_desk(canvas, layout.desk, c, art, focus)
            draw_forecast(canvas, layout.forecast, panels.forecast(c), art)
            hud.draw_log(canvas, layout.log, list(c.log.lines))
            hud.draw_advice(canvas, layout.advice, advice(c))
            hud.draw_toolbar(canvas, layout.toolbar, c, focus)
        elif c.prompt or c.notice:
            hud.draw_advice(canvas, layout.advice, advice(c))
        if not c.playing and c.debugger and c.debugger.showing:  # It holds back the end card.
            hud.draw_toolbar(canvas, layout.toolbar, c, None)
        if c.watching:
            timeline_bar.draw_transport(canvas, layout.advice, c)
        return canvas


@lru_cache(maxsize=4)
def _buttons_in_panel(level: Level) -> int:
    """As the run starts, so that the board keeps its size while offers come and go."""
    offers = Game(level).offers()
    pages = panels.pages(offers)
    deeds = sum(not panels.is_ware(offer) for offer in offers)
    return max(len(page.offers) for page in pages) + (len(pages) > 1) + deeds


def _plea(width: int, height: int, quit: str) -> Canvas:
    canvas = Canvas.blank(width, height)
    text = (
        f"Too small: Polyhold needs at least {MIN_WIDTH} x {MIN_HEIGHT}. "
        f"This terminal is {width} x {height}. Play is paused; {quit} saves and quits."
    )
    lines = wrap(text, max(1, width))
    for y, line in enumerate(lines, max(0, (height - len(lines)) // 2)):
        canvas.write_centred(y, Span(line, GOLD))
    return canvas
