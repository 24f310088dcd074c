"""Shellmouth as released: its shape, and what the bots make of it.

A few seeds show only the plain differences; `./run balance seaside` measures all of them.
"""

from functools import cache
from itertools import islice, pairwise

import pytest

from td_rules import Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.level import read_level
from tests.balance import Trial, castle_pair, critter_pair, measure
from tests.balance import play as play_trial
from tests.levels import do

LEVEL = Level.released("seaside")[0]
SEEDS = 3
play = cache(play_trial)


def result(trial):
    return measure(trial, SEEDS, lambda _, trials, seeds: map(play, trials, seeds))


def test_idle_loses_by_wave_3():
    assert all(play(Trial("idle"), seed).waves < 3 for seed in range(1, 11))


@pytest.mark.parametrize("bot", ["moat", "walls", "archers", "no_eye", "no_mortar", "greedy"])
def test_a_one_sided_bot_gets_going_but_loses(bot):
    assert result(Trial(bot)).wins == 0
    assert result(Trial(bot)).waves > result(Trial("idle")).waves + 1


def test_good_wins_the_first_seed_and_most_others():
    wins = [play(Trial("good"), seed).wins for seed in range(1, 6)]
    assert wins[0]
    assert sum(wins) >= 4


@pytest.mark.parametrize("castle", LEVEL.data["castles"])
def test_every_castle_helps_a_bot(castle):
    with_it, without_it = map(result, castle_pair(castle))
    assert with_it > without_it


@pytest.mark.parametrize("critter", LEVEL.data["critters"])
def test_every_critter_is_a_threat_of_its_own(critter):
    with_it, tamed = map(result, critter_pair(critter))
    assert with_it < tamed


def test_ten_growing_waves_bring_one_new_critter_at_a_time():
    view = Game(LEVEL).view()
    firsts = {}
    for number, wave in enumerate(view.forecast, 1):
        for arrival in wave:
            firsts.setdefault(arrival.kind, number)
            assert 0 < len(arrival.note) < 52
    assert firsts == {"crab": 1, "snail": 3, "sand_crab": 4, "flying_fish": 5, "fiddler": 6}
    totals = [sum(arrival.count for arrival in wave) for wave in view.forecast]
    assert all(earlier < later for earlier, later in pairwise(totals))
    assert (view.board.width, view.board.height, view.lives, view.waves) == (17, 7, 5, 10)


def changed(*kinds, sand=200, **beach):
    """One wave of every critter, with full refunds, so that a bot that dithers never runs dry."""
    groups = [{"enemy": kind, "count": 3, "within": 2} for kind in LEVEL.data["critters"]]
    castles = {k: v for k, v in LEVEL.data["castles"].items() if not kinds or k in kinds}
    changes = {"beach": beach, "castles": castles, "waves": [{"groups": groups}], "refund": 1}
    start = {"sand": sand, "shells": 200, "lives": 99}
    return read_level({**LEVEL.data, **changes, "start": start}, "test")


def finish(game, name):
    bot = find_bot(LEVEL.world, name, 1)
    for command in islice(iter(lambda: bot(game), None), 500):
        assert not isinstance(game.apply(command), Refusal)
    assert bot(game) is None
    play_out(game, bot)
    assert game.view().over


@pytest.mark.parametrize("bot", LEVEL.world.bots)
def test_a_bot_finishes_on_any_beach(bot):
    for level in (
        changed(lanes=1, columns=1),
        changed(lanes=2, columns=5, wet=0, least_tide=0),
        changed(lanes=3, columns=25, wet=25),
        changed("trebuchet", "beam", lanes=4, columns=10),
    ):
        finish(Game(level), bot)


@pytest.mark.parametrize("bot", LEVEL.world.bots)
def test_a_bot_takes_over_a_muddle(bot):
    game = Game(changed(sand=400, lanes=7, columns=14, wet=10))
    do(game, "dig", (6, 0), to=(14, 0))
    for n, kind in enumerate(LEVEL.data["castles"]):
        do(game, "build", (2 * n + 1, 1 + n % 3), kind=kind)
    finish(game, bot)
