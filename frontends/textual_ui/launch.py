"""This starts the app in a real terminal, and leaves that terminal as it was found."""

import asyncio
import gc
import os
import re
import sys
from collections.abc import MutableMapping, Sequence
from typing import TYPE_CHECKING, TextIO

from frontends.common.controller import Controller
from frontends.common.frontend import Display
from td_rules.errors import BadInput

if TYPE_CHECKING:
    from frontends.textual_ui.app import PolyholdApp

# Frames make many short-lived lists and no cycles, so collecting more often only costs time.
YOUNG_OBJECTS = 50_000
# These have full colour, but COLORTERM, which says so, is lost through ssh and sudo.
_FULL_COLOUR = re.compile(
    r"(xterm-)?(alacritty|foot(-extra)?|ghostty|kitty|wezterm|contour|rio)|.*-(direct\d*|truecolor)"
)


def _screen() -> TextIO | None:
    """Textual draws on stderr, but on Windows on stdout."""
    return sys.stdout if sys.platform == "win32" else sys.stderr


def check_terminal() -> None:
    # On a pipe or a file, the game would run unseen.
    if not all(stream and stream.isatty() for stream in (sys.stdin, _screen())):
        raise BadInput(
            "the game needs a terminal, but its input, output or stderr is redirected. "
            "`polyhold sim` and `polyhold replay` work without one."
        )
    if os.environ.get("TERM") == "dumb":
        raise BadInput("the game needs a terminal that can move its cursor, but TERM is `dumb`.")


def adapt_environment(environment: MutableMapping[str, str]) -> None:
    """Textual and Rich read these variables, some of them on import."""
    # At Textual's 100 ms, a quick key after Esc is taken for Alt.
    environment.setdefault("ESCDELAY", "25")
    if environment.get("NO_COLOR") == "":  # By the convention, only a value turns colour off.
        del environment["NO_COLOR"]
    if not environment.get("COLORTERM") and _FULL_COLOUR.fullmatch(environment.get("TERM", "")):
        environment["COLORTERM"] = "truecolor"


def run(controller: Controller, display: Display) -> float | None:
    adapt_environment(os.environ)
    from frontends.textual_ui.app import PolyholdApp

    if display.unattended:
        from frontends.textual_ui.capture import capture

        return asyncio.run(capture(controller, display))
    show(PolyholdApp(controller, ascii=_is_ascii(display), colour_blind=display.colour_blind))
    return None


def pick_run(columns: Sequence[str], rows: Sequence[Sequence[str]], display: Display) -> int | None:
    adapt_environment(os.environ)
    from frontends.textual_ui.widgets.run_picker import RunPicker

    picker = RunPicker(columns, rows, ascii=_is_ascii(display))
    picked = asyncio.run(picker.run_async())
    if picker.return_code:
        raise RuntimeError("the list of runs crashed")
    return picked


def _is_ascii(display: Display) -> bool:
    return display.ascii or not getattr(_screen(), "encoding", "").lower().startswith("utf")


def show(app: "PolyholdApp") -> None:
    gc.set_threshold(YOUNG_OBJECTS)

    asyncio.run(_play(app))
    if app.return_code:
        raise RuntimeError("the terminal front end crashed")


async def _play(app: "PolyholdApp") -> None:
    if sys.platform == "win32":
        await app.run_async()
        return
    from frontends.textual_ui.posix_driver import PosixDriver
    from frontends.textual_ui.posix_signals import Signals

    signals = Signals(app)
    app.driver_class, app.suspend_job = PosixDriver, signals.suspend
    with signals.handled():
        await app.run_async()
