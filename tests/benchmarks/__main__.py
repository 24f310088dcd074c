"""`./run bench [PART...]`: each figure is the median of several runs, with the least and most."""

import sys

from tests.benchmarks import (
    hints,
    jobs,
    legal,
    maze,
    planner,
    release,
    response,
    scaling,
    stored_runs,
    tick,
    window_release,
    worlds,
)
from tests.benchmarks.window import bench_window

PARTS = {
    "tick": tick.main,
    "release": release.main,
    "scaling": scaling.main,
    "maze": maze.main,
    "legal": legal.main,
    "planner": planner.main,
    "variations": planner.variations,
    "hints": hints.main,
    "jobs": jobs.main,
    "storage": stored_runs.main,
    "response": response.main,
    "worlds": worlds.main,
    "window": bench_window,
    "window-release": window_release.main,
}

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"unknown benchmark `{unknown[0]}`; there are: {', '.join(PARTS)}")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
