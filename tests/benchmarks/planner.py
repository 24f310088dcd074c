"""The CPU time that the planner takes to its first win, on one core. Each win is played again."""

import subprocess
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

from td_rules import Game, Level
from td_rules.bots.planner import Planner
from td_rules.bots.runner import PlannerBot, play_out
from td_rules.world import world_names
from tests.benchmarks.figures import cpu
from tests.level_variations import hardest_for_rivals
from tests.plugins import with_example

STEPS = 200_000_000  # Two cores take about a minute over this many.
SEEDS = range(1, 6)
VARIATIONS = 10


def first_win(game, steps=STEPS):
    """It stops in the middle of a round, as a search that runs out of time does."""
    planner = Planner(game, steps)

    def has_won():
        return planner.best and planner.best.won

    while not (planner.done or has_won()):
        planner.take(task.run() for task in planner.tasks() if not has_won())
    return planner.best


def measure(what, games):
    wins, seconds = 0, []
    for game in games:
        took, best = cpu(lambda game=game: first_win(game))
        play_out(game, PlannerBot(best))
        wins += game.phase == "victory"
        seconds.append(took)
    times = f"{seconds[0]:.2f} s for the first, {max(seconds):.2f} s at most"
    print(f"{what:44} won {wins} of {len(seconds)}; {times}", flush=True)


def main():
    for world in world_names():
        for level in Level.released(world):
            seeds = SEEDS if world != "island" else [1]  # Nothing on the island is left to chance.
            measure(f"{world}: {level.name}", (Game(level, seed) for seed in seeds))
    with tempfile.TemporaryDirectory() as folder:  # Only a child process can see the example.
        subprocess.run([sys.executable, "-m", __name__], env=with_example(Path(folder)), check=True)


def variations():
    for world in world_names():
        levels = filter(None, (hardest_for_rivals(world, seed) for seed in count(1)))
        measure(f"{world}: variations", map(Game, islice(levels, VARIATIONS)))


if __name__ == "__main__":
    measure("attic: the example world", [Game(Level.bundled("attic"))])
