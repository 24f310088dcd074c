"""The 3D window beside the first release's: frame rates, and the time to the first frame.

Each side is a process that stays open, and the two draw the same frames in turns, so that a busy
machine slows both alike.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import tomllib
from contextlib import contextmanager
from statistics import median

from frontends.pytest_plugin.contracts.players.screen import missing_tools, virtual_display
from td_rules import Game, Level
from tests.benchmarks import many_pieces
from tests.benchmarks.figures import compare
from tests.benchmarks.release import RELEASE, ROOT, RUNS, unpacked_release
from tests.levels import to_toml

ROUNDS, FRAMES, STARTS = 9, 36, 5
FRAME_SECONDS = 1 / 60  # The game moves on by this much in each frame, however long that took.
_TARGETS = {"island": 1, "seaside": 1, "farm": 1.3}
_LEAD_TICKS = 6  # A round lasts 12 ticks, and the busiest is in its middle.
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
        tick, frames, seconds = json.loads(line)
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


def draw_round(process, tick):
    """Returns the frames a second, and the milliseconds of CPU that a frame took."""
    # A window that is covered is quicker to show, so each is raised for its turn.
    find = "search", "--all", "--pid", str(process.pid), "--name", "Polyhold", "windowraise"
    subprocess.run(["xdotool", *find], env={**os.environ, "DISPLAY": virtual_display()}, check=True)
    order = tick - _LEAD_TICKS, FRAMES, FRAME_SECONDS
    print(json.dumps(order), file=process.stdin, flush=True)
    seconds, cpu = json.loads(process.stdout.readline())
    return FRAMES / seconds, 1000 * cpu / FRAMES


def compare_world(release, world, name):
    recording = release / "replays" / world / f"{name}.jsonl"
    tick, crowd = busiest_tick(release / "td_rules" / "worlds" / world / "level.toml", recording)
    watch = "replay", "watch", recording, "--frames", "1"
    with window(ROOT, *watch) as (today, _), window(release, *watch) as (released, _):
        for side in (today, released) * 2:
            draw_round(side, tick)  # The caches are warmed, and the camera arrives.
        rounds = [(draw_round(today, tick), draw_round(released, tick)) for _ in range(ROUNDS)]
    print(f"{world}: tick {tick} of the winning run, with {crowd} enemies and shots")
    target = f"target {_TARGETS[world]}"
    measures = ("frame rate", "frames a second", target), ("CPU", "ms a frame", "all threads")
    for n, (what, unit, note) in enumerate(measures):
        sides = (iter([one[n] for one in side]).__next__ for side in zip(*rounds, strict=True))
        compare(f"  {what}, today / {RELEASE}", unit, *sides, note, ROUNDS)


def first_frame(checkout, *arguments):
    with window(checkout, "play", *arguments) as (_, spent):
        return spent


def compare_starts(release, what, target, *arguments, repeats=STARTS):
    starts = [[first_frame(side, *arguments) for side in (ROOT, release)] for _ in range(repeats)]
    for label, side in zip(("today", RELEASE), zip(*starts, strict=True), strict=True):
        seconds, cpu = zip(*side, strict=True)
        spread = f"({min(seconds):.2f} to {max(seconds):.2f}); {median(cpu):.2f} s of CPU"
        print(f"{f'{what}, {label}':58}{median(seconds):7.2f} s   {spread}; target {target}")


def largest_level(release, world):
    """Writes the release's own level with the largest land that the world allows."""
    data = tomllib.loads((release / "td_rules" / "worlds" / world / "level.toml").read_text())
    vast, _ = many_pieces.WORLDS[world][0](0)
    land = {key: vast[key] for key in ("map", "beach", "land") if key in vast}
    path = release / f"largest-{world}.toml"
    path.write_text(to_toml(data | land), encoding="utf-8")
    return path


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
        compare_starts(release, "from launch to the first frame", 2)
        for world in RUNS:
            level = largest_level(release, world)
            compare_starts(
                release, f"the same with the largest {world}", 4, "--level", level, repeats=3
            )
