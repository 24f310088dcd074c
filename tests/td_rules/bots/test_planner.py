import pickle

import pytest

from td_rules import BadInput, Game, Level
from td_rules.bots.planner import Planner
from td_rules.bots.runner import PlannerBot, play_out
from td_rules.world import world_names
from tests.benchmarks.planner import first_win
from tests.level_variations import variation
from tests.levels import group, island, run

LEVELS = [level for world in world_names() for level in Level.released(world)]


def replayed(game, attempt):
    play_out(game, PlannerBot(attempt))
    return game


def orders(attempt):
    return [wave.outcome.given for wave in attempt.waves]


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_it_wins_every_released_level(level):
    assert replayed(Game(level), first_win(Game(level), 30_000_000)).phase == "victory"


@pytest.mark.parametrize("world", world_names())
def test_it_wins_a_level_that_it_was_not_tuned_on(world):
    level = variation(world, seed=1, strength=0.5)
    assert replayed(Game(level), first_win(Game(level), 10_000_000)).phase == "victory"


def test_tasks_give_the_same_run_in_whatever_order_and_process_they_run():
    game, steps = Game(Level.released("island")[2]), 1_200_000
    apart = Planner(game, steps)
    while not apart.done:
        tasks = apart.tasks()[: 2 if apart.rounds else None]  # Two use up the steps.
        sent = [pickle.loads(pickle.dumps(task)) for task in tasks]
        results = [pickle.dumps(task.run()) for task in reversed(sent)]
        apart.take(map(pickle.loads, reversed(results)))
    assert apart.rounds == 2
    assert orders(apart.best) == orders(Planner(game, steps).run())


def test_on_a_level_that_cannot_be_won_it_ends_with_the_farthest_run():
    level = island(group(count=2), waves=1, lives=1, gold=40, walker={"hp": 300_000})
    best = Planner(Game(level), steps=500_000).run()
    assert not best.won
    assert replayed(Game(level), best).phase == "defeat"


def test_it_takes_over_during_a_wave_and_may_plan_that_wave_alone():
    game = Game(island(waves=3, gold=40, walker={"hp": 20}))
    run(game, 123)
    best = Planner(game, waves=1).run()
    assert len(best.waves) == 1
    assert replayed(game, best).view().lives == 20


def test_a_run_that_is_over_is_refused():
    game = Game(island())
    run(game)
    with pytest.raises(BadInput, match="the run is over"):
        Planner(game)
