import pytest

from td_rules import Game
from td_rules.plans import Delta
from td_rules.view import Edge
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, ground, marked, overlays, refusal


def test_a_dug_tile_floods_at_once_though_it_is_cut_off_from_the_sea():
    game = Game(beach(sand=0))
    assert [event.to_json() for event in do(game, "dig", (6, 1))] == [
        {"type": "dug", "tick": 0, "x": 6, "y": 1},
        {"type": "income", "tick": 0, "currency": "sand", "amount": 2},
    ]
    assert ground(game) == ["F....,,,,~~", "F....,=,,~~", "F....,,,,~~"]
    assert game.view().meters["sand"] == 2


@pytest.mark.parametrize(
    ("changes", "sand"), [({}, [3, 3, 2, 2, 1, 1, 1]), ({"yields": [9, 4]}, [9, 4, 4, 4, 4, 4, 4])]
)
def test_tiles_nearer_the_sea_yield_more_and_the_last_yield_holds_for_the_rest(changes, sand):
    game = Game(beach(wet=8, **changes))
    events = [event for x in range(8, 1, -1) for event in do(game, "dig", (x, 0))]
    assert of(events, "income", "amount") == sand


@pytest.mark.parametrize(("at", "to"), [((4, 0), (9, 1)), ((9, 1), (4, 0)), ((4, 1), (99, -5))])
def test_a_rectangle_skips_what_cannot_be_dug(at, to):
    game = Game(beach())
    build(game, "wall", (7, 0))
    do(game, "dig", (5, 1))
    events = do(game, "dig", at, to=to)
    assert ground(game) == ["F....==,=~~", "F....====~~", "F....,,,,~~"]
    assert of(events, "dug", "x", "y") == [(5, 0), (6, 0), (8, 0), (6, 1), (7, 1), (8, 1)]
    assert of(events, "income", "amount") == [(2 + 2 + 3) + (2 + 3 + 3)]


@pytest.mark.parametrize(
    ("at", "to", "words"),
    [
        ((4, 0), None, "Only wet sand"),
        ((7, 0), None, "A castle stands"),
        ((8, 0), None, "channel already"),
        ((9, 0), None, "no empty wet sand"),
        ((0, 0), None, "no empty wet sand"),
        ((8, -1), None, "no empty wet sand"),
        ((7, 0), (10, 0), "no empty wet sand"),
    ],
)
def test_only_empty_wet_sand_can_be_dug(at, to, words):
    game = Game(beach())
    build(game, "wall", (7, 0))
    do(game, "dig", (8, 0))
    assert words in refusal(game, "dig", at, to=to)


def test_digging_is_for_between_waves():
    game = Game(beach(waves=2))
    run(game, 1)
    assert "between waves" in refusal(game, "dig", (8, 0))
    run(game)
    assert of(do(game, "dig", (8, 0)), "dug", "x", "y") == [(8, 0)]


def test_a_preview_shows_where_the_tide_would_move_and_which_castles_it_would_take():
    game = Game(beach(burst(lane=2)))
    build(game, "wall", (6, 2))  # Past the line already, so not a cost of this dig.
    build(game, "punch", (4, 2))
    build(game, "punch", (5, 2))
    build(game, "trebuchet", (3, 0))
    build(game, "eye", (3, 2))
    before = game.snapshot()
    preview = game.preview({"do": "dig", "at": (5, 0)})
    assert game.snapshot() == before
    assert (preview.price, preview.currency, preview.footprint) == (-2, "sand", ((5, 0),))
    assert overlays(preview, "tide") == [Edge("tide", 4)]
    assert marked(preview, "danger") == {(6, 2), (4, 2), (5, 2), (3, 0), (4, 0), (3, 1), (4, 1)}
    assert preview.deltas == (Delta("Tide", "3 wide", "5 wide"), Delta("Drowns", "1", "4"))
    assert preview.warning == "The tide would then take 2 punches, 1 trebuchet."


def test_a_dig_that_leaves_the_line_where_it_is_has_no_warning():
    game = Game(beach())
    build(game, "punch", (5, 0))
    preview = game.preview({"do": "dig", "at": (7, 0), "to": (8, 2)})
    assert overlays(preview, "tide") == [Edge("tide", 6)]
    assert (preview.warning, marked(preview, "danger")) == ("", set())


def test_a_preview_warns_of_a_tide_that_would_reach_the_flags():
    game = Game(beach(wet=8))
    assert game.preview({"do": "dig", "at": (2, 0)}).warning == ""
    assert game.preview({"do": "dig", "at": (1, 0)}).warning == "The tide would then take a flag."
