import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import cells_of, coins, farm, kind_at, line, refusal, ring


def breached(**changes):
    """After the wave, (7, 5) is rubble."""
    game = ring(farm(group("termite"), waves=2, **changes))
    run(game)
    return game


def battered(left=100):
    """(7, 3) is rubble, and (7, 5) has lost 50 of its 100 HP. The purse then holds `left`."""

    def play(start):
        game = farm(group("termite"), waves=2, start={"coins": start}, sprayer=[{"damage": 100}])
        ring(game)
        line(game, "fence", (5, 3), (12, 3))
        run(game, 140)
        build(game, "sprayer", (8, 4))
        run(game)
        return game

    return play(1000 - coins(play(1000)) + left)


def test_selling_returns_three_quarters_of_all_that_was_spent_rounded_down():
    game = farm()
    build(game, "sprayer", (5, 11))
    do(game, "unlock", kind="sprayer")
    do(game, "upgrade", (5, 11))
    build(game, "glue", (7, 11))
    assert of(do(game, "sell", (5, 11)), "refund", "amount") == [45]
    assert of(do(game, "sell", (7, 11)), "refund", "amount") == [7]


def test_a_building_is_sold_from_any_of_its_tiles_and_can_be_built_again():
    game = farm()
    build(game, "barn", (11, 6))
    assert of(do(game, "sell", (12, 7)), "refund", "amount") == [75]
    build(game, "barn", (6, 11))


def test_the_first_wheat_is_a_gift_worth_nothing():
    game = farm()
    do(game, "sell", (7, 7))
    assert coins(game) == 1000


def test_selling_and_repairing_do_not_work_during_a_wave():
    game = breached()
    run(game, 1)
    assert "between waves" in refusal(game, "sell", (8, 5))
    assert "between waves" in refusal(game, "repair_all")


def test_a_damaged_wall_returns_less():
    assert of(do(battered(), "sell", (7, 5)), "refund", "amount") == [1]


def test_a_broken_wall_leaves_rubble_that_sells_for_nothing():
    game = breached()
    before = coins(game)
    assert kind_at(game, (7, 5)) == "rubble"
    do(game, "sell", (7, 5))
    assert (kind_at(game, (7, 5)), coins(game)) == (None, before)


@pytest.mark.parametrize(("kind", "price"), [("fence", 4), ("glue", 10), ("sprayer", 20)])
def test_building_on_rubble_clears_it_at_the_full_price(kind, price):
    game = breached()
    assert of(do(game, "build", (7, 5), kind=kind), "spend", "amount") == [price]
    assert (kind_at(game, (7, 5)), cells_of(game, "rubble")) == (kind, [])


def test_repair_all_shows_its_price_then_mends_standing_walls_before_it_rebuilds_rubble():
    game = battered()
    ids = [game.view().piece_at(cell).id for cell in ((7, 5), (7, 3))]
    assert game.preview({"do": "repair_all"}).price == 2 + 4
    assert of(do(game, "repair_all"), "repaired", "tower") == ids
    assert (coins(game), cells_of(game, "rubble")) == (94, [])
    assert "No wall needs repair" in refusal(game, "repair_all")


def test_it_leaves_and_names_what_the_coins_do_not_reach():
    game = battered(left=19)
    line(game, "flowers", (3, 12), (12, 12))
    line(game, "flowers", (3, 11), (6, 11))
    assert "(7, 3), too few coins" in game.preview({"do": "repair_all"}).warning
    assert of(do(game, "repair_all"), "unrepaired", "x", "y", "cause") == [(7, 3, "coins")]
    assert coins(game) == 3
    assert "(7, 3), too few coins" in refusal(game, "repair_all")


def test_it_leaves_and_names_rubble_that_would_now_shut_the_farm():
    game = breached()
    build(game, "fence", (7, 10))
    assert "(7, 5), would shut the farm" in refusal(game, "repair_all")


def test_rubble_is_rebuilt_in_reading_order_until_the_last_gap():
    # The second wave comes from elsewhere, and breaks in at another place.
    game = ring(farm(group("termite"), waves=3, fence={"hp": 1}), gate=(10, 9))
    run(game)
    build(game, "fence", (10, 9))
    run(game)
    first, last = sorted(cells_of(game, "rubble"), key=lambda cell: cell[::-1])
    events = do(game, "repair_all")
    assert of(events, "unrepaired", "x", "y", "cause") == [(*last, "shut")]
    assert (kind_at(game, first), cells_of(game, "rubble")) == ("fence", [last])


def test_the_price_of_a_repair_rounds_up():
    game = farm(group("termite"), waves=2, termite={"wood_damage": 10}, sprayer=[{"damage": 100}])
    ring(game, gate=(7, 10))
    run(game, 100)
    build(game, "sprayer", (8, 4))
    run(game)
    assert of(do(game, "repair_all"), "spend", "amount") == [1]
