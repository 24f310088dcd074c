"""Runs a program in a pseudo-terminal, and reads its screen."""

import fcntl
import os
import select
import subprocess
import termios
import time
from contextlib import contextmanager, suppress

import pyte

PATIENCE = 30


class Terminal:
    def __init__(self, process, master, slave_name, size):
        self.process, self.master, self._slave_name = process, master, slave_name
        self.raw = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def clear(self):
        """Forgets the screen, as pyte has no alternate one that a program could leave."""
        self._screen.reset()

    def stall(self):
        """Holds all output, as a dead network link does."""
        slave = os.open(self._slave_name, os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(slave, termios.TCOOFF)
        os.close(slave)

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


def _take_control():
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


@contextmanager
def in_terminal(command, size=(80, 24), *, controlling=False):
    """A `controlling` terminal has job control, and sends SIGHUP when it closes."""
    master, slave = os.openpty()
    termios.tcsetwinsize(slave, size[::-1])
    name, prepare = os.ttyname(slave), _take_control if controlling else None
    process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, preexec_fn=prepare)
    os.close(slave)
    try:
        yield Terminal(process, master, name, size)
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):
            os.close(master)
