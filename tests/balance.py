"""What the bots make of a world's main level, as Markdown: `./run balance WORLD [--seeds N]`."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import mean
from typing import NamedTuple

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.grid import beside, rectangle
from td_rules.levels.level import read_level
from td_rules.replay.recording import RecordedGame
from td_rules.units import TICKS_PER_SECOND
from td_rules.worlds.farm.bots.maze import tiles_in
from td_rules.worlds.farm.bots.strategies import Grower
from td_rules.worlds.farm.kinds import CROPS, KINDS
from td_rules.worlds.seaside.bots.strategies import PLAYERS, Builder

PROCESSES = 2
DEFAULT_SEEDS = {"island": 200, "seaside": 50, "farm": 20}
FARM_VARIANT_SEEDS = 6


class Trial(NamedTuple):
    """A bot on a bundled level: as it is, without some things, or with a critter tamed."""

    bot: str
    without: tuple[str, ...] = ()
    tamed: str = ""
    world: str = "seaside"
    expansions: int | None = None  # Of the farm, in place of the bot's own number.


class Result(NamedTuple):
    """Of two on the same seeds, the greater is the better."""

    wins: int
    waves: float  # Survived, on average.
    lives: float  # Left, on average.


# For each castle a bot that builds it, and for each critter a bot that fears it.
CASTLE_TRIALS = {
    "wall": Trial("walls"),
    "punch": Trial("good"),
    "archer": Trial("archers"),
    "trebuchet": Trial("good", without=("beam",)),
    "eye": Trial("good"),
    "beam": Trial("good"),
    "mortar": Trial("good"),
}
CRITTER_TRIALS = {
    "crab": Trial("good", without=("punch",)),
    "snail": Trial("moat"),
    "sand_crab": Trial("no_eye"),
    "flying_fish": Trial("no_mortar"),
    "fiddler": Trial("good", without=("beam",)),
}


def castle_pair(castle: str) -> tuple[Trial, Trial]:
    """With it, and without."""
    trial = CASTLE_TRIALS[castle]
    if trial == Trial("good") and f"no_{castle}" in PLAYERS:  # Measured already, by that name.
        return trial, Trial(f"no_{castle}")
    return trial, trial._replace(without=(*trial.without, castle))


def critter_pair(critter: str) -> tuple[Trial, Trial]:
    """With it, and with it tamed."""
    trial = CRITTER_TRIALS[critter]
    return trial, trial._replace(tamed=critter)


@cache
def level_of(world: str, tamed: str = "") -> Level:
    """A tamed critter comes as plain crabs, in the same bursts; tamed crabs do not come."""
    # The seaside's bots are recipes for its format-1 prices and waves.
    level = Level.released(world)[0] if world == "seaside" else Level.bundled(world)
    if not tamed:
        return level
    waves = []
    for wave in level.data["waves"]:
        groups = [g | {"enemy": "crab"} if g["enemy"] == tamed else g for g in wave["groups"]]
        if tamed == "crab":
            # A wave cannot be empty, so one of crabs alone keeps a single crab.
            groups = [g for g in groups if g["enemy"] != "crab"] or [groups[0] | {"count": 1}]
        waves.append({"groups": groups})
    return read_level({**level.data, "waves": waves}, f"{world} with {tamed} tamed")


def play(trial: Trial, seed: int) -> Result:
    level = level_of(trial.world, trial.tamed)
    game = Game(level, seed)
    if trial.without:
        kinds, depth = PLAYERS[trial.bot]
        play_out(game, Builder(kinds - set(trial.without), depth))
    else:
        play_out(game, find_bot(level.world, trial.bot, seed))
    end = game.view()
    won = end.phase == "victory"
    return Result(int(won), end.wave - (not won), end.lives)


def measure(trial: Trial, seeds: int, map: Callable[..., Iterable[Result]] = map) -> Result:
    """Over seeds 1 to `seeds`."""
    wins, waves, lives = zip(*map(play, [trial] * seeds, range(1, seeds + 1)), strict=True)
    return Result(sum(wins), mean(waves), mean(lives))


class FarmRun(NamedTuple):
    won: bool
    wave: int  # The last that was begun.
    eaten: int
    breached: bool
    route: float  # The mean, as that wave began.
    longest: float  # Of its waves, in seconds.
    coins: int  # Unspent as that wave began.


# What `good` does without, to show what each is worth.
FARM_LACKS = {
    "hives": ("hive", "apiary"),
    "apiaries": ("apiary",),
    "sprayers": ("sprayer", "windmill"),
    "traps and scarecrow": ("spikes", "glue", "scarecrow"),
    "the farmer": ("farmer",),
    "carrots and pumpkins": ("carrot", "pumpkin", "greenhouse"),
    "big buildings": ("barn", "windmill", "greenhouse"),
    "upgrades": ("upgrades",),
    "cobblestone and brick": ("cobblestone", "brick"),
    "repairs": ("repairs",),
}
FARM_VARIANTS = {
    "as it is": Trial("good", world="farm"),
    "without expansion": Trial("good", world="farm", expansions=0),
    "with both expansions": Trial("good", world="farm", expansions=2),
    **{f"without {name}": Trial("good", lack, world="farm") for name, lack in FARM_LACKS.items()},
}


def mean_route(view):
    """A plain bug's steps to the nearest crop, over all forest tiles."""
    board = view.board
    unseen = set(rectangle((0, 0), (board.width - 1, board.height - 1)))
    for piece in view.pieces:
        if piece.kind != "rubble" and KINDS[piece.kind].blocks:
            unseen -= set(filter(piece.covers, unseen))
    edge = [piece.cell for piece in view.pieces if piece.kind in CROPS]
    steps = dict.fromkeys(edge, 0)
    for tile in edge:
        for side in beside(tile):
            if side in unseen and side not in steps:
                steps[side] = steps[tile] + 1
                edge.append(side)
    return mean(steps[tile] for tile in tiles_in(board, "forest"))


def play_farm(trial: Trial, seed: int) -> FarmRun:
    game = RecordedGame(level_of("farm"), seed)
    if trial.expansions is not None:
        bot = Grower(trial.without, trial.expansions)
    elif trial.without:
        bot = Grower(trial.without)
    else:
        bot = find_bot(game.level.world, trial.bot, seed)
    prepared, breached = game.view(), False

    def has_rubble():
        return any(piece.kind == "rubble" for piece in game.view().pieces)

    def watched(seat):
        nonlocal prepared, breached
        prepared = game.view() if game.phase == "build" else prepared
        breached = breached or has_rubble()
        return bot(seat)

    play_out(game, watched)
    return FarmRun(
        won=game.phase == "victory",
        wave=prepared.wave,
        eaten=sum(wave.leaked.total() for wave in game.ledger.fought),
        breached=breached or has_rubble(),
        route=mean_route(prepared),
        longest=max(wave.ticks for wave in game.ledger.fought) / TICKS_PER_SECOND,
        coins=prepared.meters["coins"],
    )


type Measure = Callable[[Trial, int], Result]


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def _figures(result: Result, seeds: int) -> tuple[str, str, str]:
    return f"{result.wins / seeds:.0%}", f"{result.waves:.1f}", f"{result.lives:.1f}"


def _island(measured: Measure, seeds: int) -> None:
    def row(bot: str) -> Sequence[object]:
        runs = seeds if bot in ("random", "novice") else 1  # The others do not use the seed.
        return f"`{bot}`", runs, *_figures(measured(Trial(bot, world="island"), runs), runs)

    bots = Level.bundled("island").world.bots
    _table(("Bot", "Runs", "Wins", "Waves survived", "Lives left"), map(row, bots))


def _seaside(measured: Measure, seeds: int) -> None:
    def row(kind: str, pair: tuple[Trial, Trial]) -> Sequence[object]:
        bot = " without ".join(f"`{name}`" for name in (pair[0].bot, *pair[0].without))
        return f"`{kind}`", bot, *(" / ".join(_figures(measured(t, seeds), seeds)) for t in pair)

    print(f"Seeds 1 to {seeds}; waves and flags are means.\n")
    bots = Level.bundled("seaside").world.bots
    _table(
        ("Bot", "Wins", "Waves survived", "Flags left"),
        ((f"`{bot}`", *_figures(measured(Trial(bot), seeds), seeds)) for bot in bots),
    )
    print("\nEach castle helps (wins / waves survived / flags left):\n")
    _table(
        ("Castle", "Bot", "With it", "Without it"),
        (row(castle, castle_pair(castle)) for castle in CASTLE_TRIALS),
    )
    print("\nEach critter is a threat (for crabs, the last column is with crabs removed):\n")
    _table(
        ("Critter", "Bot", "With it", "With crabs in its place"),
        (row(critter, critter_pair(critter)) for critter in CRITTER_TRIALS),
    )


def _farm(map: Callable[..., Iterable[FarmRun]], seeds: int) -> None:
    played: dict[Trial, list[FarmRun]] = {}

    def row(name: str, trial: Trial, seeds: int) -> Sequence[object]:
        if trial not in played:
            played[trial] = list(map(play_farm, [trial] * seeds, range(1, seeds + 1)))
        runs = played[trial][:seeds]
        lost = sorted(run.wave for run in runs if not run.won)
        return (
            name,
            f"{mean(run.won for run in runs):.0%}",
            " to ".join(str(wave) for wave in sorted({*lost[:1], *lost[-1:]})) or "-",
            f"{mean(run.eaten for run in runs):.1f}",
            f"{mean(run.breached for run in runs):.0%}",
            f"{mean(run.route for run in runs):.1f}",
            f"{mean(run.coins for run in runs):.0f}",
            f"{max(run.longest for run in runs):.0f} s",
        )

    level, few = level_of("farm"), min(seeds, FARM_VARIANT_SEEDS)
    heads = "Wins", "Loses in wave", "Eaten", "Breached", "Route", "Coins", "Longest wave"
    print(
        f"Seeds 1 to {seeds}. Crops eaten are a run's mean; route and coins are means as its last "
        f"wave begins. An empty yard's route is {mean_route(Game(level).view()):.1f}.\n"
    )
    _table(
        ("Bot", *heads),
        (row(f"`{bot}`", Trial(bot, world="farm"), seeds) for bot in level.world.bots),
    )
    print(f"\nSeeds 1 to {few}:\n")
    _table(("`good`", *heads), (row(name, trial, few) for name, trial in FARM_VARIANTS.items()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run balance", description=__doc__)
    parser.add_argument("world", choices=DEFAULT_SEEDS)
    parser.add_argument("--seeds", type=int, metavar="N", help=f"by default, {DEFAULT_SEEDS}")
    args = parser.parse_args()
    seeds = DEFAULT_SEEDS[args.world] if args.seeds is None else args.seeds
    if seeds < 1:
        parser.error("--seeds must be 1 or more")
    with ProcessPoolExecutor(PROCESSES) as pool:
        if args.world == "farm":
            _farm(pool.map, seeds)
        else:
            report = _island if args.world == "island" else _seaside
            report(cache(lambda trial, runs: measure(trial, runs, pool.map)), seeds)


if __name__ == "__main__":
    main()
