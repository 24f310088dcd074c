"""The Textual app hands keys, clicks and time to the controller, and shows the result."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace
from rich.console import COLOR_SYSTEMS, RenderableType
from rich.control import Control
from textual import events
from textual.app import App, ComposeResult
from textual.filter import LineFilter
from textual.timer import Timer

from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.common.input.layouts import latin_shortcut
from frontends.common.presenters.messages.progress import loading_progress
from frontends.common.presenters.screen import Screen, present
from frontends.textual_ui.art import art_for
from frontends.textual_ui.canvas_widget import CanvasWidget
from frontends.textual_ui.colour_modes import ColourMode, Depth, StyleCache
from frontends.textual_ui.painter import Painter, too_small
from frontends.textual_ui.widgets.theme import AsciiFilter

if TYPE_CHECKING:
    from frontends.textual_ui.widgets.help_page import HelpPageScreen

FRAME_SECONDS = 1 / 30
_RIPPLE_SECONDS = 1.0
_DEPTHS: dict[str, Depth] = {"256": "256", "standard": "sixteen", "windows": "sixteen"}
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3


class PolyholdApp(App[None], inherit_bindings=False):
    TITLE = "Polyhold"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        controller: Controller,
        *,
        ascii: bool = False,
        colour_blind: bool = False,
        clock: Callable[[], float] | None = time.perf_counter,
    ) -> None:
        """With no `clock`, time passes only through `advance`."""
        super().__init__()
        self.controller = controller
        self.defense = Defense(controller, self.repaint)
        if colour_blind:
            controller.preferences.change(colour_blind=True)
        self._colour_mode = ColourMode(
            self._depth(), ascii, controller.preferences.now.colour_blind
        )
        self.painter = Painter(self._colour_mode)
        self.canvas_widget = CanvasWidget(self._new_styles())
        self.suspend_job: Callable[[], None] | None = None  # Ctrl+Z calls this, where it can work.
        controller.show_progress = loading_progress(self._show_while_busy)
        self._clock = clock
        self._help_page: HelpPageScreen | None = None
        self._last_frame = 0.0
        self._frames: Timer | None = None
        self._interval: float | None = None
        self._terminal_size: tuple[int, int] | None = None

    def _depth(self) -> Depth:
        if self.no_color:
            return "none"
        return _DEPTHS.get(self.console.color_system or "", "full")

    def _new_styles(self) -> StyleCache:
        return StyleCache(
            self._colour_mode, COLOR_SYSTEMS[self.console.color_system or "truecolor"]
        )

    def _follow_palette(self) -> None:
        if (
            wanted := self.controller.preferences.now.colour_blind
        ) != self._colour_mode.colour_blind:
            self._colour_mode = replace(self._colour_mode, colour_blind=wanted)
            self.painter = Painter(self._colour_mode)
            self.canvas_widget.restyle(self._new_styles())

    def compose(self) -> ComposeResult:
        yield self.canvas_widget

    def on_resize(self, event: events.Resize) -> None:
        self._terminal_size = event.size.width, event.size.height
        self.canvas_widget.redraw_all()
        self.repaint()

    def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.canvas_widget.redraw_all())

    def on_unmount(self) -> None:
        self.controller.close()

    def panic(self, *renderables: RenderableType) -> None:
        """Textual would end with status 0 after a crash in its input thread."""
        self.exit(return_code=1)
        super().panic(*renderables)

    async def on_event(self, event: events.Event) -> None:
        # Taken before Textual's bindings and focus, which would keep Tab and Ctrl+C to themselves.
        if isinstance(event, events.Key):
            self._press(event.character if event.is_printable and event.character else event.key)
        elif self._help_page:
            await super().on_event(event)
        elif isinstance(event, events.MouseDown):
            self._click(event.screen_x, event.screen_y, event.button)
        elif isinstance(event, events.MouseUp):
            if board := self.controller.board:
                board.release_mouse()
            self.repaint()
        elif isinstance(event, events.MouseMove):
            self._hover(event.screen_x, event.screen_y)
        elif not isinstance(event, events.MouseEvent):
            await super().on_event(event)

    def advance(self, seconds: float) -> None:
        self.controller.advance(seconds)
        self.repaint()

    def pause(self) -> None:
        """A wave must not run on while the player cannot see it."""
        if self.controller.phase == "wave":
            self.controller.mode.pace.pause()

    def repaint(self) -> None:
        c = self.controller
        if text := c.take_text_to_copy():
            self.copy_to_clipboard(text)
        if c.quitting:
            self.exit()
        elif self._terminal_size:
            if too_small(*self._terminal_size):
                self.pause()
            self._follow_palette()
            screen = present(c)
            if not self._follow_help(None if too_small(*self._terminal_size) else screen):
                self.canvas_widget.show(self.painter.paint(screen, *self._terminal_size))
            self._keep_time(turning=len(screen.news) > 1)

    def _follow_help(self, screen: Screen | None) -> bool:
        """Opens, updates or closes the widgets of Help's pages, and says whether they show."""
        if not (screen and screen.help and (page := screen.help.page)):
            if self._help_page:
                self._help_page = None
                self.pop_screen()
                self.canvas_widget.redraw_all()
            return False
        if self._help_page:
            self._help_page.show(page, screen.help.tabs)
        else:  # The widgets are slow to import, so the game starts without them.
            from frontends.textual_ui.widgets.help_page import HelpPageScreen

            tabs, back = screen.help.tabs, screen.dialog_buttons[0]
            self._help_page = HelpPageScreen(
                page, tabs, back, self._colour_mode, self._click_action
            )
            self.push_screen(self._help_page)
        return True

    def _click_action(self, action: str) -> None:
        self.controller.click(action)
        self.repaint()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self._colour_mode.ascii else [])]

    def _show_while_busy(self, text: str) -> None:
        """No frame can be drawn until the work is done, so this goes straight to the last row."""
        if self._driver and self._terminal_size:
            width, height = self._terminal_size
            self._driver.write(f"{Control.move_to(0, height - 1)}{text.center(width - 1)}")
            self._driver.flush()
            self.canvas_widget.redraw_all()

    def _keep_time(self, *, turning: bool) -> None:
        """Frames run only as often as something moves, so a quiet screen costs next to nothing."""
        c = self.controller
        still = c.halted or c.mode.reduced_motion
        ripples = art_for(c.mode.game.level.world.name).ripples and not still
        slow = ripples or (turning and not c.halted)
        interval = FRAME_SECONDS if c.moving else _RIPPLE_SECONDS if slow else None
        if self._clock and interval != self._interval:
            if self._frames:
                self._frames.stop()
            self._interval, self._last_frame = interval, self._clock()
            self._frames = self.set_interval(interval, self._frame) if interval else None

    def _frame(self) -> None:
        if self._clock:
            before, self._last_frame = self._last_frame, self._clock()
            self.advance(self._last_frame - before)

    def _press(self, key: str) -> None:
        hidden = self._terminal_size is not None and too_small(*self._terminal_size)
        if self.suspend_job and latin_shortcut(key) == "ctrl+z":
            self.suspend_job()
        elif not hidden or "quit" in self.controller.keys.actions(key):
            self.controller.press(key)
            self.repaint()

    def _click(self, x: int, y: int, button: int) -> None:
        c = self.controller
        if button == _RIGHT_BUTTON and c.board:
            c.board.put_down()
        elif button != _LEFT_BUTTON:
            return
        elif action := self.canvas_widget.canvas.action_at(x, y):
            c.click(action)
        elif c.board and (cell := self.painter.cell_at(x, y)):
            c.board.press_tile(cell)
        self.repaint()

    def _hover(self, x: int, y: int) -> None:
        board, cell = self.controller.board, self.painter.cell_at(x, y)
        if board and cell and board.hover(cell):
            self.repaint()
