"""Firing, landing and pay. See `tests.levels` for the numbers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from td_rules import Game, Level
from td_rules.grid import centre, within
from td_rules.worlds.island.path import Path
from tests.levels import build, do, group, island, of, run

HAIRPIN = """
P#####
..o..#
H#####
"""


def test_a_tower_fires_every_reload_while_it_has_a_target_in_inclusive_range():
    game = Game(island(arrow={"range": 1.25}))
    build(game, "arrow", (5, 0))
    # One tile from the path, 1.25 reaches 0.75 each way: x = 4250 to 5750, or ticks 85 to 115.
    assert of(run(game), "shot", "tick") == [85, 95, 105, 115]


def test_a_hair_less_range_misses_both_ends():
    game = Game(island(arrow={"range": 1.249}))
    build(game, "arrow", (5, 0))
    assert of(run(game), "shot", "tick") == [86, 96, 106]


def test_a_new_tower_is_ready_and_a_reload_is_a_tick_at_least():
    game = Game(island(arrow={"reload": 0}))
    run(game, 100)
    build(game, "arrow", (5, 0))
    assert of(run(game, 3), "shot", "tick") == [101, 102, 103]


def test_hits_tell_what_was_really_lost_and_the_kill_pays_once_in_its_tick():
    game = Game(island(gold=40, walker={"hp": 14}))
    tower = build(game, "arrow", (0, 0))
    events = run(game)
    assert of(events, "hit", "tick", "damage", "hp") == [(1, 6, 8), (11, 6, 2), (21, 2, 0)]
    assert of(events, "kill", "tick", "tower") == [(21, tower)]
    assert of(events, "bounty", "tick", "amount") == [(21, 7)]
    (piece,) = game.view().pieces
    assert (game.view().meters["gold"], piece.dealt, piece.kills) == (7, 14, 1)


def test_an_arrow_homes_on_a_target_that_has_left_its_range():
    game = Game(island(arrow={"range": 1, "reload": 60, "shot_speed": 1.5}))
    build(game, "arrow", (2, 0))
    events = run(game)
    # A pursuit from 1 tile abeam, at 1.5 against 1, takes 1.5 / (1.5^2 - 1) = 1.2 s, or 24 ticks;
    # the arrow has a start of one.
    assert of(events, "shot", "tick") == [40]
    assert of(events, "hit", "tick")[0] in (61, 62, 63)


def test_an_arrow_is_lost_if_its_target_is_gone():
    game = Game(island(group(count=2, every=0), walker={"hp": 6}))
    first = build(game, "arrow", (0, 0))
    build(game, "arrow", (0, 2))
    events = run(game, 1)
    assert of(events, "shot", "enemy") == [3, 3]
    assert of(events, "hit", "enemy", "tower") == [(3, first)]
    assert game.view().shots == ()


def test_an_enemy_leaks_before_towers_fire():
    game = Game(island(arrow={"range": 1}))
    build(game, "arrow", (10, 0))  # It reaches only the heart itself.
    assert [event.type for event in run(game)] == ["spawn", "leak", "wave_end", "victory"]


def test_a_shell_lands_where_its_target_will_be():
    game = Game(island(cannon={"range": 1, "shot_speed": 2, "splash": 0}))
    build(game, "cannon", (3, 0))
    events = run(game)
    # Fired in tick 60 from 1000 away, at 100 a tick: 10 ticks, in which the target walks 500.
    assert of(events, "splash", "tick", "x", "y") == [(70, 3500, 1000)]
    assert of(events, "hit", "tick", "damage") == [(70, 20)]


def test_a_shell_allows_for_frost_on_the_way():
    game = Game(island(cannon={"range": 1, "shot_speed": 2, "splash": 0}, frost={"range": 1.25}))
    build(game, "cannon", (3, 0))
    build(game, "frost", (4, 2))  # Slows from x = 3250: five steps of 50, then five of 25.
    events = run(game)
    assert of(events, "splash", "tick", "x") == [(70, 3375)]
    assert of(events, "hit", "tick") == [70]


def test_splash_gives_full_damage_to_all_within_its_inclusive_radius():
    level = island(group(count=4, every=0.5), cannon={"range": 1, "shot_speed": 2, "reload": 60})
    game = Game(level)
    build(game, "cannon", (3, 0))
    # They are 500 apart, so a splash of 1000 on the first reaches the third and not the fourth.
    assert of(run(game), "hit", "enemy", "damage") == [(2, 20), (3, 20), (4, 20)]


@given(st.integers(0, 3500), st.integers(120, 230))
def test_a_splash_hits_by_id_just_those_in_its_circle_across_a_bend_too(splash, wait):
    groups = group(count=40, every=0.15), group("slow", 20, every=0.25)
    cannon = {"range": 9, "splash": splash / 1000}
    game = Game(island(*groups, map=HAIRPIN, cannon=cannon, slow={"speed": 0.7}))
    run(game, wait)
    build(game, "cannon", (2, 1))
    events = run(game, 2)
    (spot,) = of(events, "splash", "x", "y")
    caught = [enemy.id for enemy in game.view().enemies if within(enemy.at, spot, splash)]
    assert of(events, "hit", "enemy") == caught != []


def test_a_shell_bursts_even_if_its_target_and_its_tower_are_gone():
    level = island(
        group("frail"),
        group(after=0.5),
        frail={"hp": 6},
        cannon={"range": 1, "shot_speed": 2},
        arrow={"range": 1},
    )
    game = Game(level)
    cannon, arrow = build(game, "cannon", (3, 0)), build(game, "arrow", (3, 2))
    assert of(run(game, 60), "kill", "enemy", "tower") == [(3, arrow)]
    do(game, "sell", (3, 0), to=(3, 2))
    assert of(run(game), "hit", "tick", "enemy", "tower") == [(70, 4, cannon)]


@pytest.mark.parametrize(
    ("mode", "enemy"), [("first", 1), ("strong", 2), ("close", 3), ("last", 4)]
)
def test_targeting(mode, enemy):
    level = island(
        group(), group("big", after=1), group(count=2, after=2), big={"hp": 101}, arrow={"range": 9}
    )
    game = Game(level)
    run(game, 99)  # After the next move they stand at x = 5, 4, 3 and 2.
    build(game, "arrow", (3, 0))
    do(game, "target", (3, 0), mode=mode)
    assert of(run(game, 1), "shot", "enemy") == [enemy]


@pytest.mark.parametrize("mode", ["first", "strong", "close", "last"])
def test_a_tie_goes_to_the_lowest_id(mode):
    game = Game(island(group(count=3, every=0)))
    build(game, "arrow", (0, 0))
    do(game, "target", (0, 0), mode=mode)
    assert of(run(game, 1), "shot", "enemy") == [2]


def test_first_ranks_by_the_way_left_where_paths_run_close():
    game = Game(island(group(count=2, every=7), map=HAIRPIN, arrow={"range": 3}))
    run(game, 149)
    build(game, "arrow", (2, 1))
    # The second is nearer both to the tower and, as the crow flies, to the heart.
    assert of(run(game, 1), "shot", "enemy") == [1]
    assert [enemy.at for enemy in game.view().enemies] == [(4500, 2000), (500, 0)]


def test_first_is_a_runner_that_has_overtaken():
    game = Game(island(group(), group("fast", after=1), fast={"speed": 3}, arrow={"range": 9}))
    run(game, 40)
    build(game, "arrow", (3, 0))
    assert of(run(game, 1), "shot", "enemy") == [2]


def test_the_last_tick_of_a_wave_clears_shots_and_readies_towers():
    cannon = {"range": 20, "reload": 60, "shot_speed": 1}
    game = Game(island(waves=2, cannon=cannon, walker={"speed": 2}))
    build(game, "cannon", (10, 0))  # Its shell would fly for twice as long as the wave lasts.
    assert of(run(game), "shot", "tick") == [1]
    assert game.view().shots == ()
    assert of(run(game), "shot", "tick") == [101]


@given(st.integers(0, 14), st.integers(0, 8), st.integers(0, 6000), st.integers(0, 49))
def test_covered_stretches_agree_with_measuring_each_point(x, y, reach, offset):
    path = Path(Game(Level.bundled()).view().overlays[0].cells)
    stretches = path.covered((x, y), reach)
    edges = [edge + step for stretch in stretches for edge in stretch for step in (-1, 0, 1)]
    for left in [*range(offset, path.length, 50), *(e for e in edges if 0 <= e <= path.length)]:
        covered = any(low <= left <= high for low, high in stretches)
        assert covered == within(path.position(left), centre((x, y)), reach)
