"""How soon a hint comes, and how often hints stop every leak that the planner can stop.

The positions are those of `novice` on the released levels: before it shops, after it has shopped,
and about five seconds into the wave. Hidden enemies are taken out, since a hint may not see them.
"""

from random import Random
from statistics import median

from td_rules import Game, Level, Refusal
from td_rules.bots.hint import Hint
from td_rules.bots.planner import Planner
from td_rules.bots.runner import find_bot
from td_rules.commands import StartWave
from td_rules.game import as_seen
from td_rules.units import TICKS_PER_SECOND
from td_rules.world import world_names
from tests.benchmarks.figures import cpu

POSITIONS = 30
ASKS_AT = 103  # A player asks at any tick, and not only at those at which bots act.
SEEDS = range(1, 5)
PLANNER_STEPS = 4_500_000  # This is three times what a hint may take.


def novice_positions(level, seed):
    game, bot = Game(level, seed), find_bot(level.world, "novice", seed)
    while game.phase == "build":
        yield as_seen(game)[0]
        while command := bot(game):
            game.apply(command)
        yield as_seen(game)[0]
        game.apply(StartWave())
        while game.phase == "wave":
            game.tick()
            if game.phase == "wave" and game.wave_ticks == ASKS_AT:
                yield as_seen(game)[0]


def lives_lost(events):
    return sum(event.lives for event in events if event.type in ("leak", "loss"))


def leaks(game):
    game, events = game.copy(), []
    game.apply(StartWave())
    while game.phase == "wave":
        events += game.tick()
    return lives_lost(events) > 0


def can_be_mended(game):
    rounds = PLANNER_STEPS  # Only the steps end the search.
    return not Planner(game, PLANNER_STEPS, waves=1, polish=rounds).run().lives_lost


def mendable_positions(levels, count):
    found = [game for level in levels for seed in SEEDS for game in novice_positions(level, seed)]
    Random(1).shuffle(found)
    for game in found:
        if count and leaks(game) and can_be_mended(game):
            count -= 1
            yield game


def search(game):
    hint = Hint(game)
    while not hint.done:
        hint.play()
    return hint.move


def take_hints(game, seconds):
    """Takes hints until there is none, and notes how long each took."""
    for _ in range(100):
        took, move = cpu(lambda: search(game))
        seconds.append(took)
        if move is None:
            return
        for command in move.commands:
            assert not isinstance(game.apply(command), Refusal)
    raise AssertionError("the hints go round in circles")


def holds_with_more_hints(game, seconds):
    """The player asks again about once a second, for as long as the wave would leak."""
    game.apply(StartWave())
    while game.phase == "wave" and leaks(game):
        if lives_lost(event for _ in range(TICKS_PER_SECOND + 1) for event in game.tick()):
            return False
        take_hints(game, seconds)
    return True


def main():
    for world in world_names():
        games = list(mendable_positions(Level.released(world), POSITIONS))
        seconds, at_once, in_all = [], 0, 0
        for game in games:
            take_hints(game, seconds)
            at_once += not leaks(game)
            in_all += holds_with_more_hints(game, seconds)
        print(
            f"{world}: of {len(games)} positions, hints stop every leak in {in_all} (target 90%), "
            f"{at_once} of them at once; a hint takes {median(seconds):.2f} s of CPU, "
            f"and {max(seconds):.2f} s at most (target 1)",
            flush=True,
        )
