import pytest

from td_rules import Game
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, ground, standing

WALKERS = ("crab", "sand_crab", "snail", "fiddler")


def test_a_critter_walks_out_of_the_sea_straight_down_its_lane_at_its_own_speed():
    game = Game(beach(burst(lane=0), burst("snail", lane=2), snail={"speed": 0.6}))
    run(game, 10)
    assert [(e.at, e.slowed) for e in game.view().enemies] == [
        ((9500, 0), False),
        ((9700, 2000), False),
    ]
    # The snail does 30 a tick, and the flags begin 9,500 on.
    assert of(run(game), "leak", "tick") == [191, 317]


@pytest.mark.parametrize("kind", WALKERS)
def test_one_that_reaches_the_flags_in_any_lane_takes_one_and_leaves(kind):
    game = Game(beach(*(burst(kind, lane=lane) for lane in range(3)), lives=5, shells=0))
    assert of(run(game), "leak", "tick", "lives") == [(191, 1)] * 3
    view = game.view()
    assert (view.lives, view.enemies, view.meters["shells"]) == (2, (), 0)


def test_no_flags_is_defeat_at_once_with_no_tide():
    game = Game(beach(burst(count=3), lives=2))
    events = run(game)
    assert of(events, "defeat", "tick", "wave") == [(191 + 8, 1)]
    assert of(events, "tide", "tick") == []


@pytest.mark.parametrize("kind", ["crab", "sand_crab"])
def test_a_crab_destroys_the_first_castle_that_it_reaches_and_retreats_unpaid(kind):
    game = Game(beach(burst(kind), burst(lane=0), shells=0))
    behind, first = build(game, "eye", (2, 1)), build(game, "mortar", (4, 1))
    events = run(game, 111)
    assert of(events, "destroyed", "tick", "tower", "cause") == [(111, first, "critter")]
    assert of(events, "retreat", "tick", "enemy") == [(111, 3)]
    assert (standing(game), [enemy.id for enemy in game.view().enemies]) == ([behind], [4])
    assert (ground(game)[1], game.view().meters["shells"]) == ("F....,,,,~~", 0)


@pytest.mark.parametrize(
    ("kind", "at", "lane"),
    [("trebuchet", (2, 0), 0), ("trebuchet", (2, 0), 1), ("beam", (2, 1), 1)],
)
def test_a_castle_of_several_tiles_crumbles_whole(kind, at, lane):
    game = Game(beach(burst(count=2, lane=lane)))
    run(game, 130)  # Built at the last moment, so that it never fires.
    castle = build(game, kind, at)
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(131, castle)]
    assert of(events, "leak", "tick") == [199]


def test_a_critter_wades_at_half_speed_and_only_in_a_channel():
    game = Game(beach())
    do(game, "dig", (7, 1))
    run(game, 50)
    assert [(e.at[0], e.slowed) for e in game.view().enemies] == [(7500, False)]
    run(game, 11)
    assert [(e.at[0], e.slowed) for e in game.view().enemies] == [(7450 - 10 * 25, True)]


def test_a_wading_critter_can_be_hit():
    game = Game(beach())
    do(game, "dig", (7, 1), to=(8, 1))
    build(game, "punch", (6, 1))
    assert of(run(game), "kill", "tick", "x") == [(31 + 39, 7475)]


@pytest.mark.parametrize("kind", ["crab", "sand_crab"])
def test_a_wader_collapses_the_next_solid_tile_and_retreats_and_nothing_is_paid(kind):
    game = Game(beach(burst(kind), burst(lane=0)))
    do(game, "dig", (7, 1), to=(8, 1))
    purse = dict(game.view().meters)
    events = run(game, 110)
    assert of(events, "collapse", "tick", "x", "y") == [(31 + 39 + 40, 6, 1)]
    assert of(events, "retreat", "tick") == [110]
    assert ground(game) == ["F....,,,,~~", "F....,===~~", "F....,,,,~~"]
    assert game.view().meters == purse


def test_each_critter_of_a_burst_lengthens_the_channel_through_wet_sand_and_dry():
    game = Game(beach(burst(count=3)))
    do(game, "dig", (6, 1))
    # Each comes 8 ticks later than the last, and has one more tile to wade.
    assert of(run(game), "collapse", "tick", "x") == [(110, 5), (158, 4), (206, 3)]


def test_a_castle_on_a_collapsed_tile_is_lost_whole():
    game = Game(beach(burst(), burst(lane=2)))
    castle = build(game, "trebuchet", (3, 0))
    do(game, "dig", (5, 1))
    assert of(run(game, 130), "destroyed", "tick", "tower", "cause") == [
        (91 + 39, castle, "collapse")
    ]
    assert ground(game)[:2] == ["F....,,,,~~", "F...==,,,~~"]


def test_a_channel_that_ends_at_the_flags_leads_to_a_flag_and_no_collapse():
    game = Game(beach(wet=8))
    do(game, "dig", (1, 1))
    events = run(game)
    assert (of(events, "leak", "tick"), of(events, "collapse", "x")) == ([171 + 39], [])


@pytest.mark.parametrize("kind", WALKERS)
def test_a_wall_stops_a_wader_and_its_tile_stays(kind):
    game = Game(beach(burst(kind), burst(lane=0)))
    wall = build(game, "wall", (4, 1))
    do(game, "dig", (5, 1))
    events = run(game, 130)
    assert of(events, "destroyed", "tick", "tower") == [(91 + 39, wall)]
    assert [enemy.id for enemy in game.view().enemies] == [3]
    assert ground(game) == ["F....,,,,~~", "F....=,,,~~", "F....,,,,~~"]


def test_a_snail_goes_on_through_castles():
    game = Game(beach(burst("snail")))
    near, far = build(game, "eye", (5, 1)), build(game, "mortar", (2, 1))
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(91, near), (151, far)]
    assert (of(events, "leak", "tick"), of(events, "collapse", "x")) == ([191], [])


def test_a_snail_wades_through_what_it_collapses_and_so_lets_the_tide_to_the_flags():
    game = Game(beach(burst("snail"), lives=5))
    eye = build(game, "eye", (3, 1))
    do(game, "dig", (5, 1))
    events = run(game)
    assert of(events, "collapse", "tick", "x") == [(130, 4), (170, 3), (210, 2), (250, 1)]
    assert of(events, "destroyed", "tick", "tower", "cause") == [(170, eye, "collapse")]
    assert (of(events, "leak", "tick"), of(events, "loss", "tick")) == ([290], [290])
    assert game.view().lives == 3


def test_a_wall_turns_a_snail_back_and_falls_with_no_bounty():
    game = Game(beach(burst("snail"), shells=0))
    wall = build(game, "wall", (4, 1))
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(111, wall)]
    assert (of(events, "retreat", "tick"), of(events, "kill", "tick")) == ([111], [])
    assert game.view().meters["shells"] == 0


def test_a_fiddler_digs_out_the_tile_that_it_attacked_and_the_four_sides():
    game = Game(beach(burst("fiddler"), burst(lane=0)))
    eye = build(game, "eye", (3, 1))
    events = run(game, 131)
    assert of(events, "destroyed", "tick", "tower") == [(131, eye)]
    assert of(events, "retreat", "tick", "enemy") == [(131, 2)]
    assert ground(game) == ["F..=.,,,,~~", "F.===,,,,~~", "F..=.,,,,~~"]
    # The crab in the top lane stood on a side as it fell, and wades from there.
    assert of(run(game), "collapse", "tick", "x", "y") == [(131 + 39, 2, 0)]


def test_a_fiddlers_channel_spares_wet_sand_and_castles_at_its_sides():
    game = Game(beach(burst("fiddler"), burst(lane=2, after=10)))
    spared = build(game, "eye", (4, 0))
    build(game, "eye", (4, 1))
    run(game, 111)
    assert ground(game) == ["F....,,,,~~", "F..==,,,,~~", "F...=,,,,~~"]
    assert standing(game) == [spared]


def test_a_fiddlers_channel_spares_the_flags_and_stops_at_the_edge_of_the_beach():
    game = Game(beach(burst("fiddler", lane=0)))
    build(game, "eye", (1, 0))
    assert sorted(of(run(game), "collapse", "x", "y")) == [(1, 0), (1, 1), (2, 0)]


def test_the_tile_that_a_wading_fiddler_collapses_spreads_too():
    game = Game(beach(burst("fiddler")))
    do(game, "dig", (5, 1))
    events = run(game)
    assert sorted(of(events, "collapse", "x", "y")) == [(3, 1), (4, 0), (4, 1), (4, 2)]
    assert of(events, "retreat", "tick") == [91 + 39]
    assert of(events, "tide", "x") == [2]
