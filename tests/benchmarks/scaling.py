"""What ten times the load costs: a larger field, and a longer replay."""

from functools import partial

from td_rules.replay.reader import read_replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.verify import verify
from tests.benchmarks import crowd
from tests.benchmarks.figures import compare, cpu, peak_bytes
from tests.benchmarks.tick import our_microseconds
from tests.levels import run

REPEATS = 9
WAVES = 3  # In the shorter replay.
_TARGET = "target 12 at most"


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


def main():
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
