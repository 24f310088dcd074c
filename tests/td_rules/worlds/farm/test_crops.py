import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import (
    box,
    cells_of,
    coins,
    farm,
    guarded,
    kind_at,
    line,
    refusal,
)


def incomes(game, waves):
    return [sum(of(run(game), "income", "amount")) for _ in range(waves)]


def test_the_run_starts_with_a_few_crops_and_lives_is_their_number():
    game = farm()
    assert (cells_of(game, "wheat"), game.view().lives) == (sorted(box(7, 7, 8, 8)), 4)
    assert of(do(game, "build", (6, 6), kind="carrot"), "lives", "change") == [1]
    build(game, "scarecrow", (9, 9))
    assert game.view().lives == 5
    assert of(do(game, "sell", (7, 7), to=(8, 7)), "lives", "change") == [-2]
    assert game.view().lives == 3


@pytest.mark.parametrize(
    ("kind", "paid"),
    [("wheat", [4] * 6), ("carrot", [0, 10] * 3), ("pumpkin", [0, 0, 18] * 2)],
)
def test_a_crop_ripens_in_its_waves_is_harvested_and_grows_again(kind, paid):
    game = guarded()
    build(game, kind, (6, 6))
    do(game, "sell", (7, 7), to=(8, 8))
    before = coins(game)
    assert incomes(game, 6) == paid
    assert coins(game) == before + sum(paid) + 6 * 3


def test_a_rectangle_is_planted_at_once_and_skips_taken_tiles():
    game = farm()
    build(game, "scarecrow", (6, 6))
    events = line(game, "carrot", (9, 9), (6, 6))
    assert (of(events, "lives", "change"), of(events, "spend", "amount")) == ([11], [132])
    assert "taken" in refusal(game, "build", (6, 6), kind="wheat", to=(9, 9))


def test_a_rectangle_that_leaves_the_farmland_plants_nothing():
    assert "farmland" in refusal(farm(), "build", (6, 6), kind="wheat", to=(10, 6))


def test_crops_are_planted_only_between_waves():
    game = farm()
    run(game, 1)
    assert "between waves" in refusal(game, "build", (6, 6), kind="wheat")


def test_a_bug_eats_the_crop_that_it_reaches_and_leaves_unpaid():
    game = farm()
    events = run(game)
    assert of(events, "leak", "tick", "lives") == [(140, 1)]
    assert (kind_at(game, (7, 7)), game.view().lives, game.view().enemies) == (None, 3, ())
    assert (of(events, "harvest", "tower"), coins(game)) == ([3, 4, 5], 1012)


def test_the_tile_of_an_eaten_crop_cannot_be_replanted_for_the_next_two_waves():
    game = farm(waves=4, sprayer=[{"damage": 100, "range": 30}])
    run(game)
    build(game, "sprayer", (12, 12))
    for _ in range(2):
        assert "wave 4" in refusal(game, "build", (7, 7), kind="wheat")
        assert game.preview({"do": "build", "kind": "wheat", "at": (7, 6), "to": (7, 7)}).price == 8
        assert game.view().board[7, 7].name == "fallow"
        run(game)
    build(game, "wheat", (7, 7))
    assert game.view().lives == 4


def test_a_tile_that_stays_fallow_to_the_end_names_no_wave_past_the_last():
    game = farm(waves=3)
    run(game)
    assert "to the end of the run" in refusal(game, "build", (7, 7), kind="wheat")
    assert game.view().board[7, 7].note == "Fallow to the end of the run."


def test_the_last_crop_eaten_by_the_last_bug_of_the_last_wave_is_a_defeat_alone():
    game = farm(start={"wheat": 1})
    assert [event.type for event in run(game)] == ["spawn", "leak", "destroyed", "defeat"]
    assert (game.phase, game.view().lives) == ("defeat", 0)


@pytest.mark.parametrize("kind", ["ant", "termite", "stag_beetle"])
def test_the_run_is_lost_at_once_with_bugs_still_afoot(kind):
    game = farm(group(kind, 3, every=0), start={"wheat": 1})
    assert of(run(game), "leak", "tick") == [140]
    assert (game.phase, len(game.view().enemies)) == ("defeat", 2)


def test_one_crop_alive_after_the_last_wave_wins():
    assert of(run(farm(group("ant", 3))), "victory", "lives") == [1]


def test_the_last_crop_cannot_be_sold_alone_or_with_others():
    game = farm()
    assert "last crop" in refusal(game, "sell", (6, 6), to=(9, 9))
    do(game, "sell", (7, 7), to=(8, 7))
    do(game, "sell", (7, 8))
    assert "last crop" in refusal(game, "sell", (8, 8))


def test_a_kill_pays_its_bounty():
    assert of(run(guarded(ant={"bounty": 7})), "bounty", "amount") == [7]


def test_a_barn_makes_harvests_pay_more():
    game = guarded()
    build(game, "barn", (11, 3))
    assert incomes(game, 1) == [24]


@pytest.mark.parametrize(
    ("kind", "paid"), [("wheat", [4] * 4), ("carrot", [10] * 4), ("pumpkin", [0, 18] * 2)]
)
def test_a_greenhouse_ripens_carrots_and_pumpkins_a_wave_sooner(kind, paid):
    game = guarded()
    build(game, "greenhouse", (11, 3))
    build(game, kind, (6, 6))
    do(game, "sell", (7, 7), to=(8, 8))
    assert incomes(game, 4) == paid
