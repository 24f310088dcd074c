"""What format 2 changes, each beside what format 1 still does. See `tests.levels` for numbers."""

import pytest

from td_rules import BadInput, Game, Level
from td_rules.levels.level import read_level
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from tests.fuzz import FROZEN
from tests.levels import build, do, group, island_data, of, run


def game_of(*groups, format=2, **changes):
    return Game(read_level(island_data(*groups, **changes) | {"format": format}, "test"))


@pytest.mark.parametrize(("format", "ticks"), [(1, list(range(1, 51))), (2, [1, 41])])
def test_selling_and_rebuilding_skips_no_reload(format, ticks):
    game, events = (
        game_of(format=format, gold=10_000, walker={"hp": 10_000}, cannon={"range": 9}),
        [],
    )
    for _ in range(50):
        build(game, "cannon", (0, 0))
        events += run(game, 1)
        do(game, "sell", (0, 0))
    assert of(events, "shot", "tick") == ticks


def test_a_pads_reload_outlasts_other_kinds_and_a_copy_but_holds_for_no_other_pad():
    game = game_of(walker={"hp": 10_000}, arrow={"range": 9})
    build(game, "cannon", (0, 0))
    run(game, 1)
    do(game, "sell", (0, 0))
    build(game, "frost", (0, 0))
    do(game, "sell", (0, 0))
    game = game.copy()
    here, beside = build(game, "arrow", (0, 0)), build(game, "arrow", (1, 0))
    shots = of(run(game, 40), "shot", "tick", "tower")
    assert shots == [(2, beside), (12, beside), (22, beside), (32, beside), (41, here)]


def test_a_pad_is_ready_again_in_the_next_wave():
    game = game_of(waves=2, cannon={"reload": 60})
    build(game, "cannon", (0, 0))
    run(game, 1)
    do(game, "sell", (0, 0))
    run(game)
    build(game, "cannon", (0, 0))
    assert len(of(run(game, 1), "shot", "tick")) == 1


def two_towers(format, kind="arrow", mode="first", count=2, every=0.1, **walker):
    slow_shots = {"reload": 60, "shot_speed": 5, "range": 2}
    game = game_of(
        group(count=count, every=every),
        format=format,
        walker={"hp": 6} | walker,
        **{kind: slow_shots},
    )
    run(game, 80)
    for pad in ((4, 0), (4, 2)):
        build(game, kind, pad)
        do(game, "target", pad, mode=mode)
    return run(game)


@pytest.mark.parametrize("mode", ["first", "last", "strong", "close"])
@pytest.mark.parametrize(("format", "kills"), [(1, 1), (2, 2)])
def test_towers_pass_over_a_doomed_enemy_when_there_is_another(format, kills, mode):
    assert len(of(two_towers(format, mode=mode), "kill", "enemy")) == kills


def test_a_doomed_enemy_is_still_shot_at_when_it_is_alone():
    assert of(two_towers(2, count=1), "shot", "enemy") == [1, 1]


@pytest.mark.parametrize("walker", [{"hp": 7}, {"armour": 1}])
def test_an_enemy_that_will_survive_the_shots_in_flight_is_not_doomed(walker):
    assert of(two_towers(2, **walker), "shot", "enemy") == [1, 1]


def test_a_shell_dooms_all_that_will_be_under_it():
    # They are 0.75 tiles apart, and the splash is 1: the first shell will kill two of the three.
    assert of(two_towers(2, "cannon", count=3, every=0.75), "shot", "enemy") == [1, 3]


def test_an_arrow_that_cannot_catch_its_target_dooms_nobody():
    game = game_of(group(count=2, every=0.1), walker={"hp": 6}, arrow={"shot_speed": 1})
    run(game, 190)
    build(game, "arrow", (9, 0))
    build(game, "arrow", (9, 2))
    assert of(run(game, 1), "shot", "enemy") == [1, 1]


@pytest.mark.parametrize(("kind", "damage"), [("arrow", 1), ("cannon", 12)])
def test_armour_takes_its_value_off_each_hit_but_lets_one_point_through(kind, damage):
    game = game_of(walker={"armour": 8})
    build(game, kind, (5, 0))
    assert set(of(run(game), "hit", "damage")) == {damage}


def healing(*groups, frost=False, **heals):
    """The walker takes 20 of its 100 HP in tick 2, before the healers have come."""
    game = game_of(
        group(),
        *groups,
        shaman={"heals": {"share": 0.15, "range": 1} | heals},
        cannon={"reload": 60},
    )
    build(game, "cannon", (0, 0))
    if frost:
        build(game, "frost", (1, 0))
    return of(run(game, 70), "healed", "tick", "amount", "hp")


def test_a_healer_restores_a_share_of_full_hp_on_its_beat_and_healers_never_add_up():
    for count in (1, 3):
        assert healing(group("shaman", count, every=0, after=0.5)) == [(20, 15, 95), (40, 5, 100)]


def test_a_healer_reaches_so_far_along_the_path_inclusive():
    assert healing(group("shaman", after=1), every=2) == [(40, 15, 95)]
    assert healing(group("shaman", after=1.05), every=2) == []


def test_frost_stops_a_healer():
    assert healing(group("shaman", after=0.5), frost=True) == []


def test_a_healer_does_not_heal_itself():
    game = game_of(walker={"heals": {"share": 0.5}})
    build(game, "arrow", (0, 0))
    events = run(game)
    assert of(events, "hit", "hp") and not of(events, "healed", "hp")


SPLITTERS = {
    "walker": {"hp": 3, "splits": {"into": "half"}},
    "half": {"hp": 2, "splits": {"into": "bit", "count": 3}},
    "bit": {"hp": 1},
}


def test_a_killed_splitter_leaves_its_parts_where_it_fell_at_its_own_hp_scale():
    game = game_of(group(hp_scale=2), **SPLITTERS)
    run(game, 99)
    build(game, "arrow", (5, 0))
    events = run(game, 1)
    assert [e.type for e in events][-5:] == ["kill", "bounty", "split", "spawn", "spawn"]
    parts = [(enemy.kind, enemy.hp, enemy.at[0]) for enemy in game.view().enemies]
    assert parts == [("half", 4, 5000), ("half", 4, 4800)]


def test_the_preview_counts_the_parts_and_so_does_what_is_left_of_the_wave():
    game = game_of(group(count=2), arrow={"reload": 0}, **SPLITTERS)
    listed = {arrival.kind: arrival.count for arrival in game.view().forecast[0]}
    assert listed == {"walker": 2, "half": 4, "bit": 12}
    build(game, "arrow", (5, 0))
    kills = len(of(run(game, 1), "kill", "enemy"))
    while game.phase == "wave":
        assert game.view().to_come + len(game.view().enemies) == 18 - kills
        kills += len(of(game.tick(), "kill", "enemy"))
    assert kills == 18


def test_a_splitter_that_leaks_leaves_nothing():
    assert of(run(game_of(**SPLITTERS)), "spawn", "kind") == ["walker"]


def test_a_tower_farther_on_is_in_time_for_parts_that_are_faster():
    game = game_of(
        walker={"hp": 6, "splits": {"into": "bit", "count": 1}},
        bit={"speed": 4},
        arrow={"reload": 60, "range": 1},
    )
    run(game, 1)
    build(game, "arrow", (9, 0))
    run(game, 18)
    build(game, "arrow", (1, 0))
    # It splits at x = 1 in tick 20, and its part walks the 8 tiles in 40 ticks.
    assert of(run(game), "shot", "tick") == [20, 60]


@pytest.mark.parametrize(("frostproof", "ticks"), [(False, 400), (True, 200)])
def test_frost_does_not_slow_the_frostproof_and_shells_are_aimed_for_that(frostproof, ticks):
    game = game_of(
        walker={"frostproof": frostproof, "hp": 1000},
        frost={"range": 20},
        cannon={"shot_speed": 1, "splash": 0},
    )
    build(game, "frost", (5, 0))
    build(game, "cannon", (3, 0))
    events = run(game)
    assert of(events, "leak", "tick") == [ticks]
    assert len(of(events, "hit", "tick")) == len(of(events, "shot", "tick")) > 0


def test_the_view_gives_a_kinds_name_look_letter_and_traits():
    boss = {"name": "Old Nick", "look": "imp", "letter": "N", "armour": 3, "frostproof": True}
    game = game_of(group("boss"), boss=boss)
    run(game, 1)
    for seen in (game.view().enemies[0], game.view().forecast[0][0]):
        assert (seen.title, seen.details.look, seen.details.letter) == ("Old Nick", "imp", "N")
        assert [trait.label for trait in seen.details.traits] == ["Armour 3", "Frostproof"]
    run(game)
    assert game.view().remark == "Old Nick, the boss, got through."


@pytest.mark.parametrize(
    "key", ["armour", "heals", "splits", "frostproof", "name", "look", "letter"]
)
def test_format_1_has_no_traits_and_says_which_format_does(key):
    with pytest.raises(BadInput, match=f"`enemies.walker.{key}` needs `format = 2`"):
        game_of(format=1, walker={key: 1})


@pytest.mark.parametrize(
    ("kinds", "said"),
    [
        ({"walker": {"splits": {"into": "walker"}}}, "leads back to `walker`"),
        ({"walker": {"splits": {"into": "a"}}, "a": {"splits": {"into": "a"}}}, "back to `a`"),
        ({"walker": {"splits": {"into": "walkr"}}}, "did you mean `walker`"),
        ({"walker": {"splits": {"into": "a", "count": 10}}, "a": {}}, "more than the 10,000"),
        ({"walker": {"heals": {}}}, "missing key `share`"),
        ({"walker": {"armour": -1}}, "must be from 0"),
        ({"walker": {"look": "slim"}}, "did you mean `slime`"),
        ({"walker": {"letter": "ab"}}, "must be one of A to Z"),
        ({"walker": {"name": "x" * 17}}, "at most 16 characters"),
    ],
)
def test_a_bad_trait_or_look_is_refused_with_its_cause(kinds, said):
    with pytest.raises(BadInput, match=said):
        game_of(group(count=1000), **kinds)


def test_the_frozen_level_and_its_recording_play_as_when_format_2_came_out():
    folder = FROZEN / "format2"
    replay = read_replay((folder / "island.jsonl").read_bytes(), "island.jsonl")
    assert replay.header.level.data == Level.parse((folder / "island.toml").read_bytes()).data
    verdict = verify(replay)
    assert (verdict.fault, verdict.events) == (None, len(replay.rows))
    assert {"healed", "split", "sold", "victory"} <= {row[1] for row in replay.rows}


def test_frost_is_not_given_as_the_answer_to_a_healer_that_is_frostproof():
    game = game_of(walker={"heals": {"share": 0.1}, "frostproof": True})
    assert {trait.answer for trait in game.view().forecast[0][0].details.traits} == {"arrow"}


def test_a_game_that_is_copied_in_every_tick_plays_its_traits_alike():
    """A copy forgets which towers sleep, so this also shows that none sleeps through a target."""
    game = Game(Level.parse((FROZEN / "format2/island.toml").read_bytes()))
    for kind, pad in (("arrow", (3, 0)), ("cannon", (3, 2)), ("arrow", (7, 0)), ("frost", (9, 2))):
        build(game, kind, pad)
    run(game, 1)
    twin, seen = game.copy(), set()
    while game.phase == "wave":
        twin, events = twin.copy(), game.tick()
        assert twin.tick() == events
        seen |= {event.type for event in events}
    assert {"healed", "split", "slow", "splash"} <= seen
