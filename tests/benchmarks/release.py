"""Ticks a second of each world's whole winning run, beside those of the first release.

Each run has a process of its own, so that nothing is left in a cache from the run before.
"""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.benchmarks.figures import compare

RELEASE = "bccb4ab"
REPEATS = 9
ROOT = Path(__file__).parents[2]
RUNS = {
    "island": ("win", "target 1"),
    "seaside": ("win", "target 2"),
    "farm": ("victory", "target 2"),
}
# It uses public names only, so both versions run it. The time includes giving the commands.
_PROGRAM = """
import hashlib, json, sys, time
from pathlib import Path
import td_rules

assert Path(td_rules.__file__).is_relative_to(Path.cwd())
header, *lines = map(json.loads, Path(sys.argv[2]).read_bytes().splitlines())
commands = [(line.pop("after", None), line) for line in lines if "do" in line]
game = td_rules.Game(td_rules.Level.parse(Path(sys.argv[1]).read_bytes()), header["seed"])
events, began = [], time.process_time()
for after, command in [*commands, (None, None)]:
    while game.phase == "wave" and game.wave_ticks != after:
        events += game.tick()
    if command:
        events += game.apply(command)
spent = time.process_time() - began
assert game.phase == "victory"
digest = hashlib.sha256(json.dumps([event.to_json() for event in events]).encode()).hexdigest()
print(json.dumps([game.ticks / spent, digest]))
"""


def ticks_a_second(checkout, files, digests):
    command = [sys.executable, "-c", _PROGRAM, *files]
    speed, digest = json.loads(subprocess.check_output(command, cwd=checkout))
    digests.add(digest)
    assert len(digests) == 1, "the events differ"
    return speed


@contextmanager
def unpacked_release(*more):
    """Yields a folder with the release's rules, its replays and `more`; or None without them."""
    archive = subprocess.run(
        ["git", "archive", RELEASE, "td_rules", "replays", *more], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        print(f"skipped: the comparison with {RELEASE}, a commit that this checkout lacks.")
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:
        release = Path(folder).resolve()
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
            tar.extractall(release, filter="data")
        yield release


def main():
    with unpacked_release() as release:
        if not release:
            return
        for world, (name, target) in RUNS.items():
            level = release / "td_rules" / "worlds" / world / "level.toml"
            files, digests = (level, release / "replays" / world / f"{name}.jsonl"), set()
            sides = (partial(ticks_a_second, side, files, digests) for side in (ROOT, release))
            what = f"{world}: a whole winning run, today / {RELEASE}"
            compare(what, "ticks a second", *sides, target, REPEATS)
