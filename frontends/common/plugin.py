"""What a front end is written with. These names keep working for as long as the protocol is 1."""

from frontends.common.controller import Controller
from frontends.common.frontend import Display, Frontend
from frontends.common.line import Line
from frontends.common.presenters.advice import present_advice
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.first_screen import FirstScreen, present_first_screen
from frontends.common.presenters.help import KeyHelp, present_key_help
from frontends.common.presenters.screen import present_buttons, present_focus

__all__ = [
    "Controller",
    "Display",
    "Frontend",
    "advice",
    "buttons",
    "first_screen",
    "focus",
    "key_help",
    "press",
]


def press(c: Controller, key: str) -> None:
    """The key is a character, or a name such as `enter` or `shift+left`."""
    c.press(key)


def advice(c: Controller, *, by_mouse: bool = False) -> Line:
    """The answer to the last action, or else the most useful thing to say."""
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
