"""The 3D window beside the first release's: frame rates, the first frame, and how alike they look.

Each side is a process that stays open, and the two draw the same frames in turns, so that a busy
machine slows both alike.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

from PIL import Image, ImageChops

from frontends.pytest_plugin.contracts.players.screen import missing_tools, virtual_display
from td_rules import Game, Level
from tests.benchmarks.figures import compare
from tests.benchmarks.release import RELEASE, ROOT, RUNS, unpacked_release

ROUNDS, FRAMES, STARTS = 9, 36, 5
FRAME_SECONDS = 1 / 60  # The game moves on by this much in each frame, however long that took.
_LEAD_TICKS = 6  # A round lasts 12 ticks, and the busiest is in its middle.
_VISIBLE = 24  # A pixel differs visibly if a channel is off by more than this, of 255.
# It takes over the front end's frames, in either version.
_PROGRAM = """
import json, os, sys, time
from pathlib import Path
from frontends.cli.main import main
from frontends.ursina_3d import launch

assert Path(launch.__file__).is_relative_to(Path.cwd())
open_app = launch.open_app

def serve(controller, uncapped):
    app = open_app(controller, uncapped=uncapped)
    app.window.poll()  # This puts the first frame on the screen.
    print(json.dumps([time.time(), time.process_time()]), flush=True)
    if hasattr(controller, "handle"):
        handle = controller.handle
    else:
        from frontends.common.intents import act
        handle = lambda action: act(controller, action)
    for line in sys.stdin:
        tick, frames, seconds, picture = json.loads(line)
        handle(f"seek:{tick}")
        if controller.halted:
            handle("pause")
        for _ in range(3):
            app.frame(0)
        began, cpu = time.perf_counter(), time.process_time()
        for _ in range(frames):
            app.frame(seconds)
        app.window.poll()
        spent = time.perf_counter() - began, time.process_time() - cpu
        assert controller.phase == "wave" and controller.view.tick > tick
        if picture:
            app.window.picture().save(picture, compress_level=1)
        print(json.dumps(spent), flush=True)
    os._exit(0)

launch.open_app = serve
sys.exit(main(sys.argv[1:]))
"""


def busiest_tick(level, recording):
    """Returns the first tick of the run with the most enemies and shots, and how many there are."""
    header, *lines = map(json.loads, recording.read_bytes().splitlines())
    game, counts = Game(Level.parse(level.read_bytes()), header["seed"]), []
    for line in [*(line for line in lines if "do" in line), {}]:
        after = line.pop("after", None)
        while game.phase == "wave" and game.wave_ticks != after:
            game.tick()
            view = game.view()
            counts.append((view.tick, len(view.enemies) + len(view.shots)))
        if line:
            game.apply(line)
    return max(counts, key=lambda count: count[1])


@contextmanager
def window(checkout, *arguments):
    """Yields the process, and the seconds and CPU seconds from its launch to its first frame."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "DISPLAY": virtual_display(), "POLYHOLD_HOME": home}
        command, launched = [sys.executable, "-c", _PROGRAM, *arguments, "--ui", "3d"], time.time()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=checkout, env=environment, **pipes) as process:
            drawn, cpu = json.loads(process.stdout.readline())
            yield process, (drawn - launched, cpu)


def draw_round(process, tick, picture=None):
    """Returns the frames a second, and the milliseconds of CPU that a frame took."""
    # A window that is covered is quicker to show, so each is raised for its turn.
    find = "search", "--all", "--pid", str(process.pid), "--name", "Polyhold", "windowraise"
    subprocess.run(["xdotool", *find], env={**os.environ, "DISPLAY": virtual_display()}, check=True)
    order = tick - _LEAD_TICKS, FRAMES, FRAME_SECONDS, picture and str(picture)
    print(json.dumps(order), file=process.stdin, flush=True)
    seconds, cpu = json.loads(process.stdout.readline())
    return FRAMES / seconds, 1000 * cpu / FRAMES


def share_that_differs(one, other):
    with Image.open(one) as a, Image.open(other) as b:
        red, green, blue = ImageChops.difference(a, b).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[_VISIBLE + 1 :]) / sum(counts)


def compare_world(release, world, name):
    recording = release / "replays" / world / f"{name}.jsonl"
    tick, crowd = busiest_tick(release / "td_rules" / "worlds" / world / "level.toml", recording)
    watch = "replay", "watch", recording, "--frames", "1"
    pictures = release / "today.png", release / "release.png"
    with window(ROOT, *watch) as (today, _), window(release, *watch) as (released, _):
        for side, picture in zip((today, released), pictures, strict=True):
            draw_round(side, tick, picture)  # This round also warms the caches.
        rounds = [(draw_round(today, tick), draw_round(released, tick)) for _ in range(ROUNDS)]
    print(f"{world}: tick {tick} of the winning run, with {crowd} enemies and shots")
    measures = ("frame rate", "frames a second", "target 0.9"), ("CPU", "ms a frame", "all threads")
    for n, (what, unit, note) in enumerate(measures):
        sides = (iter([one[n] for one in side]).__next__ for side in zip(*rounds, strict=True))
        compare(f"  {what}, today / {RELEASE}", unit, *sides, note, ROUNDS)
    print(f"{'  pixels that differ visibly':58}{100 * share_that_differs(*pictures):7.2f} %")


def first_frame(checkout):
    with window(checkout, "play") as (_, spent):
        return spent


def main():
    if missing := missing_tools():
        print(f"window: not measured, since {' and '.join(missing)} is not installed")
        return
    with unpacked_release("frontends") as release:
        if not release:
            return
        # An installed game has its bytecode, even where Python is told to write none.
        sources = release, ROOT / "td_rules", ROOT / "frontends"
        subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
        for world, (name, _) in RUNS.items():
            compare_world(release, world, name)
        starts = [(first_frame(ROOT), first_frame(release)) for _ in range(STARTS)]
    for label, side in zip(("today", RELEASE), zip(*starts, strict=True), strict=True):
        seconds, cpu = zip(*side, strict=True)
        spread = f"({min(seconds):.2f} to {max(seconds):.2f})"
        what = f"from launch to the first frame, {label}"
        print(f"{what:58}{median(seconds):7.2f} s   {spread}; {median(cpu):.2f} s of CPU; target 2")
