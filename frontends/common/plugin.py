"""What a front end is written with. These names keep working for as long as the protocol is 1."""

from frontends.common.controller import Controller
from frontends.common.frontend import Display, Frontend
from frontends.common.line import Line
from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.messages.advice import present_advice
from frontends.common.presenters.screen import present, present_buttons, present_focus
from frontends.common.presenters.screens.end_screen import EndScreen
from frontends.common.presenters.screens.first_screen import FirstScreen, present_first_screen
from frontends.common.presenters.screens.help import KeyHelp, present_key_help
from td_rules.grid import Cell

__all__ = [
    "Controller",
    "Display",
    "Frontend",
    "advice",
    "buttons",
    "click",
    "effects",
    "end_screen",
    "first_screen",
    "focus",
    "key_help",
    "mouse_down",
    "mouse_move",
    "mouse_up",
    "press",
]


def press(c: Controller, key: str) -> None:
    """The key is a character, or a name such as `enter` or `shift+left`."""
    c.press(key)


def click(c: Controller, action: str) -> None:
    """Presses the button that has this `action`."""
    c.click(action)


def mouse_down(c: Controller, cell: Cell) -> None:
    """The button goes down on a tile: that selects it, builds there, or starts a drag."""
    if board := c.board:
        board.press_tile(cell)


def mouse_move(c: Controller, cell: Cell) -> None:
    if board := c.board:
        board.hover(cell)


def mouse_up(c: Controller) -> None:
    if board := c.board:
        board.release_mouse()


def effects(c: Controller) -> tuple[Effect, ...]:
    """The flashes, bursts and the like that are showing. `advance` ages them."""
    return c.mode.effects.live


def end_screen(c: Controller) -> EndScreen | None:
    """It is None until the run is over."""
    return present(c).end if c.view.over else None


def advice(c: Controller, *, by_mouse: bool = False) -> Line:
    """The answer to the last action, or else the most useful thing to say."""
    if c.view.over and not (c.mode.notice or c.mode.prompt):
        return Line("")
    return present_advice(c.mode, by_mouse=by_mouse)


def buttons(c: Controller) -> list[Button]:
    """The buttons of the screen that is showing, in the order in which Tab visits them."""
    return present_buttons(c)


def focus(c: Controller) -> str | None:
    """The action of the button that Enter would press."""
    return present_focus(c)


def first_screen(c: Controller) -> FirstScreen:
    """The first screen of the level that is chosen, whether or not a run on it has begun."""
    return present_first_screen(c.menu())


def key_help(c: Controller) -> list[KeyHelp]:
    return present_key_help(c.mode)
