"""Prints how hard each wave of Clover Hollow presses `good`. Run it with `python -m`."""

from bisect import bisect_left
from statistics import median

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.game import Snapshot
from td_rules.levels.level import read_level
from tests.levels import of, run

SEEDS = range(1, 8)
SHARES = range(10, 161, 10)  # Each is a wave's HP, as a percentage of what a farm can stop.


def scaled(level, share):
    hp = [round(hp * 100 / share) for hp in level.data["swarm"]["hp_by_wave"]]
    return read_level({**level.data, "swarm": level.data["swarm"] | {"hp_by_wave": hp}}, "scaled")


def pressure(game, levels):
    """Finds the toughest version of the coming wave that this farm stops whole."""

    def holds(level):
        trial = Game.restore(Snapshot(level, game.seed, game.snapshot().state))
        return not of(run(trial), "leak", "enemy")

    return SHARES[min(len(SHARES) - 1, bisect_left(levels, True, key=holds))]


def one_run(level, levels, seed):
    game, bot, found = Game(level, seed), find_bot(level.world, "good", seed), {}

    def watched(seat):
        if (command := bot(seat)) is None and game.phase == "build":
            found[seat.view().wave] = pressure(game, levels), seat.view().meters["coins"]
        return command

    play_out(game, watched)
    return found


def main():
    level = Level.bundled("farm")
    levels = [scaled(level, share) for share in SHARES]
    runs, waves = [one_run(level, levels, seed) for seed in SEEDS], range(1, 26)
    print(f"| Wave | {' | '.join(map(str, waves))} |\n|{'---|' * (1 + len(waves))}")
    for column, name in enumerate(("Pressure, %", "Coins unspent")):
        cells = (round(median(r[wave][column] for r in runs if wave in r)) for wave in waves)
        print(f"| {name} | {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
