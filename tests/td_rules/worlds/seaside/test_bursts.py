from collections import Counter

import pytest

from td_rules import Game
from td_rules.view import Badge
from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, overlays


def arrivals(game):
    """The wave tick, kind and lane of each critter of the next wave, as the player meets it."""
    found = {}
    run(game, 0)
    while game.phase == "wave":
        spawned = of(game.tick(), "spawn", "enemy")
        for enemy in game.view().enemies if spawned else ():
            found.setdefault(enemy.id, (game.wave_ticks, enemy.kind, enemy.at[1] // 1000))
    return list(found.values())


def quick(*groups, **changes):
    return beach(*groups, lives=1000, lanes=7, crab={"speed": 10}, **changes)


def test_a_burst_comes_in_one_lane_eight_ticks_apart():
    game = Game(beach(burst(count=3, lane=2, after=1)))
    assert arrivals(game) == [(21, "crab", 2), (29, "crab", 2), (37, "crab", 2)]


@pytest.mark.parametrize("seed", range(3))
def test_a_group_comes_in_bursts_and_the_last_takes_what_is_left(seed):
    game = Game(quick(group("crab", 8, burst=3, every=0)), seed)
    assert sorted(Counter(arrivals(game)).values()) == [2, 3, 3]


def test_bursts_start_within_25_seconds_in_any_lane():
    found = arrivals(Game(quick(group("crab", 200, burst=1))))
    assert 1 <= found[0][0] < 25
    assert 475 < found[-1][0] <= 501
    assert {lane for _, _, lane in found} == set(range(7))


def test_a_level_can_set_when_bursts_start():
    found = arrivals(Game(quick(group("crab", 60, burst=1, after=1, within=0.1))))
    assert {tick for tick, _, _ in found} == {21, 22, 23}


def test_the_seed_decides_lanes_and_times_and_each_wave_draws_its_own():
    level = quick(group("crab", 8, burst=1, within=5), waves=2)
    game = Game(level, 1)
    first, second, other = arrivals(game), arrivals(game), arrivals(Game(level, 2))
    assert arrivals(Game(level, 1)) == first
    for different in (second, other):
        assert [tick for tick, _, _ in different] != [tick for tick, _, _ in first]
        assert [lane for _, _, lane in different] != [lane for _, _, lane in first]


def test_what_the_player_does_changes_no_lane_or_time():
    level = quick(group("crab", 8, burst=2, within=5), waves=2)
    idle, busy = Game(level), Game(level)
    do(busy, "dig", (7, 0), to=(8, 6))
    for lane in range(7):
        build(busy, "punch", (6, lane))
    assert run(idle) != run(busy)
    assert arrivals(idle) == arrivals(busy)


@pytest.mark.parametrize("seed", range(3))
def test_the_badges_foretell_the_lanes_that_the_seed_drew(seed):
    kinds = ("crab", "snail", "fiddler", "flying_fish")
    game = Game(quick(*(group(kind, 5, burst=2, within=2) for kind in kinds)), seed)
    badges = overlays(game.view(), "incoming")
    foretold = {(kind, badge.cell[1]): n for badge in badges for kind, n in badge.counts}
    assert foretold == Counter((kind, lane) for _, kind, lane in arrivals(game))


def test_the_badges_count_down_and_leave_out_sand_crabs_which_the_forecast_counts():
    groups = burst(count=2), burst("sand_crab", 4), burst("sand_crab", lane=0), burst("snail")
    game = Game(beach(*groups, snail={"note": "ploughs on"}))
    view = game.view()
    assert overlays(view, "incoming") == [Badge("incoming", (9, 1), (("crab", 2), ("snail", 1)))]
    assert [(a.kind, a.count, a.note) for a in view.forecast[0]] == [
        ("crab", 2, ""),
        ("sand_crab", 5, ""),
        ("snail", 1, "ploughs on"),
    ]
    run(game, 8)
    assert overlays(game.view(), "incoming") == [Badge("incoming", (9, 1), (("crab", 1),))]
    run(game, 1)
    assert overlays(game.view(), "incoming") == []
