"""The recorded runs in `replays/`. `./run accept` runs this file."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from frontends.cli.accepting import Acceptance, Terms
from frontends.common.storage.files import load_replay
from frontends.common.storage.run_store import StoredRun
from td_rules import BadInput
from td_rules.replay.checking.accept import before_wave, record_again

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "replays"
FILES = sorted(CORPUS.rglob("*.jsonl"))


def bundled_level_of(path):
    """Today's version of a finished run's level, if a bundled one has its name."""
    run = StoredRun.load(path)
    return None if run.outcome == "unfinished" else run.replay.header.level.bundled_namesake()


def cut(name, wave, ticks=None):
    """A recorded run as it stood that many ticks into a wave; with none, just before the wave."""
    replay = load_replay(CORPUS / f"{name}.jsonl")
    if ticks is None:
        return record_again(before_wave(replay, wave))[0]
    began = [row[0] for row in replay.rows if row[1] == "wave_start"][wave - 1]
    return record_again(replay, until=began + ticks)[0]


def store(game, home):
    """Leaves a game in a player's folder, as their last run on the bundled level."""
    path = home / "runs" / f"{game.level.world.name}-20260101-000000.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(game.content())
    return path


def accept():
    parser = ArgumentParser("./run accept", description="Record replays/ again, and its snapshots.")
    for flag in ("--drop-refused", "--wait", "--new-outcomes"):
        parser.add_argument(flag, action="store_true", help="as in `polyhold replay accept`")
    parser.add_argument("world", nargs="?", help="only this world's replays")
    asked = parser.parse_args()
    acceptance = Acceptance(Terms(None, asked.drop_refused, asked.wait, True, asked.new_outcomes))
    paths = [path.relative_to(ROOT) for path in FILES if asked.world in (None, path.parent.name)]
    if not paths:
        return f"replays/ has no folder `{asked.world}`"
    try:
        worst = max(acceptance.add(path, path, bundled_level_of(path)) for path in paths)
        if status := acceptance.finish(worst):
            return int(status)
    except BadInput as error:
        return str(error)
    update = "-q", "--snapshot-update", "-m", "snapshot", "-k", asked.world or ""
    return subprocess.call([sys.executable, "-m", "pytest", *update])


if __name__ == "__main__":
    sys.exit(accept())
