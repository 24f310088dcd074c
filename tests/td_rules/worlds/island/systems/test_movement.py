"""Spawning, slows, walking and leaks. See `tests.levels` for the numbers."""

import pytest

from td_rules import Game
from tests.levels import build, do, group, island, of, run


def test_a_group_first_spawns_in_the_tick_after_its_delay():
    game = Game(island(group(count=3, every=0.8, after=1.5)))
    assert of(run(game), "spawn", "tick") == [31, 47, 63]


def test_groups_run_side_by_side_in_the_order_of_the_file():
    game = Game(island(group("b", 2, every=1), group("a", 2, every=0), a={}, b={}))
    assert of(run(game), "spawn", "tick", "enemy", "kind") == [
        (1, 1, "b"),
        (1, 2, "a"),
        (1, 3, "a"),
        (21, 4, "b"),
    ]


def test_a_later_wave_counts_from_its_own_start():
    game = Game(island(group(after=1), waves=2))
    assert of(run(game), "wave_end", "tick") == [220]
    assert of(run(game), "spawn", "tick") == [241]


def test_an_enemy_moves_in_the_tick_it_spawns_and_follows_the_bends():
    game = Game(island(map="P#.\n.#.\n.#H"))
    places = []
    for ticks in (1, 19, 10, 40):
        run(game, ticks)
        places.append(game.view().enemies[0].at)
    assert places == [(50, 0), (1000, 0), (1000, 500), (1500, 2000)]
    assert game.view().enemies[0].progress == 875
    assert of(run(game), "leak", "tick") == [80]


@pytest.mark.parametrize(("scale", "hp"), [(1.5, 27), (1.15, 20), (0.001, 1)])
def test_scaled_hp_rounds_down_to_one_at_least(scale, hp):
    game = Game(island(group(hp_scale=scale), walker={"hp": 18}))
    run(game, 1)
    assert game.view().enemies[0].max_hp == game.view().forecast[0][0].hp == hp


def test_frost_slows_exactly_while_in_range_and_does_no_damage():
    game = Game(island(frost={"range": 1.25}))
    build(game, "frost", (5, 0))
    events = run(game)
    # It reaches x = 4250 to 5750, inclusive. That is entered after tick 85, and 61 steps of 25 pass
    # it, to x = 5775. The last 4225 take 85 ticks.
    assert of(events, "slow", "tick", "amount") == [(86, 500), (147, 0)]
    assert of(events, "leak", "tick") == [231]
    assert of(events, "hit", "tick") == of(events, "shot", "tick") == []


def test_two_equal_slows_do_not_add_up():
    game = Game(island(frost={"range": 20}))
    build(game, "frost", (4, 0))
    build(game, "frost", (5, 0))
    assert of(run(game), "leak", "tick") == [400]


def test_a_weak_slow_does_not_prolong_a_strong_one():
    game = Game(island(frost={"range": 20}))
    build(game, "frost", (0, 0))
    build(game, "frost", (5, 0))
    do(game, "upgrade", (5, 0))
    assert of(run(game), "slow", "amount") == [500, 800, 500]


def test_a_slow_ends_when_its_tower_is_sold():
    game = Game(island(frost={"range": 20}))
    build(game, "frost", (0, 0))
    run(game, 10)
    do(game, "sell", (0, 0))
    assert of(run(game, 1), "slow", "amount") == [0]
    assert game.view().enemies[0].at == (10 * 25 + 50, 1000)


def test_the_slowest_enemy_still_walks():
    game = Game(island(frost={"range": 20, "slow": 0.95}, walker={"speed": 0.02}))
    build(game, "frost", (0, 0))
    run(game, 7)
    assert game.view().enemies[0].at == (7, 1000)


def test_lives_stop_at_zero_and_a_leak_says_what_was_really_lost():
    game = Game(island(group(count=3), lives=5, walker={"leak": 3}))
    events = run(game)
    assert of(events, "leak", "lives") == [3, 2]
    assert (game.phase, game.view().lives, len(game.view().enemies)) == ("defeat", 0, 1)


def test_the_last_life_lost_to_the_last_enemy_is_defeat_and_nothing_else():
    game = Game(island(lives=1))
    assert [event.type for event in run(game)] == ["spawn", "leak", "defeat"]
    assert game.tick() == []
    assert game.apply({"do": "start_wave"}).reason == "The run is over."


def test_the_last_wave_over_with_a_life_left_is_victory():
    game = Game(island(lives=3, waves=2))
    run(game)
    assert (game.phase, game.view().wave) == ("build", 2)
    assert [event.type for event in run(game)] == ["spawn", "leak", "wave_end", "victory"]
    assert (game.view().wave, game.view().lives, game.view().remark) == (2, 1, "")


def test_a_victory_says_if_the_boss_leaked():
    game = Game(island(group("boss"), boss={"leak": 10}))
    assert of(run(game), "victory", "lives") == [10]
    assert "boss" in game.view().remark


def test_no_tick_runs_between_waves():
    game = Game(island())
    before = game.snapshot()
    assert game.tick() == []
    assert game.snapshot() == before
