import pytest

from td_rules import Game
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, marked, standing


def fish(count=1, **rest):
    return burst("flying_fish", count, **rest)


def test_it_waits_three_seconds_at_the_waterline_and_leaps_at_the_castle_that_it_marked():
    game = Game(beach(fish(), shells=0))
    near, far = build(game, "eye", (5, 1)), build(game, "eye", (2, 1))
    assert of(run(game, 60), "marked", "tick", "enemy", "tower") == [(1, 3, far)]
    assert [(e.at, e.flying) for e in game.view().enemies] == [((9000, 1000), False)]
    assert marked(game.view(), "mark") == {(2, 1)}
    run(game, 1)
    assert [(e.at, e.flying) for e in game.view().enemies] == [((8750, 1000), True)]
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(95 - 4 * 2, far)]
    assert of(events, "retreat", "tick") == [87]
    assert (standing(game), game.view().meters["shells"]) == ([near], 0)


def test_each_marks_the_farthest_unmarked_castle_of_its_lane_and_then_the_flags():
    game = Game(beach(fish(3)))
    build(game, "eye", (1, 0))
    build(game, "wall", (1, 1))
    build(game, "mortar", (2, 1))
    near, far = build(game, "punch", (5, 1)), build(game, "trebuchet", (3, 0))
    assert of(run(game, 17), "marked", "tower") == [far, near, 0]
    assert marked(game.view(), "mark") == {(3, 0), (4, 0), (3, 1), (4, 1), (5, 1), (0, 1)}


def test_it_lands_on_the_nearest_tile_of_a_large_castle():
    game = Game(beach(fish()))
    beam = build(game, "beam", (2, 1))
    assert of(run(game), "destroyed", "tick", "tower") == [(95 - 4 * 3, beam)]


def test_with_no_castle_to_mark_it_takes_a_flag_over_walls_channels_and_later_castles():
    game = Game(beach(fish()))
    wall = build(game, "wall", (3, 1))
    do(game, "dig", (8, 1))
    run(game, 1)
    late = build(game, "eye", (2, 1))
    events = run(game)
    assert (of(events, "leak", "tick", "lives"), of(events, "collapse", "x")) == ([(95, 1)], [])
    assert standing(game) == [wall, late]


@pytest.mark.parametrize(("after", "gone"), [(4, 141), (1.9, 111)])
def test_it_does_nothing_if_the_castle_is_gone(after, gone):
    # A crab takes the castle in tick 111: before the leap in 141, or during the one from 99.
    game = Game(beach(burst(), fish(after=after)))
    eye = build(game, "eye", (4, 1))
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(111, eye)]
    assert of(events, "retreat", "tick", "enemy") == [(111, 2), (gone, 3)]
    assert game.view().lives == 20


@pytest.mark.parametrize("lane", [0, 1, 2])
def test_a_mortar_nearer_the_sea_in_its_lane_or_one_beside_stops_it(lane):
    game = Game(beach(fish(), shells=0))
    eye, mortar = build(game, "eye", (4, 1)), build(game, "mortar", (5, lane))
    assert of(run(game), "kill", "tick", "tower", "x") == [(95 - 4 * 5, mortar, 5250)]
    assert (standing(game), game.view().meters["shells"]) == ([eye, mortar], 5)


@pytest.mark.parametrize("at", [(5, 3), (4, 0), (3, 1)])
def test_a_mortar_two_lanes_off_or_no_nearer_the_sea_does_not(at):
    game = Game(beach(fish(), lanes=4))
    eye = build(game, "eye", (4, 1))
    build(game, "mortar", at)
    events = run(game)
    assert (of(events, "shot", "tick"), of(events, "destroyed", "tower")) == ([], [eye])


@pytest.mark.parametrize(("after", "kills"), [(0, [75]), (1.3, [75]), (1.35, [75, 105])])
def test_a_mortar_stops_one_fish_and_must_be_ready_while_the_next_is_overhead(after, kills):
    # It is ready again in tick 75 + 30. A fish that comes d ticks later is overhead until 78 + d.
    game = Game(beach(fish(), fish(after=after)))
    build(game, "mortar", (5, 1))
    assert of(run(game), "kill", "tick") == kills
    assert game.view().lives == 18 + len(kills)


def test_no_other_castle_fires_at_a_fish():
    game = Game(beach(fish(), beam={"range": 10}))
    build(game, "eye", (1, 1))
    for kind, at in [("archer", (2, 1)), ("beam", (3, 1)), ("trebuchet", (5, 1))]:
        build(game, kind, at)
    build(game, "punch", (8, 1))
    do(game, "upgrade", (8, 1))
    events = run(game)
    assert (of(events, "shot", "tower"), of(events, "retreat", "tick")) == ([], [91])


@pytest.mark.parametrize(("kind", "tick"), [("archer", 17), ("beam", 80), ("trebuchet", 30)])
def test_a_shot_at_a_crab_misses_a_fish_in_its_way(kind, tick):
    # The fish is still waiting on (9, 1), which each of these shots covers.
    game = Game(beach(fish(), burst(), flying_fish={"wait": 10}))
    build(game, kind, (1, 1))
    if kind == "trebuchet":
        do(game, "aim", (1, 1), to=(9, 1))
    assert of(run(game), "kill", "tick", "enemy") == [(tick, 3)]
