"""Measures and proves the campaign. Each job prints a Markdown table.

table   how often `novice` wins each level, and the stars of each proof
prove   searches for each proof that is missing or no longer wins
seeds   on how many seeds the planner wins, where the seed matters
missed  how the planner does without each piece and upgrade
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from td_rules import BadInput, Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.difficulty import DIFFICULTIES, NORMAL
from tests.campaign.pieces import parts_of, without
from tests.campaign.proofs import prove, proven_stars
from tests.campaign.search import search

WORLDS = ("island", "seaside", "farm")
NOVICE_SEEDS, PLANNER_SEEDS = 40, 10


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*cells):
    row(*cells)
    print("|" + "---|" * len(cells))


def novice_run(level, seed):
    game = Game(level, seed)
    play_out(game, find_bot(level.world, "novice", seed))
    return game.phase == "victory", game.view().wave


def table(levels, options, each):
    difficulties, seeds = options.difficulty or DIFFICULTIES, options.seeds or NOVICE_SEEDS
    head("World", "Level", *(name.title() for name in difficulties), "Stars of the proofs")
    for level in levels:
        cells, versions = [], [level.at(name) for name in difficulties]
        for version in versions:
            runs = list(each(partial(novice_run, version), range(1, seeds + 1)))
            lost = sorted(wave for won, wave in runs if not won)
            usual = f" (falls in wave {lost[len(lost) // 2]})" if lost else ""
            cells.append(f"{100 * (1 - len(lost) / seeds):.3g}%{usual}")
        stars = " / ".join(map(str, each(proven_stars, versions)))
        row(level.world.name, level.name, *cells, stars)
    return True


def prove_all(levels, options, each):
    versions = [level.at(name) for level in levels for name in options.difficulty or DIFFICULTIES]
    results = each(partial(prove, seed=options.seed, seconds=options.seconds), versions)
    head("Level", "Difficulty", "Proof")
    proven = []
    for level, (found, said) in zip(versions, results, strict=True):
        row(level.name, level.difficulty, said)
        proven.append(found)
    return all(proven)


def planner_wins(level, seconds, seed):
    return search(level, seed, seconds).won


def seeds(levels, options, each):
    tried = range(1, (options.seeds or PLANNER_SEEDS) + 1)
    head("World", "Level", f"Seeds won of {len(tried)}")
    for level in (level for level in levels if level.world.uses_seed):
        wins = sum(each(partial(planner_wins, level, options.seconds), tried))
        row(level.world.name, level.name, wins)
    return True


def planner_result(level, options, part):
    try:
        level = without(level, *part) if part else level
    except BadInput:
        return "no level can lack it"
    best = search(level, options.seed, options.seconds, most_lost=0)
    return f"wins, losing {best.lives_lost}" if best.won else f"falls in wave {len(best.waves)}"


def missed(levels, options, each):
    head("Level", "Difficulty", "Without", "With it", "Without it")
    for level in (level.at(name) for level in levels for name in options.difficulty or [NORMAL]):
        names = {
            f"{kind}+{tier}".removesuffix("+0"): (kind, tier) for kind, tier in parts_of(level)
        }
        names = {name: part for name, part in names.items() if name in (options.part or names)}
        results = iter(each(partial(planner_result, level, options), [None, *names.values()]))
        whole = next(results)
        for name, result in zip(names, results, strict=True):
            row(level.name, level.difficulty, f"`{name}`", whole, result)
    return True


JOBS = {"table": table, "prove": prove_all, "seeds": seeds, "missed": missed}


def main():
    parser = argparse.ArgumentParser(
        "./run campaign", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("job", nargs="?", default="table", choices=JOBS)
    parser.add_argument("names", nargs="*", metavar="NAME", help="worlds or slugs; all if none")
    parser.add_argument("--difficulty", action="append", choices=DIFFICULTIES)
    parser.add_argument("--part", action="append", help="for `missed`: such as frost, or frost+1")
    parser.add_argument("--seeds", type=int, metavar="N", help="play the seeds 1 to N")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="of a search")
    parser.add_argument("--seconds", type=float, default=120, help="of one core, for each search")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N")
    options = parser.parse_args()
    levels = [level for world in WORLDS for level in Level.campaign(world)]
    for name in set(options.names) - {*WORLDS, *(level.slug for level in levels)}:
        parser.error(f"`{name}` is neither a world nor a level")
    chosen = [
        level for level in levels if {level.world.name, level.slug} & set(options.names or WORLDS)
    ]
    with ProcessPoolExecutor(options.jobs) as pool:
        return 0 if JOBS[options.job](chosen, options, pool.map) else 1


if __name__ == "__main__":
    sys.exit(main())
