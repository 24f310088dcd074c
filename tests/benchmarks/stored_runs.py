"""What ten times the stored runs costs, and how long `replay list` takes by the wall clock."""

import os
import subprocess
import sys
import time
from contextlib import redirect_stdout
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from frontends.cli.main import main as polyhold
from frontends.common.storage.run_store import Home
from frontends.common.storage.runs import cleanup
from frontends.common.storage.runs.saves import Saves
from td_rules import Level
from td_rules.replay.recording import RecordedGame
from tests.benchmarks.figures import compare, cpu, peak_bytes, report
from tests.corpus import CORPUS, cut

REPEATS = 9
FEW = cleanup.MOST_RUNS + 10  # Both sides are over the cap, so that both are pruned.
_TARGET = "target 12 at most"


def filled(folder, key, content, count):
    """Each run gets a seed of its own, so that no two files are the same."""
    (folder / "runs").mkdir(parents=True)
    for number in range(count):
        played = datetime(2026, 1, 1) + timedelta(minutes=number)
        path = folder / f"runs/{key}-{played:%Y%m%d-%H%M%S}.jsonl"
        path.write_bytes(content.replace(b'"seed":', b'"seed":%d' % (number + 1), 1))
    return folder


def start_up(folder):
    """This is all that the first screen asks of the stored runs."""
    home = Home(folder)
    Saves(home, None, RecordedGame(Level.bundled()))
    assert home.last_run() and home.unfinished(None)


def prune(folder):
    """No run here is finished. That is the worst case, since every one must be looked at."""
    cleanup.prune(Home(folder))


def list_runs(folder):
    with (
        patch.dict(os.environ, POLYHOLD_HOME=str(folder)),
        Path(os.devnull).open("w") as nowhere,
        redirect_stdout(nowhere),
    ):
        assert polyhold(["replay", "list"]) == 0


def milliseconds(action, folder):
    return 1000 * cpu(lambda: action(folder))[0]


def megabytes(action, folder):
    return peak_bytes(lambda: action(folder)) / 10**6


def list_seconds(folder):
    command = [Path(sys.executable).with_name("polyhold"), "replay", "list"]
    began = time.perf_counter()
    done = subprocess.run(
        command, env=os.environ | {"POLYHOLD_HOME": str(folder)}, capture_output=True, check=True
    )
    assert done.stdout.count(b" victory ") == cleanup.MOST_RUNS
    return time.perf_counter() - began


def main():
    with TemporaryDirectory(prefix="polyhold-runs-") as scratch:
        content = cut("island/win", 4).content()
        homes = [filled(Path(scratch, str(n)), "island", content, n) for n in (10 * FEW, FEW)]
        for name, action in {"start-up": start_up, "pruning": prune, "list": list_runs}.items():
            action(homes[1])  # Imports and caches are not counted on either side.
            what = f"storage: 10x the stored runs, {name}"
            times = (partial(milliseconds, action, home) for home in homes)
            compare(f"{what}, time", "ms", *times, _TARGET, REPEATS)
            sizes = (partial(megabytes, action, home) for home in homes)
            compare(f"{what}, memory", "MB", *sizes, _TARGET, 1)
        for world, run in (("island", "win"), ("farm", "victory")):
            content = (CORPUS / world / f"{run}.jsonl").read_bytes()
            home = filled(Path(scratch, world), world, content, cleanup.MOST_RUNS)
            what = f"replay list: {cleanup.MOST_RUNS} won {world} runs (target 1 s)"
            report(what, "s", partial(list_seconds, home))
