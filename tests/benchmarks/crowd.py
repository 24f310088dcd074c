"""A crowded island that comes in any size: 20 towers, 50 enemies and 32 tiles of path to each."""

from itertools import cycle

from td_rules import Game, Level
from td_rules.levels.level import read_level
from td_rules.units import TICKS_PER_SECOND
from tests.levels import build, group, run

TOWERS, ENEMIES = 20, 50
SECONDS = 5  # Of play in one measurement.
MIXED = ("arrow", "cannon", "arrow", "frost", "arrow", "arrow", "cannon", "arrow", "arrow", "arrow")
_BEND = """
..o..o
##o.##
.#.o#o
o#o.#.
.#.o#.
o#o.#.
.####.
"""
_SPEEDS = {"runner": 1.0, "soldier": 0.8}  # Unlike, so that they keep changing places.


def level(size, waves=1, hp=10**9, **changes):
    """Enemies come for 24 s times `size`, and so fill most of the path."""
    rows = [row * 2 * size for row in _BEND.split()]
    rows[1] = f"P{rows[1][1:-1]}H"
    each = ENEMIES * size // len(_SPEEDS)
    data = {
        **Level.bundled("island").data,
        "map": "\n".join(rows),
        "start": {"gold": 10**6, "lives": 10**6},
        "enemies": {k: {"hp": hp, "speed": v, "bounty": 1, "leak": 1} for k, v in _SPEEDS.items()},
        "waves": [{"groups": [group(kind, each, every=0.95) for kind in _SPEEDS]}] * waves,
        **changes,
    }
    return read_level(data, "the benchmark")


def fill_pads(game, kinds=MIXED):
    for pad, kind in zip(game.view().board.stops, cycle(kinds)):
        build(game, kind, pad)


def crowded(size, kinds=MIXED, **changes):
    """Just after the last enemy has come. All are too tough to die, so the counts hold."""
    game = Game(level(size, **changes))
    fill_pads(game, kinds)
    run(game, 1)
    while game.view().to_come:
        run(game, TICKS_PER_SECOND)
    return game


def play(game):
    """The events of one measurement, by tick."""
    return [game.tick() for _ in range(SECONDS * TICKS_PER_SECOND)]


def check_busy(game, ticks, size):
    view, types = game.view(), [event.type for events in ticks for event in events]
    assert (len(view.pieces), len(view.enemies)) == (TOWERS * size, ENEMIES * size)
    assert min(types.count("shot"), types.count("hit")) > 3 * TOWERS * size, "the towers are idle"
