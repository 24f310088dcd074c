import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    box,
    cells_of,
    coins,
    farm,
    kind_at,
    line,
    refusal,
    ring,
    routes,
)


@pytest.mark.parametrize(
    ("kind", "price"), [("fence", 4), ("spikes", 12), ("glue", 10), ("flowers", 1), ("lantern", 2)]
)
@pytest.mark.parametrize(("at", "to"), [((5, 11), (8, 11)), ((11, 8), (11, 5))])
def test_walls_traps_and_decor_are_laid_in_straight_lines_priced_by_the_tile(kind, price, at, to):
    game = farm()
    line(game, kind, at, to)
    assert set(cells_of(game, kind)) == box(*min(at, to), *max(at, to))
    assert coins(game) == 1000 - 4 * price


def test_a_line_must_be_straight_and_other_pieces_come_one_at_a_time():
    assert "straight" in refusal(farm(), "build", (5, 11), kind="fence", to=(6, 12))
    assert "one at a time" in refusal(farm(), "build", (5, 11), kind="sprayer", to=(9, 11))


@pytest.mark.parametrize(
    ("at", "to", "reason"),
    [
        ((10, 12), (13, 12), "plains"),
        ((5, 11), (8, 11), "taken by the glue"),
        ((5, 3), (12, 3), "Not enough coins"),
        ((5, 3), (5, -1), "does not fit"),
    ],
)
def test_a_line_is_all_or_none(at, to, reason):
    game = farm(start={"coins": 38})
    build(game, "glue", (7, 11))
    assert reason in refusal(game, "build", at, kind="fence", to=to)


@pytest.mark.parametrize(("kind", "price"), [("fence", 4), ("glue", 10), ("lantern", 2)])
def test_tiles_that_already_hold_that_piece_are_skipped_free(kind, price):
    game = farm()
    build(game, kind, (6, 11))
    events = line(game, kind, (5, 11), (7, 11))
    assert (of(events, "built", "x"), of(events, "spend", "amount")) == ([5, 7], [2 * price])


def test_a_better_wall_replaces_a_worse_one_which_is_sold_and_skips_a_stronger_one():
    game = farm()
    do(game, "unlock", kind="cobblestone")
    do(game, "unlock", kind="brick")
    fence = build(game, "fence", (5, 11))
    build(game, "brick", (6, 11))
    events = line(game, "cobblestone", (5, 11), (7, 11))
    assert (of(events, "sold", "tower"), of(events, "spend", "amount")) == ([fence], [16 - 3])
    assert [kind_at(game, (x, 11)) for x in (5, 6, 7)] == ["cobblestone", "brick", "cobblestone"]


@pytest.mark.parametrize(
    ("kind", "blocks"),
    [
        *((kind, True) for kind in ("fence", "cobblestone", "brick", "sprayer", "hive", "apiary")),
        *((kind, True) for kind in ("barn", "windmill", "greenhouse")),
        *((kind, False) for kind in ("spikes", "glue", "flowers", "lantern", "scarecrow")),
    ],
)
def test_what_blocks_bugs(kind, blocks):
    game, cell = farm(), (7, 6) if kind == "scarecrow" else (7, 4)
    game.apply({"do": "unlock", "kind": kind})
    build(game, kind, cell)
    assert (cell not in routes(game.view())[0]) == blocks


@pytest.mark.parametrize("kind", ["sprayer", "hive", "apiary"])
def test_blocking_pieces_other_than_walls_may_not_touch_even_at_a_corner(kind):
    game = farm()
    build(game, "sprayer", (11, 7))
    for cell in (*box(10, 6, 12, 8) - {(11, 7)}, (5, 5), (3, 5)):
        assert "touch" in refusal(game, "build", cell, kind=kind)
    build(game, kind, (11, 9))
    build(game, "fence", (11, 8))


def test_every_side_of_a_building_keeps_its_distance():
    game = farm()
    build(game, "sprayer", (8, 12))
    for cell in (6, 10), (9, 10), (5, 4):
        assert "touch" in refusal(game, "build", cell, kind="barn")
    build(game, "barn", (5, 10))


@pytest.mark.parametrize("kind", ["barn", "windmill", "greenhouse"])
def test_a_building_is_two_by_two_wholly_in_the_yard_and_one_of_each(kind):
    game = farm()
    build(game, "glue", (12, 12))
    for cell in (12, 6), (5, 8), (11, 11):
        refusal(game, "build", cell, kind=kind)
    build(game, kind, (11, 6))
    assert {cell for cell in box(10, 5, 13, 8) if kind_at(game, cell)} == box(11, 6, 12, 7)
    assert "only one" in refusal(game, "build", (6, 11), kind=kind)


def test_the_house_is_given_in_the_north_west_corner_and_is_not_for_sale():
    game = farm()
    assert {kind_at(game, cell) for cell in box(3, 3, 4, 4)} == {"house"}
    assert "not for sale" in refusal(game, "sell", (4, 4))
    assert "only one" in refusal(game, "build", (6, 11), kind="house")
    fence = build(game, "fence", (5, 5))
    assert of(do(game, "sell", (3, 3), to=(5, 5)), "sold", "tower") == [fence]


def test_building_works_during_a_wave_but_not_on_rubble_nor_to_replace_a_wall():
    game = ring(farm(group("termite"), group("ant", after=20)))
    do(game, "unlock", kind="brick")
    run(game, 200)
    for kind in "fence", "glue", "sprayer":
        assert "Rubble" in refusal(game, "build", (7, 5), kind=kind)
    assert "replaced" in refusal(game, "build", (8, 5), kind="brick")
    assert of(line(game, "fence", (8, 5), (12, 5)), "built", "x") == [11, 12]


def test_an_unknown_piece_is_refused_by_name():
    assert "'moat'" in refusal(farm(), "build", (5, 5), kind="moat")
