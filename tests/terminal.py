"""Runs a program in a pseudo-terminal, and reads its screen."""

import os
import select
import subprocess
import termios
import time
from contextlib import contextmanager, suppress

import pyte

PATIENCE = 30


class Terminal:
    def __init__(self, process, master, size):
        self.process, self.master = process, master
        self.raw = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self.master, keys.encode())

    def read(self, seconds=0.05):
        """Takes what is waiting, without drawing it."""
        with suppress(OSError):
            if select.select([self.master], [], [], seconds)[0]:
                return os.read(self.master, 1 << 16)
        return b""

    def _draw(self):
        chunk = self.read()
        self.raw += chunk
        self._stream.feed(chunk)
        return chunk

    def expect(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text:
            assert time.monotonic() < deadline, f"no {text!r} in\n{self.text}"
            self._draw()

    def finish(self):
        deadline = time.monotonic() + PATIENCE
        while self._draw() or self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.process.wait()


@contextmanager
def in_terminal(command, size=(80, 24)):
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, size[::-1])
    process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave)
    os.close(slave)
    try:
        yield Terminal(process, master, size)
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):
            os.close(master)
