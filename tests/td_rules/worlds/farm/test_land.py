import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    box,
    cells_of,
    coins,
    farm,
    figure,
    kind_at,
    line,
    refusal,
    ring,
    zone,
)


def test_from_the_middle_out_lie_farmland_yard_plains_and_forest():
    game = farm()
    assert zone(game, "farmland") == box(6, 6, 9, 9)
    assert zone(game, "yard") == box(3, 3, 12, 12) - box(6, 6, 9, 9)
    assert zone(game, "plains") == box(1, 1, 18, 14) - box(3, 3, 12, 12)
    assert zone(game, "forest") == box(0, 0, 19, 15) - box(1, 1, 18, 14)


@pytest.mark.parametrize("kind", ["wheat", "carrot", "pumpkin", "scarecrow"])
def test_crops_and_scarecrows_go_only_on_farmland(kind):
    game = farm()
    for cell in (5, 6), (2, 6), (0, 6):
        refusal(game, "build", cell, kind=kind)
    build(game, kind, (6, 6))
    assert kind_at(game, (6, 6)) == kind


@pytest.mark.parametrize(
    "kind", ["fence", "sprayer", "hive", "apiary", "spikes", "glue", "flowers", "lantern", "barn"]
)
def test_everything_else_goes_only_in_the_yard(kind):
    game = farm()
    assert "only crops and scarecrows" in refusal(game, "build", (9, 9), kind=kind)
    assert "plains" in refusal(game, "build", (13, 6), kind=kind)
    assert "forest" in refusal(game, "build", (0, 6), kind=kind)
    build(game, kind, (11, 6))
    assert kind_at(game, (11, 6)) == kind


def test_the_farm_expands_twice_by_two_columns_and_the_yard_stays_three_wide():
    game = farm()
    for east, left in (11, 900), (13, 700):
        do(game, "expand")
        assert zone(game, "farmland") == box(6, 6, east, 9)
        assert zone(game, "yard") == box(3, 3, east + 3, 12) - box(6, 6, east, 9)
        assert coins(game) == left
    assert box(17, 1, 18, 14) <= zone(game, "plains")
    assert "as large as it can be" in refusal(game, "expand")
    assert of(line(game, "wheat", (13, 6), (13, 9)), "lives", "change") == [4]


def test_it_expands_only_between_waves():
    game = farm()
    run(game, 1)
    assert "between waves" in refusal(game, "expand")


def test_the_east_side_slides_along_with_all_that_stands_on_it():
    game = farm()
    before = {"sprayer": (10, 7), "glue": (12, 3), "barn": (11, 10), "fence": (5, 7)}
    ids = [build(game, kind, cell) for kind, cell in before.items()]
    do(game, "expand")
    after = [(piece.id, piece.cell) for piece in game.view().pieces[5:]]
    assert after == list(zip(ids, [(12, 7), (14, 3), (13, 10), (5, 7)], strict=True))


def test_a_building_across_the_seam_stays_and_its_rows_are_continued_beyond_it():
    game = farm()
    build(game, "barn", (9, 3))
    build(game, "fence", (11, 4))
    do(game, "expand")
    assert cells_of(game, "barn") == [(9, 3)]
    assert set(cells_of(game, "fence")) == box(11, 3, 12, 4) | {(13, 4)}


def test_rows_blocked_on_either_side_of_the_seam_are_continued_with_worthless_free_fences():
    game = farm()
    for kind, cell in ("fence", (9, 3)), ("sprayer", (10, 5)), ("glue", (9, 11)):
        build(game, kind, cell)
    before = coins(game)
    assert of(do(game, "expand"), "built", "kind", "x", "y") == [
        ("fence", x, y) for y in (3, 5) for x in (10, 11)
    ]
    assert len(of(do(game, "sell", (10, 3), to=(11, 5)), "sold", "tower")) == 4
    assert coins(game) == before - 100


def test_rubble_at_the_seam_is_continued_so_that_repairs_make_the_ring_whole():
    game = ring(farm(group("termite"), place=(9, 0), waves=2, start={"wheat": 16}))
    run(game)
    do(game, "sell", (10, 5))
    do(game, "expand")
    assert cells_of(game, "rubble") == [(9, 5), (10, 5), (11, 5)]
    do(game, "repair_all")
    assert box(5, 5, 11, 5) <= set(cells_of(game, "fence"))


def test_it_warns_before_it_parts_a_hive_from_its_apiary():
    game = farm()
    build(game, "apiary", (8, 11))
    build(game, "hive", (10, 11))
    assert game.preview({"do": "expand"}).warning == ""
    build(game, "hive", (12, 11))
    assert "out of its apiary's reach" in game.preview({"do": "expand"}).warning


def test_a_ring_stays_whole():
    game = ring(farm())
    do(game, "expand")
    assert set(cells_of(game, "fence")) == box(5, 5, 12, 10) - box(6, 6, 11, 9) - {(7, 10)}


@pytest.mark.parametrize("yard", [2, 3, 5])
def test_the_frog_and_the_wizard_stand_at_the_edge_of_the_plains_clear_of_the_largest_farm(yard):
    game = farm(land={"yard": yard})
    do(game, "expand")
    do(game, "expand")
    board = game.view().board
    for kind, name in ("frog", "rain_circle"), ("wizard", "rune_stone"):
        x, y = (n // 1000 for n in figure(game, kind).at)
        assert (board[x, y].name, board[x, y].zone) == (name, "plains")
        assert {board[cell].zone for cell in box(x - 1, y - 1, x + 1, y + 1)} == {
            "plains",
            "forest",
        }
