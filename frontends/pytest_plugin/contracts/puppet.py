"""Run as a module with FRONTEND WORLD FILE, this has a front end show a scripted run.

It is a process of its own, because a process can open only one window.
"""

import sys
from pathlib import Path

from frontends.common.controller import Controller
from frontends.common.frontend import Display, find_frontend
from frontends.common.modes.options import Setup
from frontends.common.plugin import press
from td_rules import Level, Refusal
from td_rules.bots.runner import find_bot

FRAMES = 12


def script(c):
    """Through every kind of screen, with a frame at each `yield`."""
    for key in ("?", "escape", "n", "1"):
        press(c, key)
        yield
    bot = find_bot(c.mode.game.level.world, "good", 1)
    while (command := bot(c.mode.game)) and not isinstance(c.command(command), Refusal):
        pass
    press(c, "space")
    for _ in range(3):
        c.mode.step(40)
        yield
    while c.mode.playing:
        c.command({"do": "start_wave"})
        c.mode.step(100_000)


class Puppet(Controller):
    """A frame is a step of the script, whatever time it took."""

    def __init__(self, world, record):
        super().__init__(Setup(Level.bundled(world), record=record))
        self.steps = script(self)

    def advance(self, seconds):
        next(self.steps, None)


if __name__ == "__main__":
    name, world, record = sys.argv[1:]
    puppet = Puppet(world, Path(record))
    print(find_frontend(name).run(puppet, Display(frames=FRAMES)))
    puppet.close()
