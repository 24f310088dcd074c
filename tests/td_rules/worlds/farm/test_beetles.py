import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import RUNE_STONE, cells_of, farm, ring


@pytest.mark.parametrize(
    ("kind", "wall", "bites", "leak"),
    [
        ("stag_beetle", "fence", [50] * 2, 140 + 40),
        ("stag_beetle", "cobblestone", [50] * 8, 140 + 160),
        ("rhino_beetle", "fence", [100], 280 + 20),
        ("rhino_beetle", "cobblestone", [200] * 2, 280 + 40),
        ("rhino_beetle", "brick", [200] * 5, 280 + 100),
        ("stag_beetle", "brick", [], 440),
    ],
)
def test_a_beetle_smashes_any_wall_where_that_is_quicker_than_walking_round(
    kind, wall, bites, leak
):
    events = run(ring(farm(group(kind)), wall))
    assert (of(events, "damaged", "damage"), of(events, "leak", "tick")) == (bites, [leak])


def test_a_beetle_walks_round_a_short_wall():
    game = farm(group("stag_beetle"))
    build(game, "fence", (7, 5))
    events = run(game)
    assert (of(events, "damaged", "tower"), of(events, "leak", "tick")) == ([], [160])


def test_it_goes_for_the_weakest_wall_nearby():
    game = ring(farm(group("stag_beetle")), "cobblestone")
    do(game, "sell", (9, 5))
    fence = build(game, "fence", (9, 5))
    assert of(run(game), "damaged", "tower") == [fence] * 2


@pytest.mark.parametrize("kind", ["termite", "rhino_beetle", "stag_beetle"])
def test_walls_are_the_only_things_that_bugs_attack(kind):
    game = ring(farm(group(kind)), gate=(7, 10))
    do(game, "sell", (7, 5))
    build(game, "apiary", (7, 5))
    fence = game.view().piece_at((8, 5)).id
    assert set(of(run(game), "damaged", "tower")) == {fence}


def test_a_beetle_re_routes_when_a_wall_is_built_in_its_way():
    game = farm(group("stag_beetle"))
    run(game, 50)
    build(game, "fence", (7, 5))
    events = run(game)
    assert (of(events, "damaged", "tower"), of(events, "leak", "tick")) == ([], [160])


def test_a_beetle_keeps_at_its_wall_until_a_breach_opens_beside_it():
    # The termite makes for the pumpkin, and is through (8, 5) in tick 140.
    game = ring(farm(group("stag_beetle"), group("termite"), stag_beetle={"wood_damage": 10}))
    build(game, "pumpkin", (8, 6))
    build(game, "wheat", (7, 6))
    wall = game.view().piece_at((7, 5)).id
    bites = of(run(game), "damaged", "tower", "tick")
    assert [tick for tower, tick in bites if tower == wall] == [100, 120, 140]
    assert cells_of(game, "rubble") == [(8, 5)]


def test_a_frozen_beetle_does_not_bite():
    game = ring(farm(group("stag_beetle")))
    run(game, 62)
    do(game, "send", to=RUNE_STONE)
    events = run(game)
    assert (of(events, "freeze", "tick"), of(events, "damaged", "tick")) == ([110], [100, 180])
