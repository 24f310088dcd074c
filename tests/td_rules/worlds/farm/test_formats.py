"""Each rule that format 2 changed, beside what format 1 still does."""

import pytest

from td_rules import BadInput
from td_rules.levels.level import read_level
from td_rules.worlds.farm.commands.expansion import Expand
from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    HIVE,
    cells_of,
    coins,
    column,
    farm,
    guarded,
    kind_at,
    line,
    plot,
    plot_data,
    refusal,
    ring,
    routes,
)


def termites_meet_a_cobblestone(level_format, at=(7, 5)):
    game = farm(group("termite", 3), format=level_format)
    do(game, "unlock", kind="cobblestone")
    run(game, 30)  # Two are on the road, and one is to come.
    preview = game.preview({"do": "build", "kind": "cobblestone", "at": at})
    build(game, "cobblestone", at)
    return game, preview


def test_termites_step_round_a_wall_that_is_built_on_their_road():
    game, preview = termites_meet_a_cobblestone(2)
    [road] = routes(game.view(), "breach")
    assert (7, 5) not in road
    assert len(road) == len(routes(preview, "breach")[0]) == 9
    events = run(game)
    assert (of(events, "damaged"), len(of(events, "leak"))) == ([], 3)


def test_in_format_1_they_chew_it():
    game, preview = termites_meet_a_cobblestone(1)
    assert (routes(game.view(), "breach"), routes(preview, "breach")) == ([column(7, 0, 7)], [])
    assert len(of(run(game), "damaged")) == 400 // 5


def test_a_wall_beside_the_road_leaves_it_alone():
    game, preview = termites_meet_a_cobblestone(2, at=(8, 5))
    assert (routes(game.view(), "breach"), routes(preview, "breach")) == ([column(7, 0, 7)], [])


def test_termites_chew_a_new_wall_where_that_is_still_quickest():
    game = ring(farm(group("termite"), format=2), gate=(7, 5))
    do(game, "sell", (7, 10))
    run(game, 10)
    fence = build(game, "fence", (7, 5))
    assert of(run(game), "damaged", "tower") == [fence] * 2


@pytest.mark.parametrize(
    ("level_format", "reload", "shots", "shown"),
    [
        (2, 0.4, 125, "0.32s"),
        (2, 0.1, 500, "0.08s"),
        (2, 0.05, 1000, "0.04s"),
        (1, 0.4, 134, "0.3s"),
        (1, 0.1, 800, "0.05s"),
    ],
)
def test_a_windmills_quarter_more_is_exact_only_in_format_2(level_format, reload, shots, shown):
    """In these 40 seconds a sprayer alone fires 100 times at 0.4, 400 at 0.1 and 800 at 0.05."""
    game = farm(
        format=level_format,
        ant={"speed": 0.1, "toughness": 100},
        sprayer=[{"damage": 1, "range": 30, "reload": reload}],
        windmill={"bonus": 0.25, "range": 9},
    )
    build(game, "sprayer", (12, 12))
    build(game, "windmill", (11, 8))
    assert len(of(run(game, 800), "shot")) == shots
    assert {s.name: s.value for s in game.view().piece_at((12, 12)).stats}["Reload"] == shown


@pytest.mark.parametrize(("level_format", "paid", "shown"), [(2, 20, "1.25"), (1, 16, "1")])
def test_a_barns_quarter_more_is_exact_only_in_format_2(level_format, paid, shown):
    game = guarded(format=level_format, wheat={"harvest": 1}, barn={"bonus": 0.25})
    build(game, "barn", (11, 3))
    assert sum(sum(of(run(game), "harvest", "amount")) for _ in range(4)) == paid
    assert game.view().piece_at((7, 7)).stats[0].value == shown


def test_a_crop_may_need_its_wave_and_an_unlock():
    game = guarded(format=2, pumpkin={"unlock": 30, "opens": 2})
    assert "needs wave 2 and an unlock for 30" in refusal(game, "build", (6, 6), kind="pumpkin")
    build(game, "carrot", (6, 7))
    run(game)
    assert (
        game.view().reminder
        == "New: Pumpkin can be unlocked, for 30 coins. {choose:Pumpkin} picks it."
    )
    before = coins(game)
    do(game, "unlock", kind="pumpkin")
    build(game, "pumpkin", (6, 6))
    assert before - coins(game) == 30 + 24


def test_each_wave_may_have_its_own_hp_and_the_last_holds_on():
    data = plot_data(waves=4, format=2) | {"swarm": {"hp_by_wave": [10, 50, 30]}}
    rules = read_level(data, "test").rules
    assert [wave[0].hp for wave in rules.view(rules.set_up(1)).forecast] == [10, 50, 30, 30]


def test_a_hive_has_a_third_tier_only_in_format_2():
    data = plot_data(format=2)
    data["pieces"]["hive"]["tiers"].append(HIVE | {"cost": 240, "unlock": 1, "opens": 0})
    read_level(data, "test")
    with pytest.raises(BadInput, match="must have 1 to 2 entries"):
        read_level(data | {"format": 1}, "test")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"pumpkin": {"unlock": 1, "opens": 1}}, "`pieces.pumpkin.unlock` needs `format = 2`"),
        ({"swarm": {"hp_by_wave": [1]}}, "`swarm.hp_by_wave` needs `format = 2`"),
        ({"map": "."}, "`map` needs `format = 2`"),
        ({"format": 2, "swarm": {"hp_by_wave": [1]}}, "`swarm.hp` must be left out"),
        ({"format": 2, "carrot": {"opens": 1}}, "missing key `unlock` in pieces.carrot"),
        ({"format": 2, "wheat": {"unlock": 1}}, "unknown key `unlock` in pieces.wheat"),
    ],
)
def test_a_new_key_in_the_wrong_place_is_named(changes, message):
    with pytest.raises(BadInput, match=message):
        plot(**changes)


def a_stone_line_and_a_lone_hive(level_format):
    game = farm(format=level_format)
    do(game, "unlock", kind="cobblestone")
    line(game, "cobblestone", (8, 4), (11, 4))
    build(game, "hive", (9, 11))
    line(game, "fence", (7, 12), (9, 12))  # It ends at the seam, which does not cut it.
    return game


def test_expanding_continues_only_a_cut_line_in_its_own_material_as_previewed():
    game = a_stone_line_and_a_lone_hive(2)
    preview = game.preview(Expand())
    assert preview.warning == "Cut walls are continued, free: 2 cobblestone."
    built = of(do(game, "expand"), "built", "kind", "x", "y")
    assert built == [("cobblestone", 10, 4), ("cobblestone", 11, 4)]
    assert preview.footprint[8:] == ((10, 4), (11, 4))
    assert cells_of(game, "cobblestone") == [(x, 4) for x in range(8, 14)]


def test_in_format_1_it_fences_every_row_that_is_blocked_at_the_seam():
    built = of(do(a_stone_line_and_a_lone_hive(1), "expand"), "built", "kind", "y")
    assert built == [("fence", y) for y in (4, 4, 11, 11, 12, 12)]


@pytest.mark.parametrize(
    ("pieces", "filled"),
    [
        ({(9, 5): "brick", (10, 6): "brick"}, {(10, 5): "brick", (11, 5): "brick"}),
        ({(9, 4): "brick", (10, 4): "fence"}, {(10, 4): "fence", (11, 4): "fence"}),
        ({(9, 4): "sprayer", (10, 4): "brick"}, {(10, 4): "brick", (11, 4): "brick"}),
        ({(9, 3): "barn", (11, 4): "brick"}, {(11, 4): "brick", (12, 4): "brick"}),
        ({(9, 3): "barn"}, {}),
        ({(9, 3): "brick", (10, 5): "brick"}, {}),
    ],
    ids=["a corner", "two materials", "a defence", "a building", "a lone building", "apart"],
)
def test_what_counts_as_a_cut_line(pieces, filled):
    game = farm(format=2)
    do(game, "unlock", kind="brick")
    for cell, kind in pieces.items():
        build(game, kind, cell)
    built = of(do(game, "expand"), "built", "kind", "x", "y")
    assert {(x, y): kind for kind, x, y in built} == filled


def test_a_ring_stays_closed_and_a_breach_at_the_seam_stays_open():
    game = farm(group("stag_beetle"), waves=2, place=(9, 0), format=2, start={"wheat": 16})
    ring(game)
    do(game, "sell", (10, 5))
    run(game)
    assert kind_at(game, (9, 5)) == "rubble"
    do(game, "expand")
    assert [kind_at(game, (x, 5)) for x in (9, 10, 11)] == ["rubble"] * 3
    assert [kind_at(game, (x, 10)) for x in range(9, 13)] == ["fence"] * 4
