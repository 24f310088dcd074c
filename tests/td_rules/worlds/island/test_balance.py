"""The bundled level: its shape, and what the bots make of it."""

from functools import cache
from itertools import pairwise

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out

LEVEL = Level.bundled("island")


@cache
def result(bot, seed=1, slug="skyheart"):
    game = Game(Level.bundled("island", slug), seed)
    play_out(game, find_bot(LEVEL.world, bot, seed))
    return game.view()


def test_idle_loses_by_wave_3():
    assert result("idle").phase == "defeat"
    assert result("idle").wave <= 3


def test_base_arrows_lose_in_waves_6_to_9():
    end = result("arrows")
    assert end.phase == "defeat"
    assert 6 <= end.wave <= 9
    assert {(piece.kind, piece.tier) for piece in end.pieces} == {("arrow", 0)}


def test_random_wins_under_a_tenth():
    ends = [result("random", seed) for seed in range(1, 41)]
    assert sum(end.phase == "victory" for end in ends) < 4
    assert len({end.tick for end in ends}) > 20


def test_good_wins_with_ten_lives_in_six_to_ten_minutes():
    end = result("good")
    assert end.phase == "victory"
    assert end.lives >= 10
    assert 6 <= end.tick / 20 / 60 <= 10


@pytest.mark.parametrize(
    ("kind", "slug"), [("cannon", "skyheart"), ("cannon", "slime-fen"), ("frost", "pilgrim-spiral")]
)
def test_good_ends_worse_without_cannons_and_without_frost(kind, slug):
    end = result(f"no_{kind}", slug=slug)
    assert kind not in {piece.kind for piece in end.pieces}
    assert end.lives < result("good", slug=slug).lives


def test_the_start_buys_two_arrows_with_a_little_over():
    towers, left = divmod(
        LEVEL.data["start"]["gold"], LEVEL.data["towers"]["arrow"]["tiers"][0]["cost"]
    )
    assert towers == 2
    assert left > 0


def test_three_towers_each_with_two_dearer_upgrades():
    assert list(LEVEL.data["towers"]) == ["arrow", "cannon", "frost"]
    for tower in LEVEL.data["towers"].values():
        base, second, third = (tier["cost"] for tier in tower["tiers"])
        assert base < second < third


def test_ten_growing_waves_end_with_the_boss_alone():
    view = Game(LEVEL).view()
    *waves, last = LEVEL.data["waves"]
    assert last["groups"] == [{"enemy": "boss", "count": 1}]
    totals = [sum(arrival.count * arrival.hp for arrival in wave) for wave in view.forecast[:-1]]
    assert len(waves) == 9
    assert all(earlier < later for earlier, later in pairwise(totals))
    assert (view.board.width, view.board.height, len(view.board.stops)) == (15, 9, 20)
