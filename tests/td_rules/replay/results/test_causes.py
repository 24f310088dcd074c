"""See `tests/levels.py`, `beach.py` and `plot.py` for the numbers of these small levels."""

import pytest

from td_rules import Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.level import read_level
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.causes import wave_reports
from tests.levels import build, do, group, island, island_data, run
from tests.td_rules.worlds.farm.plot import plot, ring, seed_for
from tests.td_rules.worlds.seaside.beach import beach, burst


def told(level, *pieces, seed=1, prepare=None):
    game = RecordedGame(level, seed)
    if prepare:
        prepare(game)
    for kind, at in pieces:
        build(game, kind, at)
    run(game)
    return [(loss.cost, loss.reason) for loss in next(wave_reports(game)).losses]


def with_traits(*groups, **changes):
    return read_level(island_data(*groups, **changes) | {"format": 2}, "test")


ONE_SHOT = {"damage": 30, "reload": 60}
ARROW = "arrow", (0, 0)


@pytest.mark.parametrize(
    ("level", "reason"),
    [
        (island(arrow=ONE_SHOT, gold=40), "1 walker with 70% HP left: too little damage"),
        (island(arrow=ONE_SHOT, gold=100), "1 walker with 70% HP left, while 60 gold lay unspent"),
        (island(arrow={"range": 0.5}), "1 walker, since no tower reaches the path"),
        (
            with_traits(arrow=ONE_SHOT, walker={"armour": 12}),
            "1 walker, whose armour stopped 40% of your damage",
        ),
        (
            island(group("prey"), group(), arrow={"damage": 100, "reload": 60}, prey={}),
            "1 walker, never hit: your towers shot at others",
        ),
        (
            with_traits(
                group("ooze"),
                arrow={"damage": 100, "reload": 60},
                ooze={"splits": {"into": "walker", "count": 1}},
            ),
            "1 walker, split off and not stopped in time",
        ),
    ],
)
def test_the_island_says_what_let_an_enemy_through(level, reason):
    assert told(level, ARROW) == [("1 life", reason)]


def test_a_wave_that_costs_nothing_has_no_cause():
    assert told(island(arrow={"damage": 100}), ARROW) == []


def test_sand_crabs_are_named_with_their_lanes_and_what_those_lacked():
    level = beach(burst("sand_crab", lane=0), burst("sand_crab", lane=2))
    punches = ("punch", (5, 0)), ("punch", (5, 2))
    assert told(level, *punches) == [
        ("2 punches", "2 sand crabs in lanes 1 and 3, which no eye covers")
    ]
    assert told(level, *punches, ("eye", (4, 1))) == []


@pytest.mark.parametrize(
    ("critter", "pieces", "expected"),
    [
        ("crab", [], ("1 flag", "1 crab in lane 2, which no castle guards")),
        (
            "flying_fish",
            [("wall", (3, 1))],
            ("1 flag", "1 flying fish in lane 2, which no mortar covers"),
        ),
        (
            "flying_fish",
            [("mortar", (2, 1)), ("eye", (3, 1))],
            ("1 eye", "1 flying fish in lane 2, with no mortar in front of the prey"),
        ),
        (
            "snail",
            [("eye", (2, 1)), ("eye", (3, 1))],
            ("1 flag and 2 eyes", "1 snail in lane 2, which no castle guards"),
        ),
        (
            "crab",
            [("beam", (3, 1)), ("eye", (5, 1))],
            ("1 eye", "your own beam, which clears all in front of it"),
        ),
    ],
)
def test_the_seaside_finds_who_took_each_flag_and_castle(critter, pieces, expected):
    assert told(beach(burst(critter)), *pieces) == [expected]


def test_the_tide_is_a_loss_only_where_it_came_past_its_line():
    # The line is at column 6. Three crabs take the channel from column 8 to 5, and the tide to 4.
    found = told(
        beach(burst(count=3, every=5)),
        ("eye", (7, 0)),
        ("eye", (4, 0)),
        prepare=lambda game: do(game, "dig", (8, 1)),
    )
    assert found == [("1 eye", "the tide, 2 columns past its line: channels grew")]


def test_the_farm_blames_hunger_and_broken_walls():
    seed = seed_for((7, 0))
    assert told(plot(), ("hive", (6, 4)), seed=seed) == [
        ("1 crop", "1 ant, while 1 hive went hungry")
    ]
    assert told(plot(group("termite")), seed=seed, prepare=ring) == [
        ("1 crop", "1 termite, which nothing hit, after 1 wall fell"),
        ("1 fence", "termites, which chew all walls on their road"),
    ]


def test_a_world_without_the_hook_gets_causes_from_its_events(monkeypatch):
    monkeypatch.setattr("td_rules.game.Explanations", type("Absent", (), {}))
    assert told(island(arrow=ONE_SHOT), ARROW) == [("1 life", "1 walker with 70% HP left")]
    assert told(beach(burst(count=2)), ("eye", (3, 1)), ("eye", (8, 0))) == [
        ("1 flag", "1 crab, which nothing hit"),
        ("1 eye", "the critter"),
        ("1 eye", "the tide"),
    ]


@pytest.mark.parametrize(
    "level",
    [*Level.all_bundled("seaside"), Level.bundled("farm", "woodyard"), Level.bundled()],
    ids=lambda level: level.slug,
)
def test_every_life_and_piece_that_is_lost_has_exactly_one_cause(level):
    game = RecordedGame(level, 2)
    play_out(game, find_bot(level.world, "novice", 2))
    reports = list(wave_reports(game))[::-1]
    causes = [[each.cause for each in report.explained] for report in reports]
    lives = [sum(cause.lives for cause in wave) for wave in causes]
    assert lives == [account.lives_lost for account in game.ledger.fought]
    pieces = sum(len(cause.pieces) for wave in causes for cause in wave)
    destroyed = sum(event.type == "destroyed" for event in game.events)
    assert pieces + sum(lives) * level.world.lives_are_pieces == destroyed
