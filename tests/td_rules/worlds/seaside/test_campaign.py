"""The seaside's eight levels. `tests/campaign/` shows that each can be won.

`test_upgrades.py` shows that in format 2 no upgrade makes a castle worse at its old job.
"""

import lzma
from functools import cache

import pytest

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.commands import Build, Upgrade
from td_rules.game import moves_in_style
from td_rules.levels.level import read_level
from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.worlds.seaside import Dig
from td_rules.worlds.seaside.bots.style import Style
from tests.campaign.proofs import path_of
from tests.fuzz import FROZEN
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import burst

CAMPAIGN = Level.campaign("seaside")
MAIN, RELEASED = Level.bundled("seaside"), Level.released("seaside")[0]
each_level = pytest.mark.parametrize("level", CAMPAIGN, ids=lambda level: level.slug)
each_format = pytest.mark.parametrize("main", [RELEASED, MAIN], ids=["format 1", "format 2"])


def test_it_brings_in_digging_then_eyes_then_mortars_and_the_main_level_late():
    first, second, third, *_ = (level.data["castles"].keys() for level in CAMPAIGN)
    assert (len(CAMPAIGN), CAMPAIGN.index(MAIN)) == (8, 5)
    assert (first, second - first) == ({"wall", "punch"}, {"eye"})
    assert "mortar" in third


def test_no_two_levels_look_alike():
    assert len({level.ambience for level in CAMPAIGN}) == 8
    assert len({Game(level).view().board.rows for level in CAMPAIGN}) == 8


@each_level
def test_a_level_is_lost_by_idling_even_on_easy(level):
    game = Game(level.at("easy"))
    play_out(game, find_bot(level.world, "idle", 1))
    assert (level.data["format"], game.phase) == (2, "defeat")


@pytest.mark.parametrize("seed", range(1, 4))
def test_the_first_level_is_won_by_digging_and_putting_punches_at_the_channels_end(seed):
    game = Game(CAMPAIGN[0], seed)
    while game.phase == "build":
        do(game, "dig", (5, 0), to=(8, 3))
        for x in (4, 3, 2):
            for lane in (2, 0, 1, 3):
                game.apply(Build("punch", (x, lane)))
        run(game)
    assert game.phase == "victory"


@each_level
def test_no_levels_proof_wins_the_whole_campaign(level):
    proof = read_replay(path_of(level).read_bytes(), "proof")

    def wins(other):
        game = record_again(proof, other)[0]
        play_out(game, find_bot(other.world, "idle", 1))  # The level may have more waves.
        return game.phase == "victory"

    assert not all(wins(other) for other in CAMPAIGN if other is not level)


def test_the_main_level_keeps_what_scripts_rely_on():
    def promised(level):
        data, view = level.data, Game(level).view()
        prices = {kind: table["cost"] for kind, table in data["castles"].items()}
        upgrades = [data["castles"][kind]["upgrade"] for kind in ("punch", "eye", "beam")]
        waves = [[(each.kind, each.count, each.bounty) for each in wave] for wave in view.forecast]
        return [data[key] for key in ("beach", "start", "refund")], prices, upgrades, waves

    assert promised(MAIN) == promised(RELEASED)


def test_the_released_winning_run_still_wins_the_main_level():
    content = lzma.decompress((FROZEN / "replays/seaside/win.jsonl.xz").read_bytes())
    game, _ = record_again(read_replay(content, "win"), MAIN)
    assert game.phase == "victory"


def scene(level, *groups):
    """The level's beach and castles, with a full purse and one wave."""
    changes = {"start": {"sand": 999, "shells": 999, "lives": 99}, "waves": [{"groups": [*groups]}]}
    return Game(read_level({**level.data, **changes}, "test"))


@each_format
@pytest.mark.parametrize(
    ("castle", "group", "leaks"),
    [
        ("archer", burst("fiddler", 4, lane=0), {1: 2, 2: 0}),
        ("trebuchet", burst("crab", 4, lane=0, every=2), {1: 1, 2: 0}),
        ("wall", burst("snail", 4, lane=0), {1: 3, 2: 0}),
    ],
)
def test_one_castle_stops_a_burst_of_the_last_wave_in_format_2_alone(main, castle, group, leaks):
    game = scene(main, group)
    build(game, castle, (1, 0))
    game.apply(Upgrade((1, 0)))
    assert len(of(run(game), "leak", "enemy")) == leaks[main.data["format"]]


@each_format
def test_shells_can_be_spent_on_every_wall_in_format_2_alone(main):
    game = scene(main, burst())
    do(game, "build", (1, 0), kind="wall", to=(14, 0))
    upgrades = [command for command in game.legal_commands() if isinstance(command, Upgrade)]
    assert len(upgrades) == {1: 0, 2: 14}[main.data["format"]]


@each_level
def test_shells_buy_an_upgrade_for_a_cheap_castle_that_is_often_built_anew(level):
    assert any("upgrade" in level.data["castles"][kind] for kind in ("wall", "punch"))


def after_digging(game, depth):
    """Plays the next wave on a copy, with the same shopping whatever the depth."""
    game, board = game.copy(), game.view().board
    shore = board.width - 3
    game.apply(Dig((shore + 1 - depth, 0), (shore, board.height - 1)))
    for command in moves_in_style(game, Style(archers=4, reserve=0, bait=1)):
        if not isinstance(command, Dig):
            game.apply(command)
    run(game)
    return game


def flags_and_worth(game):
    view = game.view()
    return view.lives, view.meters["sand"] + sum(piece.spent for piece in view.pieces)


@cache
def best_depths(slug):
    """Gives the depth for each wave that leaves the most flags, and then the most sand's worth."""
    game, depths = Game(Level.bundled("seaside", slug)), []
    while game.phase == "build":
        tried = {
            depth: after_digging(game, depth) for depth in range(1, game.view().board.width - 3)
        }
        depths.append(max(tried, key=lambda depth: flags_and_worth(tried[depth])))
        game = tried[depths[-1]]
    return depths


def test_the_best_depth_differs_by_wave_and_level():
    depths = [best_depths(slug) for slug in ("bucket-bay", "shingle-bank", "storm-point")]
    assert all(len(set(by_wave)) >= 3 for by_wave in depths)
    assert len({max(by_wave) for by_wave in depths}) > 1


def test_a_calm_is_best_dug_deeper_than_the_storm_that_follows_it():
    _, calm, storm, _, later_calm, later_storm, _ = best_depths("storm-point")
    assert calm > storm and later_calm > later_storm


def test_the_frozen_level_and_its_recording_play_as_when_format_2_came_out():
    folder = FROZEN / "format2"
    replay = read_replay((folder / "seaside.jsonl").read_bytes(), "seaside.jsonl")
    assert replay.header.level.data == Level.parse((folder / "seaside.toml").read_bytes()).data
    verdict = verify(replay)
    assert (verdict.fault, verdict.events) == (None, len(replay.rows))
    kinds = {row[1] for row in replay.rows}
    assert {"dug", "collapse", "marked", "upgraded", "tide", "victory"} <= kinds
