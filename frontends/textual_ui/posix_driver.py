"""Textual's driver for Linux and macOS is changed here to outlive bad input and a lost terminal."""

import os
import select
import signal
import threading
from codecs import getincrementaldecoder
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

_POLL_SECONDS = 0.1  # A lone Esc, and the request to stop, are noticed this soon.


class PosixDriver(LinuxDriver):
    def __init__(self, *args: Any, **options: Any) -> None:
        # Textual's handlers would stop only this process of a job, and start twice on SIGCONT.
        handlers = {number: signal.getsignal(number) for number in (signal.SIGTSTP, signal.SIGCONT)}
        super().__init__(*args, **options)
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def run_input_thread(self) -> None:
        """Textual's own loop spins at the end of input, and dies of a byte that is not UTF-8."""
        parser, decode = XTermParser(), getincrementaldecoder("utf-8")("ignore").decode
        while not self.exit_event.is_set():
            if (typed := self._read()) is None:
                # The system sends no SIGHUP if this is not the process's controlling terminal.
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGHUP)
                return
            messages: list[Message] = []
            for char in decode(typed):
                try:
                    messages += parser.feed(char)
                except (ValueError, OverflowError):  # An escape code held an impossible number.
                    parser = XTermParser()
            for message in (*messages, *parser.tick()):
                self.process_message(message)

    def _read(self) -> bytes | None:
        """Returns what was typed, which may be nothing, or None if the terminal has gone."""
        try:
            if not select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                return b""
            return os.read(self.fileno, 4096) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None
