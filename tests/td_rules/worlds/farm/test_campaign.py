"""The farm's eight levels. `tests/campaign/` shows that each can be won."""

import lzma
from collections import Counter

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.game import moves_in_style
from td_rules.levels.level import read_level
from td_rules.plugin import Build, Upgrade
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.worlds.farm.bots.style import Style
from tests.campaign.proofs import path_of
from tests.fuzz import FROZEN
from tests.levels import build, run
from tests.td_rules.worlds.farm.plot import farm

CAMPAIGN = Level.campaign("farm")
MAIN, RELEASED = Level.bundled("farm"), Level.released("farm")
each_level = pytest.mark.parametrize("level", CAMPAIGN, ids=lambda level: level.slug)


def bugs_of(level):
    return {arrival.kind for wave in Game(level).view().forecast for arrival in wave}


def test_it_brings_in_a_gate_then_termites_then_hives_and_the_main_level_late():
    gate, termites, hives, *_ = CAMPAIGN
    assert (len(CAMPAIGN), CAMPAIGN.index(MAIN)) == (8, 5)
    assert gate.data["pieces"].keys() == {"fence", "sprayer", "wheat", "flowers"}
    assert "termite" in bugs_of(termites) - bugs_of(gate)
    assert "hive" in hives.data["pieces"].keys() - termites.data["pieces"].keys()


def test_no_two_levels_look_alike():
    assert len({level.ambience for level in CAMPAIGN}) == 8
    assert len({Game(level).view().board.rows for level in CAMPAIGN}) == 8


@each_level
def test_a_level_sets_its_stars_and_is_lost_by_idling(level):
    game = Game(level.at("easy"))
    play_out(game, find_bot(level.world, "idle", 1))
    assert (level.data["format"], game.phase) == (2, "defeat")
    assert level.star_limits.three < level.star_limits.two


@each_level
def test_better_crops_unlock_except_on_the_released_levels(level):
    exempt = level.name in {released.name for released in RELEASED}
    for crop in {"carrot", "pumpkin"} & level.data["pieces"].keys():
        assert ("unlock" in level.data["pieces"][crop]) != exempt


def test_the_first_levels_hint_and_more_sprayers_at_the_gate_win_it():
    game = Game(CAMPAIGN[0])
    build(game, "fence", (7, 5))
    posts = [(6, 10), (8, 10), (4, 9), (10, 9), (4, 7), (10, 7)]
    while game.phase == "build":
        while posts and game.view().meters["coins"] >= 25:
            build(game, "sprayer", posts.pop(0))
        run(game)
    assert game.phase == "victory"


@pytest.mark.parametrize("played", CAMPAIGN, ids=lambda level: level.slug)
def test_no_levels_proof_wins_the_whole_campaign(played):
    proof = read_replay(path_of(played).read_bytes(), "proof")

    def wins(level):
        game = record_again(proof, level)[0]
        play_out(game, find_bot(level.world, "idle", 1))  # The level may have more waves.
        return game.phase == "victory"

    assert not all(wins(level) for level in CAMPAIGN if level is not played)


@pytest.mark.parametrize(("waves", "upgrades"), [(22, [Upgrade((7, 4))]), (21, [])])
def test_the_tactics_upgrade_an_apiary_once_the_feed_that_it_saves_is_more(waves, upgrades):
    """The upgrade and its unlock cost 130, and it feeds a third hive, for 6 a wave."""
    game = farm(waves=waves, apiary=[{"range": 30}] * 2)
    build(game, "apiary", (7, 4))
    for x in (5, 7, 9):
        build(game, "hive", (x, 11))
    given = []
    for command in moves_in_style(game, Style(rings=0, safety=0, arms=0)):
        game.apply(command)
        given.append(command)
    assert [command for command in given if isinstance(command, Upgrade)] == upgrades


@pytest.mark.parametrize(("waves", "built"), [(4, True), (3, False)])
def test_the_tactics_put_up_a_barn_once_the_harvests_to_come_pay_for_it(waves, built):
    """Four wheat pay 16 a wave, and the barn as much again, for 40. The last harvest is no use."""
    pieces = MAIN.data["pieces"] | {"barn": {"cost": 40, "bonus": 1}}
    data = {**MAIN.data, "pieces": pieces, "waves": MAIN.data["waves"][:waves]}
    game = Game(read_level(data, "test"))
    given = moves_in_style(game, Style(rings=0, safety=0, arms=0, fill=0, rich=0))
    assert any(isinstance(wish, Build) and wish.kind == "barn" for wish in given) == built


def test_the_main_level_keeps_what_scripts_rely_on():
    def promised(level):
        data, pieces = level.data, level.data["pieces"]
        versions = {kind: table.get("tiers", [table]) for kind, table in pieces.items()}
        versions["hive"] = versions["hive"][:2]
        prices = ("cost", "unlock", "opens", "feed", "harvest")
        return (
            [data[key] for key in ("land", "start", "refund")],
            {
                kind: [[v.get(key) for key in prices] for v in each]
                for kind, each in versions.items()
            },
            [
                Counter({(bugs.kind, bugs.bounty): bugs.count for bugs in wave})
                for wave in Game(level).view().forecast
            ],
        )

    assert promised(MAIN) == promised(RELEASED[0])


def test_the_released_winning_run_still_wins_the_main_level():
    content = lzma.decompress((FROZEN / "replays/farm/victory.jsonl.xz").read_bytes())
    game, _ = record_again(read_replay(content, "victory"), MAIN)
    assert game.phase == "victory"


def test_a_giant_is_named_in_the_forecast_and_on_the_board():
    forecast = Game(MAIN).view().forecast
    labels = [[t.label for bugs in wave for t in bugs.details.traits] for wave in forecast]
    assert (labels[4], labels[9], labels[24]) == ([], ["2 giants"], ["6 giants"])
    groups = [{"enemy": "caterpillar", "count": 1, "hp_scale": scale} for scale in (1, 3)]
    game = Game(read_level({**MAIN.data, "waves": [{"groups": groups}]}, "test"))
    run(game, 1)
    assert [bug.title for bug in game.view().enemies] == ["Caterpillar", "Giant caterpillar"]


def test_the_frozen_level_and_its_recording_play_as_when_format_2_came_out():
    folder = FROZEN / "format2"
    replay = read_replay((folder / "farm.jsonl").read_bytes(), "farm.jsonl")
    assert replay.header.level.data == Level.parse((folder / "farm.toml").read_bytes()).data
    verdict = verify(replay)
    assert (verdict.fault, verdict.events) == (None, len(replay.rows))
    assert {"unlocked", "expanded", "harvest", "victory"} <= {row[1] for row in replay.rows}
