"""What ten times the load costs: a larger field, a longer replay, more pieces and more commands.

Past the limits, it times the refusal under a cap on memory.
"""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from td_rules import Game
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.playback import play
from td_rules.replay.recording import RecordedGame
from tests.benchmarks import crowd, many_pieces
from tests.benchmarks.figures import compare, cpu, peak_bytes, report
from tests.benchmarks.tick import our_microseconds
from tests.levels import group, island_data, run, to_toml

REPEATS = 9
WAVES = 3  # In the shorter replay.
_TARGET = "target 12 at most"
COMMANDS = 1000  # The smaller of two replays gives this many.
_CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2)
from frontends.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


def field_megabytes(size):
    """From reading the level to the end of a measurement."""
    return peak_bytes(lambda: crowd.play(crowd.crowded(size))) / 10**6


def recording(waves):
    """All its waves are alike; most enemies die, and some leak."""
    game = RecordedGame(crowd.level(1, waves, hp=200))
    crowd.fill_pads(game)
    while game.phase == "build":
        run(game)
    return game.content()


def read_and_verify(content):
    verdict = verify(read_replay(content))
    assert (verdict.fault, verdict.game.phase) == (None, "victory")


def replay_seconds(content):
    return cpu(lambda: read_and_verify(content))[0]


def replay_megabytes(content):
    return peak_bytes(lambda: read_and_verify(content)) / 10**6


def accept(content):
    _, refused = record_again(read_replay(content))
    assert not refused, refused[0]


def compare_accepting(what, contents):
    seconds = (partial(lambda c: cpu(lambda: accept(c))[0], c) for c in contents)
    compare(f"{what}, time", "s", *seconds, _TARGET, 5)
    megabytes = (partial(lambda c: peak_bytes(lambda: accept(c)) / 10**6, c) for c in contents)
    compare(f"{what}, memory", "MB", *megabytes, _TARGET, 1)


def idle_microseconds(world, count):
    """Returns a function that times a tick of a wave in which one enemy passes the pieces."""
    replay = read_replay(many_pieces.pieces(world, count))
    game = Game(replay.header.level)
    list(play(replay, game))
    snapshot = game.snapshot()

    def measure():
        copy = Game.restore(snapshot)
        return 10**6 * cpu(lambda: run(copy))[0] / copy.ticks

    return measure


def refusal_seconds(path, *command):
    """This is wall time, from the start of the process."""
    began = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _CAPPED, *command, path], capture_output=True)
    assert (done.returncode, b"limit" in done.stdout + done.stderr) == (2, True), done
    return time.perf_counter() - began


def past_the_limits():
    head = '{"format": 1, "world": "island"}\n'
    files = {
        "a level of 10 MB": ("toml", to_toml(island_data()) + "#" * 10**7),
        "a map of 900 x 900": ("toml", to_toml(island_data(map="\n".join(["o" * 900] * 900)))),
        "100,000 enemies a wave": ("toml", to_toml(island_data(*[group(count=10_000)] * 10))),
        "a replay of 130 MB": ("jsonl", head + '{"do": "start_wave"}\n' * 6_200_000),
        "a replay of 50 million ticks": ("jsonl", head + '{"tick": 50000000}\n'),
    }
    with tempfile.TemporaryDirectory() as folder:
        for what, (suffix, content) in files.items():
            (path := Path(folder, f"file.{suffix}")).write_text(content)
            command = ("level", "check") if suffix == "toml" else ("replay", "verify")
            report(
                f"refuse {what}, under a 2 GB cap", "s", partial(refusal_seconds, path, *command), 3
            )


def main():
    for world, (_, count) in many_pieces.WORLDS.items():
        contents = [many_pieces.pieces(world, n) for n in (10 * count, count)]
        compare_accepting(f"{world}: record {10 * count:,} pieces / {count:,}", contents)
        ticks = (idle_microseconds(world, n) for n in (10 * count, count))
        compare(f"{world}: a tick beside 10x the idle pieces", "µs", *ticks, _TARGET, 3)
        contents = [many_pieces.commands(world, n) for n in (10 * COMMANDS, COMMANDS)]
        compare_accepting(f"{world}: record {10 * COMMANDS:,} commands / {COMMANDS:,}", contents)
    if sys.platform == "linux":  # Other systems do not hold a process to such a cap.
        past_the_limits()

    what = "island: 10x the towers, enemies and path"
    ticks = (partial(our_microseconds, crowd.crowded(n).snapshot(), n) for n in (10, 1))
    compare(f"{what}, time", "µs a tick", *ticks, _TARGET, REPEATS)
    compare(f"{what}, memory", "MB", *(partial(field_megabytes, n) for n in (10, 1)), _TARGET, 1)

    what, contents = (
        "island: verify a replay 10x as long",
        (recording(10 * WAVES), recording(WAVES)),
    )
    compare(f"{what}, time", "s", *(partial(replay_seconds, c) for c in contents), _TARGET, REPEATS)
    compare(f"{what}, memory", "MB", *(partial(replay_megabytes, c) for c in contents), _TARGET, 1)
