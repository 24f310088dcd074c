"""A level's map: rocks, ponds, burrows and ready-built pieces."""

import pytest

from frontends.cli.main import main
from td_rules import BadInput, Game
from td_rules.levels.level import read_level
from tests.levels import build, do, group, of, run, to_toml
from tests.td_rules.worlds.farm.plot import (
    box,
    cells_of,
    coins,
    figure,
    line,
    marked,
    plot_data,
    refusal,
    routes,
    walks,
)

RING = box(5, 5, 10, 10) - box(6, 6, 9, 9)


def mapped_data(signs, *groups, width=16, **changes):
    rows = ("".join(signs.get((x, y), ".") for x in range(width)) for y in range(16))
    data = plot_data(*groups, format=2, map="\n".join(rows), **changes)
    return data if width > 16 else data | {"land": {}}


def mapped(signs, *groups, seed=1, **changes):
    return Game(read_level(mapped_data(signs, *groups, **changes), "test"), seed)


@pytest.mark.parametrize("bug", ["ant", "termite", "rhino_beetle"])
@pytest.mark.parametrize("sign", "#~")
def test_no_bug_crosses_or_bites_a_rock_or_a_pond(sign, bug):
    game = mapped(dict.fromkeys(RING - {(7, 10)}, sign) | {(7, 0): "1"}, group(bug))
    [tiles], events = walks(game)
    assert (RING & set(tiles), len(tiles), of(events, "damaged")) == ({(7, 10)}, 22, [])


@pytest.mark.parametrize(("sign", "name"), [("#", "rock"), ("~", "pond"), ("1", "burrow")])
def test_nothing_is_built_on_one_and_a_line_passes_over_it(sign, name):
    game = mapped({(8, 4): sign})
    terrain = game.view().board[8, 4]
    assert (terrain.name, terrain.buildable) == (name, False)
    for kind, at in (("fence", (8, 4)), ("sprayer", (8, 4)), ("barn", (7, 3))):
        assert refusal(game, "build", at, kind=kind) == f"Nothing can be built on a {name}."
    line(game, "fence", (7, 4), (9, 4))
    assert (cells_of(game, "fence"), coins(game)) == ([(7, 4), (9, 4)], 1000 - 2 * 4)


def test_the_farmer_walks_round_a_pond_and_cannot_be_sent_into_it():
    game = mapped({(2, 6): "~"})
    assert refusal(game, "send", to=(2, 6)) == "The farmer cannot stand on a pond."
    do(game, "send", to=(2, 8))
    [errand] = routes(game.view(), "errand")
    assert ((2, 6) in errand, len(errand)) == (False, 7)
    run(game, 24)
    assert figure(game).at == (2000, 8000)


def test_burrows_open_by_their_numbers_and_the_seed_picks_the_one_that_leads():
    signs, leaders = {(7, 0): "1", (12, 12): "2"}, set()
    for seed in range(6):
        game = mapped(signs, seed=seed, waves=2, swarm={"places": [1, 2]})
        mound = game.view().board[12, 12]
        assert (mound.name, mound.note) == ("mound", "A burrow opens here in wave 2.")
        assert marked(game.view(), "incoming") == [(7, 0)]
        run(game)
        opened = marked(game.view(), "incoming")
        assert sorted(opened) == [(7, 0), (12, 12)]
        assert game.view().board[12, 12].name == "burrow"
        leaders.add(opened[0])
    assert leaders == set(signs)


def test_a_burrow_cannot_be_walled_in_even_before_it_opens():
    game = mapped({(7, 0): "1", (11, 11): "2"})
    for cell in ((11, 10), (10, 11), (12, 11)):
        build(game, "fence", cell)
    assert "shut the farm" in refusal(game, "build", (11, 12), kind="fence")


def test_ready_built_pieces_work_and_sell_for_nothing_and_a_maps_crops_are_the_lives():
    barn = dict.fromkeys(box(11, 11, 12, 12), "B")
    signs = {(7, 0): "1", (8, 4): "S", (9, 4): "%", (7, 7): "p", (8, 7): "w"} | barn
    game = mapped(signs, waves=2)
    kinds = sorted(piece.kind for piece in game.view().pieces)
    assert (kinds, game.view().lives) == (
        ["barn", "brick", "house", "pumpkin", "sprayer", "wheat"],
        2,
    )
    assert game.view().piece_at((9, 4)).stats[0].value == "1000"
    assert of(run(game), "shot")
    before = coins(game)
    do(game, "sell", (8, 4), to=(9, 4))
    assert coins(game) == before


def test_the_first_wheat_grows_round_a_pond():
    game = mapped(dict.fromkeys(box(7, 7, 8, 8), "~"), start={"wheat": 12})
    assert set(cells_of(game, "wheat")) == box(6, 6, 9, 9) - box(7, 7, 8, 8)


def test_a_wall_that_is_pulled_away_from_a_rock_is_continued():
    game = mapped({(9, 4): "#", (10, 4): "="}, width=20)
    do(game, "expand")
    assert cells_of(game, "cobblestone") == [(10, 4), (11, 4), (12, 4)]


@pytest.mark.parametrize(
    ("signs", "changes", "message"),
    [
        (dict.fromkeys(RING, "#"), {}, "shuts the farm: bugs have no way from the forest"),
        (dict.fromkeys(RING, "+") | {(0, 3): "1"}, {}, "no way from burrow 1"),
        (dict.fromkeys(box(7, 6, 7, 9), "~"), {}, r"cuts the farmland at \(8, 6\) off"),
        (dict.fromkeys(box(6, 6, 9, 9), "~"), {}, "leaves no farmland"),
        ({}, {"width": 15}, r"is 15 x 16, but `\[land\]` makes the farm 16 x 16"),
        ({(5, 5): "?"}, {}, r"unknown sign '\?' at \(5, 5\)"),
        ({(0, 5): "#"}, {}, "no rock may lie in the forest"),
        ({(6, 6): "1"}, {}, "no burrow may lie in the farmland"),
        ({(4, 4): "~"}, {}, "the house stands there"),
        ({(4, 14): "#"}, {}, "the frog stands there"),
        ({(2, 4): "#"}, {}, "the farmer stands there"),
        ({(5, 5): "h"}, {}, r"the house covers \(3, 3\) to \(4, 4\)"),
        ({(2, 2): ":"}, {}, "that marks yard, and the tile is plains"),
        ({(6, 6): "+"}, {}, "the fence needs yard, not farmland"),
        ({(0, 5): "1", (0, 9): "3"}, {}, "has the burrows 1 3; number them from 1"),
        ({(0, 5): "1"}, {"swarm": {"places": [2]}}, r"places\[1\]` must be from 1 to 1"),
        ({(8, 4): "S", (9, 5): "H"}, {}, r"the hive at \(9, 5\) touching the sprayer"),
        ({(8, 4): "B"}, {}, "whose sign must fill 2 x 2 tiles"),
        (dict.fromkeys(box(7, 3, 8, 4) | box(11, 3, 12, 4), "B"), {}, "more than one barn"),
        ({(7, 7): "w"}, {"start": {"wheat": 4}}, "`start.wheat` must be left out"),
        ({(11, 4): "#"}, {"width": 20}, "the farm expands over the land east of x = 9"),
    ],
)
def test_a_bad_map_is_refused_with_one_reason(signs, changes, message):
    with pytest.raises(BadInput, match=message) as error:
        mapped(signs, **changes)
    assert str(error.value).count("`map`") <= 1


def test_a_piece_on_the_map_needs_its_numbers():
    data = mapped_data({(8, 4): "^"})
    del data["pieces"]["spikes"]
    with pytest.raises(BadInput, match=r"spikes at \(8, 4\), but `\[pieces\]` does not give"):
        read_level(data, "test")


def test_level_check_refuses_a_map_that_shuts_the_farm(tmp_path, capsys):
    path = tmp_path / "shut.toml"
    path.write_text(to_toml(mapped_data(dict.fromkeys(RING, "~"))))
    assert main(["level", "check", str(path)]) != 0
    assert "shuts the farm" in "".join(capsys.readouterr())
