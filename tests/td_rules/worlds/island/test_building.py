import pytest

from td_rules import Game, Refusal
from td_rules.levels.level import read_level
from td_rules.plans import Delta
from tests.levels import build, do, island, island_data, of, run


def gold(game):
    return game.view().meters["gold"]


def refusal(game, verb, at, **fields):
    before = game.snapshot()
    result = game.apply({"do": verb, "at": at, **fields})
    assert isinstance(result, Refusal)
    assert game.snapshot() == before
    return result.reason


def test_a_tower_can_take_the_last_gold():
    game = Game(island(gold=40))
    events = do(game, "build", (1, 0), kind="arrow")
    assert [event.to_json() for event in events] == [
        {"type": "built", "tick": 0, "tower": 1, "kind": "arrow", "x": 1, "y": 0},
        {"type": "spend", "tick": 0, "currency": "gold", "amount": 40},
    ]
    assert gold(game) == 0


@pytest.mark.parametrize(
    ("at", "word"),
    [
        ((1, 1), "path"),
        ((0, 1), "portal"),
        ((10, 1), "heart"),
        ((5, 2), "Grass"),
        ((6, 2), "tree"),
        ((7, 2), "rock"),
        ((8, 2), "water"),
        ((0, 0), "taken"),
        ((-1, 0), "off the map"),
        ((0, 3), "off the map"),
        ((1, 0), "costs 40 and you have 39"),
    ],
)
def test_each_refusal_has_its_own_reason(at, word):
    game = Game(island(gold=79))
    build(game, "arrow", (0, 0))
    assert word in refusal(game, "build", at, kind="arrow")


def test_no_tower_is_built_on_an_enemy():
    game = Game(island())
    run(game, 60)
    assert game.view().enemies[0].at == (3000, 1000)
    assert "path" in refusal(game, "build", (3, 1), kind="arrow")


def test_other_refusals():
    game = Game(island())
    build(game, "frost", (0, 0))
    assert "arrow, cannon, frost" in refusal(game, "build", (1, 0), kind="laser")
    assert "one at a time" in refusal(game, "build", (1, 0), kind="arrow", to=(3, 0))
    assert "no tower" in refusal(game, "upgrade", (1, 0))
    assert "no tower" in refusal(game, "sell", (1, 0))
    assert "no target" in refusal(game, "target", (0, 0), mode="last")
    run(game, 1)
    assert "already" in game.apply({"do": "start_wave"}).reason


def test_two_upgrades_change_the_stats_and_a_third_is_refused():
    game = Game(island())
    build(game, "arrow", (0, 0))
    assert game.preview({"do": "upgrade", "at": [0, 0]}).deltas == (
        Delta("Damage", "6", "11"),
        Delta("Reload", "0.5s", "0.5s"),
        Delta("Range", "2", "3"),
    )
    do(game, "upgrade", (0, 0))
    do(game, "upgrade", (0, 0))
    (piece,) = game.view().pieces
    assert (piece.tier, piece.damage, piece.range, piece.spent) == (2, 20, 4000, 201)
    assert gold(game) == 799
    assert "top tier" in refusal(game, "upgrade", (0, 0))
    assert of(run(game, 11), "hit", "tick", "damage") == [(1, 20), (6, 20), (11, 20)]


@pytest.mark.parametrize(("upgrades", "back"), [(0, 30), (1, 75), (2, 150)])
def test_selling_returns_three_quarters_of_all_spent_rounded_down(upgrades, back):
    game = Game(island())
    run(game, 1)  # All of it works during a wave too.
    build(game, "arrow", (0, 0))
    for _ in range(upgrades):
        do(game, "upgrade", (0, 0))
    before = gold(game)
    assert of(do(game, "sell", (0, 0)), "refund", "amount") == [back]
    assert (gold(game), game.view().pieces) == (before + back, ())


def test_the_refund_comes_from_the_level():
    game = Game(read_level(island_data() | {"refund": 0.5}, "test"))
    build(game, "arrow", (0, 0))
    assert game.preview({"do": "sell", "at": [0, 0]}).price == -20


def test_an_upgrade_does_not_skip_the_reload():
    game = Game(island())
    build(game, "arrow", (0, 0))
    run(game, 2)
    do(game, "upgrade", (0, 0))
    assert of(run(game, 10), "hit", "tick", "damage") == [(11, 11)]
