"""The island's eight levels keep its shape, and each asks for a defence of its own."""

import lzma

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import play_out
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import read_replay
from td_rules.worlds.island.bots.strategies import Good
from tests.campaign.proofs import path_of
from tests.fuzz import FROZEN

LEVELS = Level.campaign("island")
PUZZLES = ("caravan", "stalking-horse")
FULL = [level for level in LEVELS if level.slug not in PUZZLES]
TODAY, RELEASED = Level.bundled("island"), Level.released("island")[0]


def slug(level):
    return level.slug


def test_there_are_eight_of_format_2_with_skyheart_first_and_no_two_look_alike():
    assert [level.data["format"] for level in LEVELS] == [2] * 8
    assert LEVELS[0] is TODAY
    assert len({level.ambience for level in LEVELS}) == 8
    assert len({level.data["map"] for level in LEVELS}) == 8


@pytest.mark.parametrize("level", FULL, ids=slug)
def test_a_full_level_keeps_the_islands_shape(level):
    data, (*waves, [boss]) = level.data, Game(level).view().forecast
    assert level.rules.goal == "Stop 10 waves. Don't lose 20 lives."
    assert data.get("refund", 0.75) == 0.75
    assert list(data["towers"]) == ["arrow", "cannon", "frost"]
    for tower in data["towers"].values():
        base, second, third = (tier["cost"] for tier in tower["tiers"])
        assert base < second < third
    assert data["start"]["gold"] // data["towers"]["arrow"]["tiers"][0]["cost"] == 2
    assert {"runner", "soldier", "brute"} <= {a.kind for wave in waves for a in wave}
    assert {a.lives for wave in waves for a in wave} == {1, 3}
    assert (boss.boss, boss.count, boss.lives) == (True, 1, 10)


@pytest.mark.parametrize("level", FULL, ids=slug)
def test_the_boss_has_a_name_and_more_hp_than_any_whole_wave(level):
    *waves, [boss] = Game(level).view().forecast
    assert boss.title != "Boss"
    assert boss.hp > max(sum(a.count * a.hp for a in wave) for wave in waves)


def test_the_released_boss_still_has_no_name_and_less_hp_than_wave_9():
    *_, ninth, [boss] = Game(RELEASED).view().forecast
    assert boss.title == "Boss"
    assert boss.hp < sum(a.count * a.hp for a in ninth)


def test_skyheart_keeps_what_scripts_count_on():
    def kept(level):
        data = level.data
        prices = {kind: [t["cost"] for t in it["tiers"]] for kind, it in data["towers"].items()}
        waves = [[(a.kind, a.count, a.bounty) for a in w] for w in Game(level).view().forecast]
        return data["map"], data["start"], data["refund"], prices, waves

    assert kept(TODAY) == kept(RELEASED)


def test_the_commands_of_the_released_win_still_win_and_now_kill_the_boss():
    content = lzma.decompress((FROZEN / "replays/island/win.jsonl.xz").read_bytes())
    game, _ = record_again(read_replay(content, "win.jsonl"), TODAY)
    assert game.phase == "victory"
    assert game.ledger.waves[-1].killed == {"boss": 1}


def shopping_list(level):
    """Gives a proof's purchases in order, each as a kind and the tier that is bought."""
    replay, kinds, tiers = read_replay(path_of(level).read_bytes(), "proof"), {}, {}
    for command in (order.command for order in replay.orders):
        if command.verb == "build":
            kinds[command.at], tiers[command.at] = command.kind, 0
        elif command.verb == "upgrade":
            tiers[command.at] += 1
        else:
            continue
        yield kinds[command.at], tiers[command.at]


@pytest.mark.parametrize("level", LEVELS, ids=slug)
def test_no_proofs_shopping_list_wins_the_whole_campaign(level):
    """The `good` bot places the list on each level's own best pads."""
    steps = " ".join(f"+{kind}" if tier else kind for kind, tier in shopping_list(level))

    def wins(other):
        game = Game(other)
        play_out(game, Good(recipe=steps))
        return game.phase == "victory"

    assert not all(map(wins, reversed(FULL)))
