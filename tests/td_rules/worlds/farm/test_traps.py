import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import RUNE_STONE, farm, line


def test_spikes_hurt_each_bug_once_as_it_comes_onto_the_tile():
    game = farm(group("ant", 2))
    line(game, "spikes", (7, 3), (7, 4))
    assert of(run(game), "hit", "tick", "hp") == [(50, 70), (70, 40), (70, 70), (90, 40)]


def test_spikes_catch_the_fastest_bug_and_can_kill():
    game = farm(ant={"speed": 20}, spikes={"damage": 40})
    last = of(line(game, "spikes", (7, 3), (7, 5)), "built", "tower")[-1]
    events = run(game)
    assert of(events, "hit", "damage") == [40, 40, 20]
    assert (of(events, "kill", "tower"), of(events, "leak", "tick")) == ([last], [])


def test_glue_slows_a_bug_for_as_long_as_it_is_on_it():
    game = farm()
    build(game, "glue", (7, 3))
    events = run(game)
    assert of(events, "slow", "tick", "amount") == [(51, 500), (91, 0)]
    assert of(events, "leak", "tick") == [160]


@pytest.mark.parametrize(("at", "tick"), [((6, 6), 153), ((6, 8), 143), ((9, 6), 140)])
def test_a_scarecrow_slows_bugs_on_the_square_of_nine_around_it(at, tick):
    # At 40 thousandths a tick for the last 2.5 tiles, or the last half, or not at all.
    game = farm()
    build(game, "scarecrow", at)
    assert of(run(game), "leak", "tick") == [tick]


def test_slows_do_not_add_up_and_the_strong_one_ends_with_its_tile():
    game = farm()
    build(game, "glue", (7, 5))
    build(game, "scarecrow", (6, 6))
    build(game, "scarecrow", (8, 6))
    assert of(run(game), "slow", "tick", "amount") == [(91, 500), (131, 200)]


def test_a_freeze_ends_on_time_and_the_glue_under_it_holds_on():
    game = farm(farmer={"speed": 4})
    build(game, "glue", (7, 3))
    do(game, "send", to=RUNE_STONE)
    assert of(run(game), "slow", "tick", "amount") == [(51, 500), (60, 1000), (120, 500), (151, 0)]


@pytest.mark.parametrize("kind", ["flowers", "lantern"])
def test_decor_does_nothing(kind):
    game = farm()
    line(game, kind, (7, 3), (7, 5))
    assert [(e.tick, e.type) for e in run(game)] == [(e.tick, e.type) for e in run(farm())]
