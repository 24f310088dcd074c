import json

import pytest

from td_rules import Game
from td_rules.replay.file.records import fields_of, row_to_json
from td_rules.replay.recording import RecordedGame
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, marked, refusal


def sand_crab(count=1, **rest):
    return burst("sand_crab", count, **rest)


def ticks_seen(game):
    """The ticks of the wave after which the view shows a critter."""
    seen = []
    while game.phase != "victory":
        run(game, 1)
        seen += [game.ticks] if game.view().enemies else []
    return seen


def test_a_sand_crab_is_hidden_in_the_sea_and_on_wet_sand_and_seen_on_dry():
    assert ticks_seen(Game(beach(sand_crab()))) == list(range(111, 191))


def test_it_is_hidden_in_a_channel():
    game = Game(beach(sand_crab()))
    do(game, "dig", (5, 1))
    assert ticks_seen(game) == []
    assert game.ticks == 91 + 39


def test_it_hides_again_in_a_channel_beyond_dry_sand():
    # The fiddler's channel spreads to (2, 1) in tick 151; the sand crab is 20 ticks behind it.
    game = Game(beach(burst("fiddler", lane=0), sand_crab(after=1)))
    build(game, "eye", (2, 0))
    run(game, 170)
    assert [enemy.kind for enemy in game.view().enemies] == ["sand_crab"]
    run(game, 1)
    assert (game.view().enemies, game.view().to_come) == ((), 1)


@pytest.mark.parametrize(
    ("eye", "kills"),
    [(at, [71]) for at in [(4, 1), (5, 0), (4, 0), (6, 2)]] + [((3, 1), []), ((7, 0), [])],
)
def test_a_castle_within_one_tile_of_an_eye_can_hit_it(eye, kills):
    game = Game(beach(sand_crab()))
    build(game, "punch", (5, 1))
    build(game, "eye", eye)
    assert of(run(game), "kill", "tick") == kills


@pytest.mark.parametrize(
    ("kind", "eye", "kills"),
    [
        ("archer", (1, 0), [17]),
        ("beam", (3, 0), [80]),
        ("trebuchet", (3, 2), [50]),
        # Without an eye they wait for dry sand, in tick 111; a bullet then has 3,500 to close.
        ("archer", (4, 0), [117]),
        ("beam", (4, 0), [111]),
        ("trebuchet", (4, 0), []),
    ],
)
def test_an_eye_beside_any_tile_of_a_castle_lets_it_aim(kind, eye, kills):
    game = Game(beach(sand_crab()))
    build(game, kind, (1, 1))
    build(game, "eye", eye)
    assert of(run(game), "kill", "tick") == kills


@pytest.mark.parametrize(
    ("kind", "at", "tick"),
    [("punch", (5, 1), 71), ("trebuchet", (1, 1), 50), ("archer", (1, 1), 17)],
)
def test_a_blow_without_sight_misses_it_beside_a_crab(kind, at, tick):
    game = Game(beach(sand_crab(), burst()))
    build(game, kind, at)
    assert of(run(game, 90), "kill", "tick", "enemy") == [(tick, 3)]


def test_the_player_sees_it_only_while_a_castle_with_sight_has_it_in_reach():
    # The punch spends itself on the crab, and so watches the sand crab cross columns 8 to 6.
    game = Game(beach(burst(lane=0), sand_crab(lane=2, after=1), punch={"reload": 60}))
    build(game, "punch", (7, 1))
    do(game, "upgrade", (7, 1))
    build(game, "eye", (6, 1))
    assert ticks_seen(game) == [*range(1, 31), *range(20 + 31, 20 + 91), *range(20 + 111, 20 + 191)]


def test_an_eye_alone_shows_the_player_nothing():
    game = Game(beach(sand_crab()))
    build(game, "eye", (7, 0))
    build(game, "wall", (6, 1))
    do(game, "upgrade", (7, 0))
    assert ticks_seen(game) == []


def test_the_upgrade_gives_all_castles_sight_while_any_eye_stands_and_outlives_its_eye():
    game = Game(beach(sand_crab(), waves=4))
    build(game, "archer", (1, 1))

    def first_shot():
        began = game.ticks
        return of(run(game), "shot", "tick")[0] - began

    build(game, "eye", (4, 0))
    build(game, "eye", (4, 2))
    assert of(do(game, "upgrade", (4, 0)), "spend", "currency", "amount") == [("shells", 80)]
    assert first_shot() == 1
    do(game, "sell", (4, 0))
    assert first_shot() == 1
    do(game, "sell", (4, 2))
    assert first_shot() == 91  # The tides have dried column 5.
    build(game, "eye", (3, 0))
    assert "already" in refusal(game, "upgrade", (3, 0))
    assert first_shot() == 1


def test_an_eyes_preview_marks_the_tiles_that_it_helps():
    preview = Game(beach()).preview({"do": "build", "kind": "eye", "at": (3, 0)})
    assert marked(preview, "sight") == {(x, y) for x in (2, 3, 4) for y in (0, 1)}


def test_the_view_and_the_offers_are_the_same_whichever_lane_hides_it():
    games = [Game(beach(sand_crab(lane=lane), lanes=5)) for lane in (0, 2)]
    for game in games:
        for lane in (0, 2):
            build(game, "beam", (1, lane))
            build(game, "archer", (3, lane))
        build(game, "eye", (6, 1))
    for _ in range(111):
        top, bottom = ((game.view(), game.offers(), game.offers((3, 0))) for game in games)
        assert top == bottom
        for game in games:
            run(game, 1)
    assert games[0].view() != games[1].view()  # It has come onto dry sand.


def test_the_count_of_those_to_come_does_not_tell_when_it_spawns():
    game = Game(beach(sand_crab(after=1), burst(after=1)))
    counts = []
    for ticks in (20, 1, 109, 1):
        run(game, ticks)
        counts.append(game.view().to_come)
    assert counts == [2, 1, 1, 0]


def test_a_build_under_it_is_refused_in_the_same_words_as_under_any_critter():
    game = Game(beach(sand_crab(), burst(lane=0)))
    run(game, 60)
    reason = refusal(game, "build", (7, 1), kind="wall")
    assert reason == refusal(game, "build", (7, 0), kind="wall")
    assert "crab" not in reason
    assert "critter" not in reason
    assert {offer.refusal for offer in game.offers((7, 1))} == {reason}


def test_events_about_it_are_marked_as_hidden_and_recorded_so():
    game = RecordedGame(beach(sand_crab(lane=0), sand_crab(lane=1), sand_crab(lane=2)))
    build(game, "wall", (8, 0))
    build(game, "mortar", (7, 1))
    build(game, "wall", (3, 2))
    events = run(game)
    hidden = [event for event in events if event.hidden]
    assert [(event.type, event.enemy) for event in hidden] == [
        *[("spawn", 4), ("spawn", 5), ("spawn", 6)],
        *[("hit", 4), ("kill", 4), ("bounty", 4), ("retreat", 5)],
    ]
    assert of(events, "kill", "enemy", "hidden") == [(4, True), (6, False)]
    # The castles' own ends are in plain sight, and do not say what did it.
    assert of(events, "destroyed", "cause", "hidden") == [("critter", False)] * 3

    lines, fields = map(json.loads, game.content().splitlines()), fields_of(game.level.world)
    recorded = [row_to_json(line, fields) for line in lines if isinstance(line, list)]
    assert [row for row in recorded if "hidden" in row] == [event.to_json() for event in hidden]


def test_a_beam_kills_it_unseen_and_names_only_what_set_it_off():
    game = Game(beach(sand_crab(), burst(after=1)))
    build(game, "beam", (1, 1))
    events = run(game)
    assert of(events, "shot", "tick", "enemy") == [(20 + 80, 3)]
    assert of(events, "kill", "enemy", "hidden") == [(2, True), (3, False)]


def test_no_event_is_hidden_while_a_castle_sees_it():
    game = Game(beach(sand_crab()))
    build(game, "archer", (1, 1))
    build(game, "eye", (1, 0))
    events = run(game)
    assert of(events, "kill", "tick") == [17]
    assert [event for event in events if event.hidden] == []
