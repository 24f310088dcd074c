import pytest

from td_rules import Refusal
from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    RAIN_CIRCLE,
    RUNE_STONE,
    box,
    cells_of,
    farm,
    figure,
    guarded,
    line,
    refusal,
    routes,
)


def test_he_walks_straight_through_walls_defences_traps_crops_and_decor():
    game = farm(group("ant", after=10))
    for x, kind in (3, "fence"), (4, "sprayer"), (5, "glue"), (10, "spikes"), (11, "lantern"):
        build(game, kind, (x, 7))
    line(game, "fence", (5, 4), (12, 4))
    line(game, "fence", (3, 5), (12, 5))
    do(game, "send", to=(12, 7))
    run(game, 13 * 4 - 1)
    assert figure(game).at != (12_000, 7000)
    run(game, 1)
    assert figure(game).at == (12_000, 7000)


@pytest.mark.parametrize("kind", ["barn", "windmill", "greenhouse"])
def test_the_big_buildings_block_him(kind):
    game = farm()
    build(game, kind, (3, 6))
    assert kind in refusal(game, "send", to=(4, 7))
    assert "house" in refusal(game, "send", to=(3, 4))
    for goal, steps in ((5, 4), 5), ((4, 8), 6), ((5, 7), 6):
        (way,) = routes(game.preview({"do": "send", "to": goal}), "errand")
        assert len(way) - 1 == steps
        assert not set(way) & (box(3, 3, 4, 4) | box(3, 6, 4, 7))


def test_a_building_that_would_cover_him_is_refused_but_a_wall_is_not():
    game = farm()
    do(game, "send", to=(12, 7))
    run(game, 60)
    assert "farmer" in refusal(game, "build", (11, 6), kind="barn")
    build(game, "fence", (12, 7))


def test_a_building_put_on_his_goal_ends_the_errand():
    game = farm()
    do(game, "send", to=(12, 7))
    run(game, 6)
    build(game, "barn", (11, 6))
    assert all(routes(game.view(), "errand"))
    run(game, 60)
    assert figure(game).condition == ""


def test_he_takes_one_order_a_wave_and_one_given_between_waves_waits_for_the_wave():
    game = farm(waves=2)
    assert "off the map" in refusal(game, "send", to=(20, 0))
    do(game, "send", to=(2, 9))
    assert (game.tick(), figure(game).at) == ([], (2000, 4000))
    assert "one order" in refusal(game, "send", to=(2, 10))
    run(game, 30)
    assert figure(game).at == (2000, 9000)
    assert "one order" in refusal(game, "send", to=(2, 10))
    run(game)
    assert of(do(game, "send", to=(2, 10)), "sent", "x", "y") == [(2, 10)]


def test_at_a_tile_he_swats_all_bugs_beside_him_and_the_house_is_credited():
    # The ants are on rows 4 to 6 from tick 70 to tick 129.
    game = farm(group("ant", 2, every=0))
    do(game, "send", to=(6, 5))
    events = run(game)
    assert of(events, "strike", "x", "y", "x2", "y2") == [(5, 4, 7, 6)] * 3
    assert of(events, "hit", "tick", "tower", "hp") == [
        (tick, 1, hp) for tick, hp in ((71, 75), (91, 50), (111, 25)) for _ in range(2)
    ]


@pytest.mark.parametrize(("place", "orders"), [((7, 0), [(5, 5)]), ((0, 4), [])])
def test_he_swats_nothing_two_tiles_off_nor_without_an_order(place, orders):
    game = farm(place=place)
    for to in orders:
        do(game, "send", to=to)
    assert not of(run(game), "hit", "tick")


def test_he_keeps_his_post_into_later_waves():
    game = farm(waves=2, farmer={"damage": 100})
    do(game, "send", to=(7, 7))
    do(game, "sell", (8, 7), to=(8, 8))
    do(game, "sell", (7, 8))
    assert [of(run(game), "kill", "tower") for _ in range(2)] == [[1], [1]]


def test_he_keeps_an_unfinished_errand_into_the_next_wave():
    game = guarded(waves=[[group("ant")], [group("ant", after=5)]])
    do(game, "send", to=RAIN_CIRCLE)
    assert [len(of(run(game), "rain", "tick")) for _ in range(2)] == [0, 1]


def test_he_slides_along_with_the_yard():
    game = farm(waves=2)
    build(game, "barn", (10, 6))
    do(game, "send", to=(12, 7))
    run(game)
    do(game, "expand")
    assert (cells_of(game, "barn"), figure(game).at) == ([(12, 6)], (14_000, 7000))


def test_rain_grows_every_crop_by_a_wave_and_a_ripe_one_is_harvested_once():
    game = guarded(group("ant", after=5))
    build(game, "carrot", (6, 6))
    build(game, "pumpkin", (9, 9))
    do(game, "send", to=RAIN_CIRCLE)
    events = run(game)
    assert of(events, "rain", "tick") == [12 * 4]
    assert of(events, "harvest", "amount") == [4, 4, 4, 4, 10]
    assert of(run(game), "harvest", "amount") == [4, 4, 4, 4, 18]


def test_the_rune_stone_freezes_all_bugs_for_three_seconds_even_those_that_come_meanwhile():
    game = farm(group("ant", 2, every=3))
    do(game, "send", to=RUNE_STONE)
    events = run(game)
    assert of(events, "freeze", "tick", "ticks") == [(12 * 4, 60)]
    assert of(events, "slow", "tick", "amount") == [(48, 1000), (61, 1000), (108, 0), (108, 0)]
    assert of(events, "leak", "tick")[0] == 140 + 60


def test_a_freeze_does_not_outlast_its_wave():
    game = guarded(waves=[[group("ant", after=3)], [group("ant")]])
    do(game, "send", to=RUNE_STONE)
    assert of(run(game), "slow", "amount") == [1000]
    assert of(run(game), "slow", "amount") == []


@pytest.mark.parametrize(
    ("used", "other", "event"),
    [(RAIN_CIRCLE, RUNE_STONE, "rain"), (RUNE_STONE, RAIN_CIRCLE, "freeze")],
)
def test_each_of_the_two_then_rests_for_three_waves(used, other, event):
    game = guarded(group("ant", after=5))
    do(game, "send", to=used)
    run(game)
    for _ in range(3):
        assert "rests until wave 5" in refusal(game, "send", to=used)
        assert not isinstance(game.preview({"do": "send", "to": other}), Refusal)
        assert not of(run(game), event, "tick")
    do(game, "send", to=used)
    assert of(run(game), event, "tick")
