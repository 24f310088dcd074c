"""Makes many levels of each world and difficulty, and prints what they are like, as Markdown.

Making a level checks it and plays its proof. Times are CPU times of one core.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from td_rules import Game
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.code import PLAY_SEED, Code
from td_rules.levels.difficulty import DIFFICULTIES
from td_rules.replay.generation import Generation
from tests.campaign.__main__ import WORLDS, head, row


class Made(NamedTuple):
    seed: int
    seconds: float
    longest_slice: float
    layout: tuple
    novice_wins: int | None


def layout_of(level):
    """Scenery and mirroring make no difference to play, so they do not count."""
    view = Game(level, PLAY_SEED).view()
    walked = {cell for overlay in view.overlays for cell in getattr(overlay, "cells", ())}
    standing = {piece.cell: piece.kind for piece in view.pieces}
    rows = [
        tuple(
            (tile.name if tile.buildable else "", (x, y) in walked, standing.get((x, y), ""))
            for x, tile in enumerate(tiles)
        )
        for y, tiles in enumerate(view.board.rows)
    ]
    mirrored = [tiles[::-1] for tiles in rows]
    return tuple(min(rows, rows[::-1], mirrored, mirrored[::-1]))


def novice_wins(level, seed):
    game = Game(level, PLAY_SEED)
    play_out(game, find_bot(level.world, "novice", seed))
    return game.phase == "victory"


def make(world, difficulty, options, seed):
    generation, slices = Generation(Code.newest(world, seed, difficulty)), []
    while generation.result is None:
        began = time.process_time()
        generation.work()
        slices.append(time.process_time() - began)
    level, wins = generation.result.level, None
    if seed < options.first + options.played:
        wins = sum(novice_wins(level, n) for n in range(1, options.runs + 1))
    return Made(seed, sum(slices), max(slices), layout_of(level), wins)


def main():
    parser = argparse.ArgumentParser("./run generated", description=__doc__)
    parser.add_argument("worlds", nargs="*", metavar="WORLD")
    parser.add_argument("--difficulty", action="append", choices=DIFFICULTIES)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--levels", type=int, default=100, help="how many seeds")
    parser.add_argument("--played", type=int, default=20, help="how many of them `novice` plays")
    parser.add_argument("--runs", type=int, default=10, help="how often it plays each")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options, all_differ = parser.parse_args(), True
    seeds = range(options.first, options.first + options.levels)
    head(
        *("World", "Difficulty", "Different layouts", "Median", "Slowest", "Longest slice"),
        *("`novice` wins", "Always or never"),
    )
    with ProcessPoolExecutor(options.jobs) as pool:
        for world in options.worlds or WORLDS:
            for difficulty in options.difficulty or DIFFICULTIES:
                made = list(pool.map(partial(make, world, difficulty, options), seeds))
                wins = [each.novice_wins for each in made if each.novice_wins is not None]
                slowest, layouts = max(made, key=lambda m: m.seconds), {m.layout for m in made}
                all_differ &= len(layouts) == len(made)
                row(
                    world,
                    difficulty,
                    f"{len(layouts)} of {len(made)}",
                    f"{median(each.seconds for each in made):.1f} s",
                    f"{slowest.seconds:.1f} s (seed {slowest.seed})",
                    f"{1000 * max(each.longest_slice for each in made):.0f} ms",
                    f"{sum(wins) / max(1, len(wins) * options.runs):.0%}",
                    f"{sum(count in (0, options.runs) for count in wins)} of {len(wins)}",
                )
    return 0 if all_differ else 1


if __name__ == "__main__":
    sys.exit(main())
