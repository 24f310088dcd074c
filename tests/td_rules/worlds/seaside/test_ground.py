"""Format 2 shapes a beach with a map, and moves a wave's tide with a surge."""

import pytest

from td_rules import Game
from td_rules import events as ev
from td_rules.commands import Build
from td_rules.errors import BadInput
from td_rules.levels.level import read_level
from td_rules.worlds.seaside.systems.critters import Collapse
from tests.levels import do, run
from tests.td_rules.worlds.seaside.beach import (
    beach_data,
    burst,
    count,
    ground,
    mapped,
    mapped_data,
    overlays,
    refusal,
    standing,
)


def test_the_tide_wets_only_sand_and_the_maps_wet_sand_never_dries():
    game = mapped(",.o:#..,", surges=(0, 0), least_tide=6)
    assert ground(game)[0] == "F,.o:#..,~~"
    run(game)
    assert ground(game)[0] == "F,.o:#,,,~~"


def test_of_the_new_grounds_none_is_dug_and_only_a_ledge_is_built_on():
    game = mapped("..o:#..,")
    assert refusal(game, "build", (3, 0), kind="wall") == "A castle cannot stand in a pool."
    assert refusal(game, "build", (4, 0), kind="wall") == "A castle cannot stand on shingle."
    assert refusal(game, "dig", (5, 0)) == "A ledge cannot be dug."
    walls = [c for c in game.legal_commands() if isinstance(c, Build) and c.kind == "wall"]
    assert {wall.at[0] for wall in walls} == {1, 2, 5, 6, 7, 8}


def test_a_pool_slows_a_crab_but_never_grows_or_draws_the_tide():
    game = mapped("..oo....")
    events = run(game)
    [leak] = (event for event in events if isinstance(event, ev.Leak))
    assert leak.tick == 191 + 19 + 20
    assert count(events, Collapse) == 0
    assert ground(game)[1] == "F..oo.,,,~~"


@pytest.mark.parametrize("firm", ":#o")
def test_a_channel_ends_at_firm_ground_and_the_crab_walks_on(firm):
    game = mapped(f".....{firm},,")
    do(game, "dig", (7, 1), to=(8, 1))
    events = run(game)
    assert (count(events, Collapse), count(events, ev.Leak)) == (0, 1)


def test_a_fiddler_breaks_a_castle_on_a_ledge_but_not_the_ledge():
    game = mapped("....#...", burst("fiddler"))
    do(game, "build", (5, 1), kind="eye")
    events = run(game)
    assert [count(events, kind) for kind in (ev.Destroyed, ev.Retreat, Collapse)] == [1, 1, 0]


@pytest.mark.parametrize(("sign", "is_seen"), [("o", False), (":", True), ("#", True)])
def test_a_sand_crab_hides_in_a_pool_and_shows_on_stone(sign, is_seen):
    game = mapped(sign * 8, burst("sand_crab"))
    run(game, 60)
    assert bool(game.view().enemies) == is_seen


def test_the_tide_spares_a_castle_that_stands_wholly_on_ledges():
    game = mapped(".....##.", burst(lane=2))
    assert not game.preview(Build("beam", (6, 0))).warning
    assert "tide line" in game.preview(Build("beam", (7, 1))).warning
    do(game, "build", (6, 0), kind="beam")
    do(game, "build", (7, 1), kind="beam")
    run(game)
    assert standing(game) == [1]


def test_a_trebuchet_times_its_boulder_for_a_crab_that_wades_a_pool():
    game = mapped("..::oooo")
    do(game, "build", (1, 0), kind="trebuchet")
    do(game, "aim", (1, 0), to=(6, 1))
    assert count(run(game), ev.Kill) == 1


def test_the_screen_tells_of_a_lane_with_no_sand_until_a_trebuchet_is_aimed_at_it():
    data = mapped_data("........")
    data["beach"]["map"] = "........\n::::oooo\n........\n........"
    game = Game(read_level(data, "test"))
    do(game, "build", (1, 2), kind="trebuchet")
    assert "{aim}" in game.view().reminder
    do(game, "aim", (1, 2), to=(6, 1))
    assert game.view().reminder == ""


@pytest.mark.parametrize(
    ("surge", "line", "flags"), [(0, 4, 20), (-2, 6, 20), (3, 1, 20), (8, 0, 19), (-8, 9, 20)]
)
def test_one_dig_is_safe_in_a_calm_and_costs_a_flag_in_a_storm(surge, line, flags):
    game = mapped("....,,,,", surges=(surge,))
    do(game, "dig", (5, 0), to=(8, 0))
    do(game, "build", (8, 1), kind="wall")
    assert overlays(game.view(), "tide")[0].column == line
    run(game)
    assert (game.view().lives, ground(game)[0].count(".")) == (flags, min(4, max(0, line - 1)))


def test_the_screen_tells_of_each_surge_and_of_a_storm_a_wave_ahead():
    game, told = mapped("....,,,,", surges=(0, 1, -2, 3, 0)), []
    while game.phase == "build":
        told.append(game.view().reminder)
        run(game)
    assert told == [
        "After this wave comes a storm of 1 column.",
        "Storm: this tide comes 1 column farther than usual.",
        "Calm: this tide stops 2 columns short. A storm of 3 columns follows.",
        "Storm: this tide comes 3 columns farther than usual.",
        "",
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (beach_data(map="..,"), "`beach.map` needs `format = 2`"),
        (beach_data(mortar={"range": 2}), "`castles.mortar.range` needs `format = 2`"),
        (
            beach_data() | {"waves": [{"surge": 1, "groups": [burst()]}]},
            "`waves[1].surge` needs `format = 2`",
        ),
        (mapped_data("..,", wet=2), "`beach.wet` cannot be given with `map`, which sets it"),
        (mapped_data("..x"), "`beach.map` has the unknown sign 'x' at (2, 0); use . , : o #"),
        (mapped_data("." * 126), "`beach.map` has 126 columns; the limit is 125"),
        (mapped_data("..,", surges=(4,)), "`waves[1].surge` must be from -3 to 3, not 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_mistake_gets_one_clear_error(data, message):
    with pytest.raises(BadInput) as error:
        read_level(data, "mine.toml")
    assert str(error.value) == f"mine.toml: {message}"
