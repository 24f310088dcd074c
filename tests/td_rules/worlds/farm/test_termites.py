import pytest

from td_rules import Game
from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import column, farm, guarded, marked, plot, ring, routes, walks


def road(game):
    (cells,) = routes(game.view(), "breach")
    return cells


def test_a_termite_chews_through_wood_a_bite_a_second():
    game = ring(farm(group("termite")))
    wall = game.view().piece_at((7, 5)).id
    assert road(game) == column(7, 0, 7)
    events = run(game)
    assert of(events, "damaged", "tick", "tower", "hp") == [(100, wall, 50), (120, wall, 0)]
    assert of(events, "destroyed", "tick", "tower") == [(120, wall), (180, 2)]


def test_termites_chew_one_wall_together():
    events = run(ring(farm(group("termite", 3, every=0))))
    assert of(events, "damaged", "tick", "hp") == [(100, 50), (100, 0)]


@pytest.mark.parametrize("kind", ["cobblestone", "brick"])
def test_stone_and_brick_go_so_slowly_that_the_road_goes_round(kind):
    game = ring(farm(group("termite")), kind)
    assert road(game) == routes(game.view())[0]
    assert of(run(game), "leak", "tick") == [440]


@pytest.mark.parametrize(("hp", "steps"), [(70, 7), (80, 22)])
def test_the_road_is_the_quickest_counting_the_time_to_chew(hp, steps):
    # The way round is 15 seconds longer, and stone loses 5 HP a second.
    game = ring(farm(group("termite"), cobblestone={"hp": hp}), "cobblestone")
    assert len(road(game)) - 1 == steps
    assert of(run(game), "leak", "tick") == [min(440, 140 + 4 * hp)]


def test_all_come_from_the_first_place_and_share_one_road():
    level = plot(group("termite", 3, every=0), swarm={"places": [3]})
    game = next(g for seed in range(30) if len(routes((g := Game(level, seed)).view())) == 3)
    shown = road(game)
    assert shown[0] == marked(game.view(), "incoming")[0]
    assert [tiles[: len(shown) - 1] for tiles in walks(game)[0]] == [shown[:-1]] * 3


def test_the_road_leads_to_the_crop_with_the_best_harvest():
    game = farm(group("termite"))
    build(game, "carrot", (6, 6))
    assert road(game)[-1] == (6, 6)
    pumpkin = build(game, "pumpkin", (9, 9))
    assert road(game)[-1] == (9, 9)
    assert of(run(game), "destroyed", "tower") == [pumpkin]


def test_they_eat_the_first_crop_that_they_step_on_and_the_road_stays():
    game = farm(group("termite", 3, every=3))
    pumpkin = build(game, "pumpkin", (7, 9))
    assert of(run(game), "destroyed", "tick", "tower") == [(140, 2), (220, 4), (300, pumpkin)]


def test_no_road_is_shown_for_a_wave_without_termites():
    game = guarded(waves=[[group("ant")], [group("termite")], [group("ant")]])
    shown = []
    for _ in range(3):
        shown.append(len(routes(game.view(), "breach")))
        run(game)
    assert shown == [0, 1, 0]


def test_before_the_wave_the_road_follows_building_as_the_preview_says():
    game = farm(group("termite"))
    preview = game.preview({"do": "build", "kind": "fence", "at": (7, 5)})
    build(game, "fence", (7, 5))
    assert routes(preview, "breach") == [road(game)] == [[(7, 0), *column(8, 0, 7)]]


def test_the_road_is_fixed_when_the_wave_starts_even_if_a_wall_is_put_on_it():
    game = farm(group("termite"))
    do(game, "unlock", kind="cobblestone")
    do(game, "start_wave")
    build(game, "cobblestone", (7, 5))
    assert road(game) == column(7, 0, 7)
    assert of(run(game), "leak", "tick") == [140 + 80 * 20]


def test_it_is_planned_anew_from_the_leader_if_something_unchewable_blocks_it():
    game = farm(group("termite", 3, every=2))
    run(game, 50)
    build(game, "apiary", (7, 5))
    assert road(game) == column(7, 0, 3) + column(8, 3, 7)
    _, second, third = walks(game)[0]
    assert (second[:7], third[:8]) == (
        road_to := column(7, 1, 3) + column(8, 3, 6),
        [(7, 0), *road_to],
    )


def test_those_behind_a_new_obstacle_go_round_it_and_the_leader_walks_on():
    game = farm(group("termite", 2, every=5))
    run(game, 105)
    build(game, "apiary", (7, 3))
    (_, second), events = walks(game)
    assert (7, 3) not in second
    assert of(events, "leak", "tick") == [140, 260]


def test_it_is_planned_anew_to_the_next_best_crop_if_its_own_is_gone():
    game = farm(group("termite", 2, every=2))
    pumpkin, carrot = build(game, "pumpkin", (7, 6)), build(game, "carrot", (9, 6))
    run(game, 120)
    assert (road(game)[:5], road(game)[-1]) == (column(7, 0, 4), (9, 6))
    assert of(run(game), "destroyed", "tower") == [carrot]
    assert pumpkin not in [piece.id for piece in game.view().pieces]


def test_a_breach_is_open_to_every_bug_even_one_on_its_way_round():
    # The wall falls in tick 120. The ant is on (11, 2) in tick 130, and 10 steps from (8, 7).
    game = ring(farm(group("termite"), group("ant", after=0.5)))
    run(game, 120)
    assert routes(game.view()) == [column(7, 0, 7)]
    assert of(run(game), "leak", "tick") == [180, 330]
