"""The 3D window at 1280 x 800 on a virtual screen. Each sample is a process of its own.

`python -m tests.benchmarks.window sample_upheavals farm` takes one, on the display at hand.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.upheavals import UPHEAVALS

REPEATS = 5
SECONDS, RESTARTS = 5, 30
BUSIEST = {9: 760, 10: 500}  # Ticks into each of the island's waves.
# In the other worlds: a recorded run, its busiest wave, and the ticks into it.
RECORDED = {"seaside": ("seaside/win", 10, 130), "farm": ("farm/victory", 25, 300)}


def siege(wave):
    """That wave alone, with enemies so tough that the path fills up."""
    from td_rules import Level
    from td_rules.levels.level import read_level

    data = Level.bundled().data
    tough = {kind: {**stats, "hp": 8 * stats["hp"]} for kind, stats in data["enemies"].items()}
    changes = {"start": {"gold": 99_999, "lives": 999}, "waves": [data["waves"][wave - 1]]}
    return read_level({**data, **changes, "enemies": tough}, "siege")


def defend(controller, ticks):
    """Starts a run, builds on every pad with all nine towers, and plays some of the wave."""
    controller.start()
    for n, pad in enumerate(controller.view.board.stops):
        controller.command({"do": "build", "kind": ("arrow", "cannon", "frost")[n % 3], "at": pad})
        for _ in range(n // 3 % 3):
            controller.command({"do": "upgrade", "at": pad})
    controller.command({"do": "start_wave"})
    controller.mode.step(ticks)
    controller.mode.effects.age(1)
    assert len(controller.view.pieces) == len(controller.view.board.stops)


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def count_nodes():
    """Counts the nodes of the scene and the HUD, with those of disabled entities."""
    from ursina import camera, scene

    return sum(len(root.findAllMatches("**;+s")) for root in (scene, camera.ui))


def open_on(wave):
    from frontends.common.controller import Controller
    from frontends.common.modes.options import Setup
    from frontends.ursina_3d.launch import open_app

    controller = Controller(Setup(siege(wave)))
    defend(controller, BUSIEST[wave])
    return open_app(controller, uncapped=True)


def take_over(run, wave, ticks):
    """A recorded run from that moment on, as its player would resume it."""
    from frontends.common.controller import Controller
    from frontends.common.modes.options import Setup
    from frontends.common.storage.run_store import Home
    from frontends.ursina_3d.launch import open_app
    from tests.corpus import cut, store

    game = cut(run, wave, ticks)
    store(game, Path(os.environ["POLYHOLD_HOME"]))
    controller = Controller(Setup(game.level, home=Home.find()))
    controller.resume(controller.menu().unfinished)
    controller.mode.pace.paused = False
    return open_app(controller, uncapped=True)


def warmed(app):
    for _ in range(10):  # The driver compiles its shaders.
        app.frame(0.02)
    return app


def sample_upheavals(world):
    """The slowest frame of each, with the command that it follows."""
    moment, scripts = UPHEAVALS[world]
    app, slowest = warmed(take_over(*moment)), {}
    for name, script in scripts.items():
        times, began = [0.0], time.perf_counter()
        for _ in script(app.controller):
            app.wake()
            app.frame(times[-1])
            times.append(time.perf_counter() - began)
            began += times[-1]
        slowest[f"slowest frame of {name}, ms"] = 1000 * max(times)
    return slowest


def sample_wave(wave):
    """One of the island's by its number, or another world's busiest."""
    app = warmed(take_over(*RECORDED[wave]) if wave in RECORDED else open_on(int(wave)))
    times = [0.0]
    crowd, cpu = len(app.controller.view.enemies), time.process_time()
    while sum(times) < SECONDS:
        began = time.perf_counter()
        app.frame(times[-1])
        times.append(time.perf_counter() - began)
    frames = len(times) - 1
    return {
        "fps": frames / sum(times),
        "CPU a frame, ms": 1000 * (time.process_time() - cpu) / frames,
        "slowest frame, ms": 1000 * max(times),
        "enemies": crowd,
        "peak memory, MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
    }


def sample_restarts():
    app, readings = open_on(9), []
    for _ in range(5 + RESTARTS):  # The first few fill the pools.
        app.controller.start()
        app.frame(0)
        defend(app.controller, 200)
        for _ in range(8):
            app.frame(0.05)
        readings.append((count_nodes(), megabytes()))
    (nodes, memory), (nodes_after, memory_after) = readings[4], readings[-1]
    return {"growth in nodes": nodes_after - nodes, "growth in memory, MB": memory_after - memory}


def report(what, sampler, *arguments):
    from frontends.pytest_plugin.contracts.players.screen import virtual_display

    samples = []
    for _ in range(REPEATS):
        environment = {**os.environ, "DISPLAY": virtual_display()}
        command = [sys.executable, "-m", __name__, sampler.__name__, *map(str, arguments)]
        samples.append(json.loads(subprocess.check_output(command, env=environment)))
    for name in samples[0]:
        values = [sample[name] for sample in samples]
        label = f"window, {what}: {name}"
        print(f"{label:58}{median(values):7.2f}     ({min(values):.2f} to {max(values):.2f})")


def bench_window():
    from frontends.pytest_plugin.contracts.players.screen import missing_tools

    if missing := missing_tools():
        print(f"window: not measured, since {' and '.join(missing)} is not installed")
        return
    for wave in BUSIEST:
        report(f"island's wave {wave}", sample_wave, wave)
    for world in RECORDED:
        report(f"{world}'s busiest wave", sample_wave, world)
    for name in UPHEAVALS:
        report(name, sample_upheavals, name)
    report(f"{RESTARTS} restarts", sample_restarts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["POLYHOLD_HOME"] = home
        print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
