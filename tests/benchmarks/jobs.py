"""`sim --jobs 2` beside one job, by the clock on the wall, start-up included."""

import os
import subprocess
import time

from tests.benchmarks.figures import compare
from tests.corpus import ROOT

REPEATS = 3
RUNS = 40


def main():
    if (os.cpu_count() or 1) < 2:
        print("skipped: sim --jobs 2, since this machine has one core.")
        return
    results = set()

    def seconds(jobs):
        command = [ROOT / "run", "sim", "island", "--json", f"--runs={RUNS}", f"--jobs={jobs}"]
        began = time.perf_counter()
        results.add(subprocess.run(command, check=True, capture_output=True).stdout)
        assert len(results) == 1, "the results differ"
        return time.perf_counter() - began

    what = f"sim: one job / two, {RUNS} island runs"
    compare(what, "s", lambda: seconds(1), lambda: seconds(2), "target 1.7", REPEATS)
