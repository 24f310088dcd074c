"""This starts the app in a real terminal, and leaves that terminal as it was found."""

import asyncio
import gc
import os
import signal
import sys
from typing import TYPE_CHECKING

from frontends.common.controller import Controller
from frontends.common.frontend import Display
from td_rules.errors import BadInput

if TYPE_CHECKING:
    from frontends.textual_ui.app import PolyholdApp

# Frames make many short-lived lists and no cycles, so collecting more often only costs time.
YOUNG_OBJECTS = 50_000


def check_terminal() -> None:
    # Textual reads stdin and draws on stderr; on a pipe it would spin and show nothing.
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr and sys.stderr.isatty()):
        raise BadInput(
            "the game needs a terminal, but its input or output is redirected. "
            "`polyhold sim` and `polyhold replay` work without one."
        )
    if os.environ.get("TERM") == "dumb":
        raise BadInput("the game needs a terminal that can move its cursor, but TERM is `dumb`.")


def run(controller: Controller, display: Display) -> float | None:
    # Textual reads this on import. At its 100 ms, a quick key after Esc is taken for Alt.
    os.environ.setdefault("ESCDELAY", "25")
    from frontends.textual_ui.app import PolyholdApp

    if display.unattended:
        from frontends.textual_ui.capture import capture

        return asyncio.run(capture(controller, display))
    unicode = sys.stderr.encoding.lower().startswith("utf")
    ascii = display.ascii or not unicode
    show(PolyholdApp(controller, ascii=ascii, colour_blind=display.colour_blind))
    return None


def show(app: "PolyholdApp") -> None:
    gc.set_threshold(YOUNG_OBJECTS)

    def hang_up() -> None:
        """With the terminal gone there is nothing to restore, and writing to it could block."""
        app.controller.close()
        os._exit(0)

    async def play() -> None:
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                loop.add_signal_handler(number, lambda: app.exit() if os.isatty(0) else hang_up())
        await app.run_async()

    asyncio.run(play())
    if app.return_code:
        raise RuntimeError("the terminal front end crashed")
