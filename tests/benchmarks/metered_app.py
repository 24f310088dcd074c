"""Resumes the stored run in the real app, and writes down what a few seconds of it cost."""

import json
import sys
import time
from pathlib import Path

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.run_store import Home
from frontends.textual_ui.app import PolyholdApp
from frontends.textual_ui.launch import show

WARM_UP, SECONDS = 1, 4


class MeteredApp(PolyholdApp):
    frames = 0

    def advance(self, seconds):
        self.frames += 1
        super().advance(seconds)

    def reading(self):
        return {"cpu": time.process_time(), "seconds": time.monotonic(), "frames": self.frames}

    def on_ready(self):
        self.defense.set_paused(False)
        self.set_timer(WARM_UP, self.begin)

    def begin(self):
        first = self.reading()
        self.set_timer(
            SECONDS, lambda: self.exit({k: v - first[k] for k, v in self.reading().items()})
        )


home = Home.find()
run = home.unfinished(None)
controller = Controller(Setup(run.replay.header.level, home=home))
controller.resume(run)
app = MeteredApp(controller)
show(app)
Path(sys.argv[1]).write_text(json.dumps(app.return_value))
