"""Runs the planner in this process, until it has a good enough win or has used its steps."""

from td_rules import Game
from td_rules.bots.planner import Planner
from td_rules.bots.runner import PlannerBot, play_out
from td_rules.replay.recording import RecordedGame

# A core does about this many of the planner's steps in a second.
STEPS_A_SECOND = 2_000_000
_ENDLESS_POLISH = 10**9


def search(level, seed, seconds, most_lost=None):
    """`seconds` are turned into steps, so that the result is the same on every machine."""
    planner = Planner(Game(level, seed), int(seconds * STEPS_A_SECOND), polish=_ENDLESS_POLISH)

    def enough():
        best = planner.best
        return best and best.won and (most_lost is None or best.lives_lost <= most_lost)

    while not (planner.done or enough()):
        planner.take(task.run() for task in planner.tasks() if not enough())
    return planner.best


def played(level, seed, attempt):
    game = RecordedGame(level, seed)
    play_out(game, PlannerBot(attempt))
    return game
