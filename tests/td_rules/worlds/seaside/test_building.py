import pytest

from td_rules import Game
from td_rules.levels.level import read_level
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, beach_data, burst, marked, refusal, standing

PAST_THE_LINE = "Past the tide line it lasts one wave, which is usual at a channel's end."


@pytest.mark.parametrize(
    ("kind", "cost", "refund", "tiles"),
    [
        ("wall", 3, 2, {(4, 1)}),
        ("punch", 5, 3, {(4, 1)}),
        ("archer", 14, 10, {(4, 1)}),
        ("trebuchet", 24, 18, {(4, 1), (5, 1), (4, 2), (5, 2)}),
        ("eye", 8, 6, {(4, 1)}),
        ("beam", 20, 15, {(4, 1), (5, 1)}),
        ("mortar", 8, 6, {(4, 1)}),
    ],
)
def test_each_castle_has_its_tiles_and_sells_for_three_quarters(kind, cost, refund, tiles):
    game = Game(beach(sand=cost, shells=0))
    assert of(do(game, "build", (4, 1), kind=kind), "spend", "currency", "amount") == [
        ("sand", cost)
    ]
    view = game.view()
    assert {(x, y) for x in range(11) for y in range(3) if view.piece_at((x, y))} == tiles
    do(game, "sell", max(tiles))
    assert (standing(game), game.view().meters) == ([], {"sand": refund, "shells": 0})


@pytest.mark.parametrize(
    ("kind", "at", "words"),
    [
        ("punch", (0, 0), "flags"),
        ("punch", (9, 0), "sea"),
        ("punch", (7, 1), "channel"),
        ("punch", (3, 1), "taken"),
        ("punch", (1, -1), "does not fit"),
        ("beam", (8, 0), "sea"),
        ("beam", (2, 1), "taken"),
        ("trebuchet", (6, 0), "channel"),
        ("trebuchet", (1, 2), "does not fit"),
        ("archer", (1, 0), "Not enough sand: that costs 14 and you have 13"),
        ("moat", (1, 0), "no castle called 'moat'"),
    ],
)
def test_every_tile_of_a_castle_needs_empty_sand(kind, at, words):
    game = Game(beach(sand=13))
    build(game, "wall", (3, 1))
    do(game, "dig", (7, 1))
    assert words in refusal(game, "build", at, kind=kind)


def test_a_castle_can_be_built_in_a_wave_but_not_under_a_critter():
    game = Game(beach())
    run(game, 130)  # The crab's last tick on column 4.
    assert "not free" in refusal(game, "build", (4, 1), kind="punch")
    assert "not free" in refusal(game, "build", (3, 0), kind="trebuchet")
    run(game, 1)
    build(game, "wall", (4, 1))
    punch = build(game, "punch", (2, 1))
    assert of(run(game), "kill", "tick", "tower") == [(132, punch)]


def test_a_castle_can_be_built_under_a_fish_in_flight():
    game = Game(beach(burst("flying_fish")))
    run(game, 75)
    mortar = build(game, "mortar", (5, 1))
    assert of(run(game), "kill", "tick", "tower") == [(76, mortar)]


@pytest.mark.parametrize(
    ("at", "to", "tiles"),
    [((3, 0), (3, 2), [(3, 0), (3, 2)]), ((5, 1), (2, 1), [(2, 1), (4, 1), (5, 1)])],
)
def test_walls_are_laid_as_a_line_that_skips_those_standing(at, to, tiles):
    game = Game(beach())
    build(game, "wall", (3, 1))
    events = do(game, "build", at, kind="wall", to=to)
    assert of(events, "built", "x", "y") == tiles
    assert of(events, "spend", "amount") == [3 * len(tiles)]


@pytest.mark.parametrize(
    ("kind", "to", "words"),
    [
        ("wall", (2, 1), "straight"),
        ("punch", (1, 1), "Only walls"),
        ("wall", (1, 2), "taken"),
        ("wall", (1, 3), "does not fit"),
        ("wall", (4, 0), "costs 12 and you have 11"),
    ],
)
def test_a_line_is_built_whole_or_not_at_all(kind, to, words):
    game = Game(beach(sand=19))
    build(game, "eye", (1, 2))
    assert words in refusal(game, "build", (1, 0), kind=kind, to=to)


def test_a_rectangle_sells_each_castle_that_it_touches_and_rounds_each_down():
    game = Game(beach())
    do(game, "build", (3, 0), kind="wall", to=(3, 2))
    build(game, "beam", (1, 0))
    events = do(game, "sell", (2, 0), to=(3, 1))
    assert (of(events, "refund", "amount"), standing(game)) == ([2 + 2 + 15], [3])
    assert "no castle" in refusal(game, "sell", (2, 0), to=(3, 1))


def test_selling_and_aiming_wait_for_the_wave_to_end_but_upgrading_does_not():
    game = Game(beach())
    build(game, "trebuchet", (1, 0))
    punch = build(game, "punch", (3, 0))
    run(game, 1)
    assert "between waves" in refusal(game, "sell", (1, 0))
    assert "between waves" in refusal(game, "aim", (1, 0), to=(5, 1))
    assert of(do(game, "upgrade", (3, 0)), "upgraded", "tower", "tier") == [(punch, 1)]


@pytest.mark.parametrize(
    ("kind", "shells", "refund"), [("punch", 15, 3), ("eye", 80, 6), ("beam", 30, 15)]
)
def test_an_upgrade_costs_shells_once_and_selling_returns_none_of_them(kind, shells, refund):
    game = Game(beach(shells=2 * shells - 1))
    build(game, kind, (1, 0))
    assert of(do(game, "upgrade", (1, 0)), "spend", "currency", "amount") == [("shells", shells)]
    assert "already" in refusal(game, "upgrade", (1, 0))
    assert of(do(game, "sell", (1, 0)), "refund", "currency", "amount") == [("sand", refund)]
    assert game.view().meters["shells"] == shells - 1


def test_sand_does_not_buy_an_upgrade():
    game = Game(beach(shells=14))
    build(game, "punch", (1, 0))
    assert "Not enough shells" in refusal(game, "upgrade", (1, 0))


@pytest.mark.parametrize("kind", ["wall", "archer", "trebuchet", "mortar"])
def test_the_other_castles_have_no_upgrade(kind):
    game = Game(beach())
    build(game, kind, (1, 0))
    assert refusal(game, "upgrade", (1, 0)) == f"The {kind} has no upgrade."
    assert "Upgrade" not in [offer.label for offer in game.offers((1, 0))]


def test_aiming_is_free_from_any_of_a_trebuchets_tiles_and_lasts():
    game = Game(beach(waves=2))
    trebuchet = build(game, "trebuchet", (1, 0))
    assert [event.to_json() for event in do(game, "aim", (2, 1), to=(5, 1))] == [
        {"type": "aimed", "tick": 0, "tower": trebuchet, "x": 5, "y": 1}
    ]
    assert marked(game.view(), "aim") == {(5, 1)}
    assert of(run(game) + run(game), "kill", "tick") == [110, 220]


@pytest.mark.parametrize(
    ("at", "to", "words"),
    [((1, 0), (11, 0), "off the beach"), ((3, 0), (8, 0), "Only a"), ((4, 0), (8, 0), "no castle")],
)
def test_only_a_trebuchet_is_aimed_and_only_at_the_beach(at, to, words):
    game = Game(beach())
    build(game, "trebuchet", (1, 0))
    build(game, "archer", (3, 0))
    assert words in refusal(game, "aim", at, to=to)


def test_a_beams_preview_marks_the_castles_that_it_would_destroy():
    game = Game(beach())
    for kind, at in [("wall", (1, 1)), ("eye", (4, 2)), ("trebuchet", (4, 0)), ("wall", (8, 1))]:
        build(game, kind, at)
    victims = {(4, 0), (5, 0), (4, 1), (5, 1), (8, 1)}
    preview = game.preview({"do": "build", "kind": "beam", "at": (2, 1)})
    assert marked(preview, "danger") == victims
    assert preview.warning == "When it fires, it destroys 2 castles of yours."
    build(game, "beam", (2, 1))
    assert marked(game.view().piece_at((2, 1)), "danger") == victims


@pytest.mark.parametrize(
    ("kind", "at", "warning"),
    [
        ("punch", (4, 1), "Your beam in this lane will destroy it."),
        ("trebuchet", (4, 0), "Your beam in this lane will destroy it."),
        ("punch", (1, 1), ""),
        ("punch", (5, 0), ""),
        ("punch", (6, 0), PAST_THE_LINE),
        ("beam", (5, 0), PAST_THE_LINE),
    ],
)
def test_a_preview_warns_of_a_beam_behind_and_of_the_tide(kind, at, warning):
    game = Game(beach())
    build(game, "beam", (2, 1))
    assert game.preview({"do": "build", "kind": kind, "at": at}).warning == warning


def test_a_level_can_leave_out_castles_and_upgrades():
    data = beach_data() | {"castles": {"punch": {"cost": 5, "reload": 1}}}
    game = Game(read_level(data, "test"))
    assert [offer.label for offer in game.offers()] == ["Punch", "Dig", "Start wave"]
    assert "this level has punch" in refusal(game, "build", (1, 0), kind="wall")
    build(game, "punch", (1, 0))
    assert "no upgrade" in refusal(game, "upgrade", (1, 0))
