import pytest

from td_rules import Game
from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    box,
    column,
    farm,
    guarded,
    line,
    marked,
    plot,
    refusal,
    ring,
    routes,
    walks,
    zone,
)


@pytest.mark.parametrize(
    ("kind", "hp", "tick"), [("ant", 100, 140), ("aphid", 50, 70), ("caterpillar", 300, 280)]
)
def test_each_plain_bug_has_its_own_toughness_and_speed(kind, hp, tick):
    game = farm(group(kind))
    run(game, 1)
    assert game.view().enemies[0].hp == hp
    assert of(run(game), "leak", "tick") == [tick]


@pytest.mark.parametrize(("kind", "tick"), [("ant", 440), ("aphid", 220), ("caterpillar", 880)])
def test_plain_bugs_walk_round_and_never_attack_a_wall(kind, tick):
    events = run(ring(farm(group(kind), fence={"hp": 1})))
    assert (of(events, "leak", "tick"), of(events, "damaged", "tower")) == ([tick], [])


def test_turning_corners_costs_no_distance_at_a_speed_that_does_not_divide_a_tile():
    # 22 steps at 70 thousandths a tick.
    assert of(run(ring(farm(ant={"speed": 1.4}))), "leak", "tick") == [315]


def test_a_bug_goes_to_the_nearest_crop_whatever_it_pays():
    game = farm()
    build(game, "pumpkin", (6, 9))
    near = build(game, "wheat", (7, 6))
    assert of(run(game), "destroyed", "tick", "tower") == [(120, near)]


@pytest.mark.parametrize(
    ("place", "corner", "crop"),
    [
        ((0, 10), (0, 8), (7, 8)),  # North before east.
        ((5, 0), (7, 0), (7, 7)),  # East before south.
        ((19, 5), (19, 7), (8, 7)),  # South before west.
        ((10, 15), (10, 8), (8, 8)),  # North before west.
    ],
)
def test_ties_go_north_east_south_west(place, corner, crop):
    game = farm(place=place)
    (route,) = routes(game.view())
    assert set(route) == box(*min(place, corner), *max(place, corner)) | box(
        *min(corner, crop), *max(corner, crop)
    )
    assert walks(game)[0] == [route[:-1]]


def test_in_a_tie_turning_back_comes_last():
    # It is going west onto (7, 3) when a wall makes east and west equally long, at 8 steps.
    game = farm(start={"wheat": 1}, place=(8, 0))
    build(game, "fence", (8, 4))
    run(game, 70)
    line(game, "fence", (6, 4), (7, 4))
    assert walks(game)[0][0][:3] == [(7, 3), (6, 3), (5, 3)]


def test_after_a_build_a_bug_finishes_its_step_and_then_chooses_even_to_turn_back():
    game = farm()
    line(game, "fence", (6, 3), (6, 5))
    line(game, "fence", (8, 3), (8, 5))
    run(game, 65)
    build(game, "fence", (7, 5))
    assert walks(game)[0][0][:4] == [(7, 4), (7, 3), (7, 2), (8, 2)]


@pytest.mark.parametrize("kind", ["ant", "termite", "stag_beetle"])
@pytest.mark.parametrize("tick", [1, 50, 60, 95, 119])
def test_an_unrelated_build_neither_turns_nor_delays_a_bug(kind, tick):
    game, twin = ring(farm(group(kind))), ring(farm(group(kind)))
    run(game, tick)
    run(twin, tick)
    build(game, "fence", (3, 12))
    assert game.view().enemies == twin.view().enemies
    assert run(game) == run(twin)


def test_bugs_re_route_when_their_crop_is_eaten():
    events = run(farm(group("ant", 2, every=0.25)))
    assert of(events, "destroyed", "tick", "tower") == [(140, 2), (165, 3)]


def test_a_sold_wall_no_longer_blocks():
    game = ring(farm())
    do(game, "sell", (7, 5))
    assert routes(game.view()) == [column(7, 0, 7)]
    assert of(run(game), "leak", "tick") == [140]


def test_each_wave_comes_from_one_to_three_places_in_the_forest_drawn_from_the_seed():
    level = plot(swarm={"places": [3]})
    drawn = [marked(Game(level, seed).view(), "incoming") for seed in range(30)]
    assert {len(set(places)) for places in drawn} == {1, 2, 3}
    assert {cell for places in drawn for cell in places} <= zone(Game(level), "forest")
    assert len(set(map(tuple, drawn))) > 20
    assert marked(Game(level, 7).view(), "incoming") == drawn[7]


def test_the_places_change_from_wave_to_wave_whatever_the_player_does():
    game, twin, seen = guarded(), ring(guarded()), set()
    for _ in range(5):
        assert marked(game.view(), "incoming") == marked(twin.view(), "incoming")
        seen.update(marked(game.view(), "incoming"))
        run(game)
        run(twin)
    assert len(seen) > 2


def test_a_route_is_drawn_from_each_place_and_bugs_come_by_all_of_them():
    level = plot(group("ant", 3, every=0), swarm={"places": [3]})
    game = next(g for seed in range(30) if len(routes((g := Game(level, seed)).view())) == 3)
    starts = [route[0] for route in routes(game.view())]
    assert starts == marked(game.view(), "incoming")
    assert [tiles[0] for tiles in walks(game)[0]] == starts


def test_while_placing_the_new_route_is_a_trail_and_nothing_changes():
    game = farm()
    before = game.snapshot()
    preview = game.preview({"do": "build", "kind": "fence", "at": (7, 5)})
    assert routes(preview, "trail") == [[(7, 0), *column(8, 0, 7)]]
    assert (game.snapshot(), routes(game.view())) == (before, [column(7, 0, 7)])


@pytest.mark.parametrize(("kind", "at"), [("fence", (7, 10)), ("hive", (7, 11)), ("barn", (6, 11))])
def test_a_piece_that_would_shut_the_farm_is_refused(kind, at):
    assert "shut the farm" in refusal(ring(farm()), "build", at, kind=kind)


def test_walls_that_meet_only_at_corners_shut_the_farm_too():
    game = ring(farm())
    do(game, "sell", (5, 5))
    assert "shut the farm" in refusal(game, "build", (7, 10), kind="fence")


def test_a_piece_that_would_shut_in_a_bug_is_refused():
    # In tick 130 the ant is between (9, 4) and (10, 4), in a lane that runs from (7, 3) to (11, 4).
    game = ring(farm())
    line(game, "fence", (5, 3), (6, 3))
    line(game, "fence", (8, 3), (11, 3))
    run(game, 130)
    build(game, "fence", (7, 3))
    assert "shut in a bug" in refusal(game, "build", (11, 4), kind="fence")


@pytest.mark.parametrize("kind", ["fence", "sprayer", "glue"])
def test_a_piece_is_refused_on_the_tile_that_a_bug_is_on_or_entering(kind):
    game = farm()
    run(game, 65)
    for cell in (7, 3), (7, 4):
        assert "A bug is on that tile" in refusal(game, "build", cell, kind=kind)
    build(game, kind, (7, 5))
