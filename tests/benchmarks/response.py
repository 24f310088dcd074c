"""How long a player waits: for the first screen, for a key to show, and for a seek."""

import compileall
import gc
import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from frontends.common.input.actions import SEEK
from frontends.common.presenters.screen import present
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.launch import YOUNG_OBJECTS
from frontends.textual_ui.painter import Painter
from tests.benchmarks.figures import compare, report
from tests.benchmarks.worlds import BUSIEST, SIZES, WINS
from tests.corpus import ROOT, cut, store
from tests.frontends.common.watcher import watcher
from tests.terminal import PATIENCE, in_terminal

POLYHOLD = Path(sys.executable).with_name("polyhold")
_ESCAPE = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")
_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("Nothing")

Empty().run()
"""


@contextmanager
def _new_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(POLYHOLD_HOME=folder, COLORTERM="truecolor", TERM="xterm-256color")
        yield Path(folder)


def _seconds_until(terminal, began, text):
    written = b""
    while text not in _ESCAPE.sub(b"", written):
        assert time.perf_counter() < began + PATIENCE, f"no {text} came"
        written = written[-2000:] + terminal.read()
    return time.perf_counter() - began


def _launch(command, text):
    began = time.perf_counter()
    with in_terminal(command) as terminal:
        return _seconds_until(terminal, began, text)


def key_ms(game, size):
    """The median of presses that choose a piece while the wave runs, to the panel's answer."""
    with _new_home() as home:
        store(game, home)
        with in_terminal([POLYHOLD, "play", "--resume"], size) as terminal:
            _seconds_until(terminal, time.perf_counter(), b"PAUSED")
            terminal.type("p" + "k" * 16 + "l" * 20)
            waits = []
            for press in range(9):
                # Uneven, so that presses fall all over a frame.
                rest = time.perf_counter() + 0.15 + press / 270
                while time.perf_counter() < rest:
                    terminal.read(0.001)
                began = time.perf_counter()
                terminal.type("1")
                waits.append(_seconds_until(terminal, began, b"Cancel"))
                terminal.type("\x1b")
    return 1000 * median(waits)


def slowest_seek_ms(run):
    """Of 200 all over the run, each with the frame that shows it."""
    gc.set_threshold(YOUNG_OBJECTS)
    c = watcher(run)
    painter, end, waits = Painter(ColourMode()), c.mode.player.timeline.ticks, []
    painter.paint(present(c), 80, 24)
    for number in range(200):
        began = time.process_time()
        c.handle(f"{SEEK}{number * 7919 % end}")
        painter.paint(present(c), 80, 24)
        waits.append(time.process_time() - began)
    return 1000 * max(waits)


def main():
    for package in ("td_rules", "frontends"):  # As they are when installed.
        compileall.compile_dir(ROOT / package, quiet=1)
    empty = partial(_launch, [sys.executable, "-c", _EMPTY_APP], b"Nothing")
    for words in ((), ("play",)):
        ours, what = partial(_launch, [POLYHOLD, *words], b"Quit"), " ".join(("polyhold", *words))
        with _new_home():
            compare(f"launch: `{what}` / an empty Textual app", "s", ours, empty, "target 1.3", 15)
    for world, busiest in BUSIEST.items():
        for size in SIZES[:2]:
            what = f"{world}: key to changed screen, busiest wave, {size[0]} x {size[1]}"
            report(what, "ms", partial(key_ms, cut(*busiest), size))
        report(f"{world}: the slowest seek", "ms", partial(slowest_seek_ms, WINS[world]), 3)
