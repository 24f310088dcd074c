"""The farm's engine under load: a spiral of two rings, with 30 defences and 100 bugs in it."""

import time
from itertools import product

from td_rules import Game, Level, Refusal
from td_rules.levels.level import read_level
from td_rules.worlds.farm.board.paths import shortest
from tests.benchmarks.figures import report
from tests.levels import do, group

_SWARM = {"ant": 50, "aphid": 10, "caterpillar": 14, "termite": 16, "stag_beetle": 10}


def maze():
    """The bugs are too tough to die."""
    data = Level.bundled("farm").data
    level = {
        **data,
        "land": {"expansions": [0, 0], "yard": 4},
        "start": {"coins": 10**6, "wheat": 16},
        "swarm": {"hp": 10**6, "places": [3]},
        "waves": [{"groups": [group(k, n, every=2 / n) for k, n in _SWARM.items()]}],
    }
    game = Game(read_level(level, "the benchmark"), seed=3)
    rings = [
        (x, y)
        for x, y in product(range(3, 15), repeat=2)
        if min(x - 3, y - 3, 14 - x, 14 - y) in (0, 2) and (x, y) not in ((14, 9), (5, 9))
    ]
    for kind, most in (("sprayer", 24), ("hive", 6), ("fence", len(rings))):
        built = 0
        for cell in rings:
            if built < most:
                built += not isinstance(
                    game.apply({"do": "build", "kind": kind, "at": cell}), Refusal
                )
    do(game, "feed")
    assert sum(bool(piece.damage) for piece in game.view().pieces) == 30
    return game


def preview_ms():
    """Each line is new to the cache of fields, as it is while a player drags."""
    game = maze()
    lines = [{"do": "build", "kind": "fence", "at": [6, 6], "to": [x, 6]} for x in range(6, 12)]
    began = time.process_time()
    for _ in range(20):
        shortest.cache_clear()
        previews = [game.preview(line) for line in lines]
    spent = time.process_time() - began
    assert all({o.role for o in preview.overlays} == {"trail", "breach"} for preview in previews)
    return 1000 * spent / (20 * len(lines))


def tick_microseconds():
    """Over five seconds from when the last bug has come."""
    game, ticks = maze(), 100
    do(game, "start_wave")
    while game.view().to_come:
        game.tick()
    began = time.process_time()
    events = [game.tick() for _ in range(ticks)]
    spent = time.process_time() - began
    assert len(game.view().enemies) == 100
    assert {"hit", "damaged"} <= {event.type for tick in events for event in tick}
    return 10**6 * spent / ticks


def main():
    report("farm: preview a line, with its routes and breach road", "ms", preview_ms)
    report("farm: a tick with 100 bugs and 30 defences", "µs", tick_microseconds)
