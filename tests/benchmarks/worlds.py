"""Each world in the terminal: a frame, a quiet build phase, and verifying a run."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frontends.common.storage.files import load_replay
from td_rules.replay.checking.verify import verify
from tests.benchmarks.figures import report
from tests.corpus import CORPUS, ROOT, cut, store
from tests.terminal import in_terminal

SIZES = ((80, 24), (140, 42), (190, 52))
# A recorded run, and the wave and tick at which its board is at its busiest.
BUSIEST = {
    "island": ("island/defeat", 9, 760),
    "seaside": ("seaside/win", 10, 130),
    "farm": ("farm/victory", 25, 300),
}
WINS = {"island": "island/win", "seaside": "seaside/win", "farm": "farm/victory"}


def terminal_sample(game, size):
    """CPU, wall time and frames of the real app, writing to a real pseudo-terminal."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        store(game, home)
        os.environ.update(POLYHOLD_HOME=folder, COLORTERM="truecolor", TERM="xterm-256color")
        command = [sys.executable, "-m", "tests.benchmarks.metered_app", home / "sample.json"]
        with in_terminal(command, size) as terminal:
            while terminal.process.poll() is None:
                terminal.read()
        return json.loads((home / "sample.json").read_text())


def frame_ms(game, size):
    sample = terminal_sample(game, size)
    assert sample["frames"] / sample["seconds"] > 27, "the game fell short of 30 fps"
    return 1000 * sample["cpu"] / sample["frames"]


def idle_percent(game):
    sample = terminal_sample(game, SIZES[1])
    return 100 * sample["cpu"] / sample["seconds"]


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def bench_world(world, run, wave, tick):
    busy, quiet, path = cut(run, wave, tick), cut(run, wave), CORPUS / f"{WINS[world]}.jsonl"
    command = [ROOT / "run", "replay", "verify", path]
    for size in SIZES:
        what = f"{world}: CPU a frame at 30 fps, busiest wave, {size[0]} x {size[1]}"
        report(what, "ms", lambda size=size: frame_ms(busy, size))
    report(f"{world}: CPU in a quiet build phase", "%", lambda: idle_percent(quiet))
    report(f"{world}: verify a full run", "s", lambda: seconds(lambda: verify(load_replay(path))))
    report(
        f"{world}: the same through ./run, start-up included",
        "s",
        lambda: seconds(lambda: subprocess.run(command, check=True, capture_output=True)),
    )


def main():
    for world, busiest in BUSIEST.items():
        bench_world(world, *busiest)
