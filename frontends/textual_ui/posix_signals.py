"""On Linux and macOS, signals end or suspend the game, even while its output is stalled."""

import asyncio
import os
import signal
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from traceback import walk_stack
from types import FrameType
from typing import NoReturn

from frontends.textual_ui.app import PolyholdApp

_STDIN = 0
GRACE_SECONDS = 3.0  # The app has this long to end by itself, if it still has a terminal.
_RETRY_SECONDS = 0.1
_BUSY_SECONDS = 10.0  # The game's own code has this long to finish what it is changing.
_GAME_CODE = ("td_rules.", "frontends.common.")


class Signals:
    """A stalled write blocks the event loop, so these are plain handlers with a watchdog."""

    def __init__(self, app: PolyholdApp) -> None:
        self._app = app
        self._loop = asyncio.get_running_loop()
        self._modes = termios.tcgetattr(_STDIN)
        self._ending_since: float | None = None

    @contextmanager
    def handled(self) -> Iterator[None]:
        handlers = {
            **dict.fromkeys((signal.SIGTERM, signal.SIGINT, signal.SIGHUP), self._on_end),
            signal.SIGALRM: self._on_overdue,
            signal.SIGTSTP: self._on_stop,
        }
        before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            for number, handler in before.items():
                signal.signal(number, handler)

    def suspend(self) -> None:
        """Gives the terminal back, stops, and takes the terminal again after `fg`."""
        self._app.pause()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with self._app.suspend():
            # The shell waits for the whole job, which may begin with a launcher such as `uv run`.
            os.kill(0 if _foreground_job() == os.getpgrp() else os.getpid(), signal.SIGTSTP)
            while self._ending_since is None and _foreground_job() not in (None, os.getpgrp()):
                os.kill(0, signal.SIGTSTP)  # After `bg` there is still nowhere to draw.
                time.sleep(_RETRY_SECONDS)  # A job whose shell has died cannot be stopped.
            if self._ending_since is not None:
                self._exit(save=True)
        signal.signal(signal.SIGTSTP, handler)

    def _on_stop(self, number: int, frame: FrameType | None) -> None:
        self._loop.call_soon_threadsafe(self._app.call_later, self.suspend)

    def _on_end(self, number: int, frame: FrameType | None) -> None:
        if self._ending_since is None:
            self._ending_since = time.perf_counter()
        if os.isatty(_STDIN):
            self._loop.call_soon_threadsafe(self._app.exit)
            left = self._ending_since + GRACE_SECONDS - time.perf_counter()
            signal.setitimer(signal.ITIMER_REAL, max(left, _RETRY_SECONDS), _RETRY_SECONDS)
        else:  # There is no screen to restore, so nothing is worth waiting for.
            signal.setitimer(signal.ITIMER_REAL, _RETRY_SECONDS, _RETRY_SECONDS)
            self._on_overdue(number, frame)

    def _on_overdue(self, number: int, frame: FrameType | None) -> None:
        """A run that is in mid-change is never saved; its file is a second behind at most."""
        modules = (each.f_globals.get("__name__", "") for each, _ in walk_stack(frame))
        if not any(module.startswith(_GAME_CODE) for module in modules):
            self._exit(save=True)
        if self._ending_since and time.perf_counter() > self._ending_since + _BUSY_SECONDS:
            self._exit(save=False)

    def _exit(self, *, save: bool) -> NoReturn:
        """This writes nothing to the terminal, since a write could block for ever."""
        status = 3  # The command line gives this for an internal error.
        try:
            if save:
                self._app.controller.close()
                status = 0
            if _foreground_job() in (None, os.getpgrp()):
                with suppress(termios.error):
                    termios.tcsetattr(_STDIN, termios.TCSANOW, self._modes)
        finally:
            os._exit(status)


def _foreground_job() -> int | None:
    """Returns None if the terminal has gone, or is not the one that controls this process."""
    try:
        return os.tcgetpgrp(_STDIN)
    except OSError:
        return None
