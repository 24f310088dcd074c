import pytest

from td_rules import Game
from td_rules.view import Edge
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, ground, marked, overlays, standing


def line(game):
    (edge,) = overlays(game.view(), "tide")
    return edge.column


def test_it_comes_in_the_tick_when_the_last_critter_is_gone():
    # The beach is empty from tick 31 until the second crab comes in 41; that one leaks in 40 + 191.
    game = Game(beach(burst(), burst(after=2)))
    build(game, "wall", (8, 1))
    events = run(game)
    assert of(events, "tide", "tick", "x", "y", "x2", "y2") == [(231, 6, 0, 8, 2)]
    assert [event.type for event in events[-4:]] == ["leak", "tide", "wave_end", "victory"]


@pytest.mark.parametrize(
    ("dug", "column", "lane"),
    [
        ([], 6, "F.....,,,~~"),
        ([(8, 0)], 6, "F.....,,,~~"),
        ([(7, 0)], 6, "F.....,,,~~"),
        ([(6, 0)], 5, "F....,,,,~~"),
        ([(8, 0), (5, 2), (6, 0)], 4, "F...,,,,,~~"),
    ],
)
def test_it_wets_one_column_past_the_farthest_channel_and_three_at_least(dug, column, lane):
    game = Game(beach())
    for tile in dug:
        do(game, "dig", tile)
    assert line(game) == column
    assert of(run(game), "tide", "x") == [column]
    assert ground(game) == [lane] * 3


def test_the_least_tide_is_the_levels_to_set():
    game = Game(beach(least_tide=1))
    assert of(run(game), "tide", "x") == [8]


def test_sand_that_the_last_tide_wetted_can_be_dug_and_dries_after_a_smaller_one():
    game = Game(beach(waves=3))
    do(game, "dig", (5, 0))
    run(game)
    do(game, "dig", (4, 0))
    run(game)
    assert ground(game) == ["F..,,,,,,~~"] * 3
    assert line(game) == 6
    run(game)
    assert ground(game) == ["F.....,,,~~"] * 3


def test_it_destroys_every_castle_that_it_touches_and_pays_nothing():
    game = Game(beach(burst(lane=3), lanes=4))
    safe = build(game, "punch", (5, 2))
    lost = [build(game, "wall", (6, 2)), build(game, "eye", (8, 0))]
    lost.append(build(game, "trebuchet", (5, 0)))
    assert marked(game.view(), "danger") == {(6, 2), (8, 0), (5, 0), (6, 0), (5, 1), (6, 1)}
    sand = game.view().meters["sand"]
    assert of(run(game), "destroyed", "tower", "cause") == [(castle, "tide") for castle in lost]
    assert (standing(game), game.view().meters["sand"]) == ([safe], sand)


def test_a_critters_channel_moves_the_line_during_the_wave():
    game = Game(beach(burst(), burst(lane=2)))
    punch = build(game, "punch", (4, 0))
    do(game, "dig", (6, 1))
    run(game, 109)  # The crab steps into the channel in tick 71, and wades for 39.
    assert (line(game), marked(game.view(), "danger")) == (5, set())
    run(game, 1)
    assert (line(game), marked(game.view(), "danger")) == (4, {(4, 0)})
    assert of(run(game), "destroyed", "tick", "tower", "cause") == [(191, punch, "tide")]


@pytest.mark.parametrize(("x", "losses"), [(2, []), (1, [(1, "tide")])])
def test_a_tide_that_reaches_the_flags_takes_one_however_many_lanes_let_it_in(x, losses):
    game = Game(beach(wet=8, lives=5))
    build(game, "wall", (8, 1))
    do(game, "dig", (x, 0), to=(x, 2))
    assert of(run(game), "loss", "lives", "cause") == losses
    assert game.view().lives == 5 - len(losses)
    assert ground(game) == ["F,,,,,,,,~~"] * 3


def test_a_last_tide_that_takes_the_last_flag_is_a_defeat():
    game = Game(beach(wet=8, lives=1))
    build(game, "wall", (8, 1))
    do(game, "dig", (1, 0))
    assert [event.type for event in run(game)[-3:]] == ["tide", "loss", "defeat"]


def test_the_last_tide_survived_is_victory():
    game = Game(beach(waves=3, lives=4))
    assert [of(run(game), "victory", "lives") for _ in range(3)] == [[], [], [1]]
    assert overlays(game.view(), "tide") == [Edge("tide", 6)]
