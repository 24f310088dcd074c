import pytest

from td_rules import Game
from tests.levels import build, do, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst, marked, standing


@pytest.mark.parametrize(("kind", "shells"), [("crab", 1), ("sand_crab", 3), ("fiddler", 4)])
def test_a_wall_falls_to_one_critter_and_defeats_it(kind, shells):
    game = Game(beach(burst(kind, 2, every=0), shells=0))
    wall = build(game, "wall", (4, 1))
    events = run(game)
    assert of(events, "kill", "tick", "enemy", "tower") == [(111, 2, wall)]
    assert of(events, "destroyed", "tick", "tower") == [(111, wall)]
    assert (of(events, "leak", "enemy"), of(events, "collapse", "x")) == ([3], [])
    assert game.view().meters == {"sand": 1000 - 3, "shells": shells}


def test_a_punch_hits_all_critters_on_the_tile_in_front_and_one_hit_ends_each():
    kinds = ("crab", "snail", "fiddler")
    game = Game(beach(*map(burst, kinds), burst(lane=0), shells=0))
    punch = build(game, "punch", (4, 1))
    events = run(game)
    assert of(events, "strike", "tick", "x", "y", "x2", "y2") == [(91, 5, 1, 5, 1)]
    assert of(events, "hit", "enemy", "tower", "hp") == [(n, punch, 0) for n in (2, 3, 4)]
    assert (of(events, "leak", "enemy"), game.view().meters["shells"]) == ([5], 1 + 2 + 4)


@pytest.mark.parametrize(("reload", "kills", "falls"), [(1.35, [91, 118], []), (1.4, [91], [119])])
def test_a_burst_beats_a_punch_that_reloads_too_slowly(reload, kills, falls):
    # The second crab is on the tile in front from tick 99 to 118: 27 ticks after the first blow.
    game = Game(beach(burst(count=2), punch={"reload": reload}))
    build(game, "punch", (4, 1))
    events = run(game)
    assert (of(events, "kill", "tick"), of(events, "destroyed", "tick")) == (kills, falls)


@pytest.mark.parametrize(
    ("upgraded", "tiles"),
    [
        (False, {(5, 2)}),
        (True, {(3, 1), (4, 1), (5, 1), (3, 2), (5, 2), (3, 3), (4, 3), (5, 3)}),
    ],
)
def test_an_upgraded_punch_hits_all_eight_tiles_around(upgraded, tiles):
    # In tick 160 a crab stands on each tile of columns 2 to 6, but for (4, 2).
    crowd = [burst(count=5, lane=lane, every=1) for lane in (0, 1, 3, 4)]
    crowd += [burst(count=2, lane=2, every=1, after=after) for after in (0, 3)]
    game = Game(beach(*crowd, lanes=5))
    run(game, 159)
    build(game, "punch", (4, 2))
    if upgraded:
        do(game, "upgrade", (4, 2))
    assert set(of(run(game, 1), "kill", "x", "y")) == {(x * 1000, y * 1000) for x, y in tiles}


def test_an_archers_bullet_flies_over_castles_and_defeats_one_critter():
    game = Game(beach(burst(count=2, every=0), burst(lane=0)))
    archer, wall = build(game, "archer", (1, 1)), build(game, "wall", (5, 1))
    events = run(game, 90)
    # They close 9,000 at 500 + 50 a tick.
    assert of(events, "shot", "tick", "enemy") == [(1, 3)]
    assert of(events, "kill", "tick", "enemy", "x") == [(17, 3, 9150)]
    assert (standing(game), game.view().shots) == ([archer, wall], ())


def test_an_archer_reloads_and_meets_the_nearest_critter():
    game = Game(beach(burst(count=3)))
    build(game, "archer", (1, 1))
    events = run(game)
    # After tick 120 the second crab is at 4,400, which is 7 ticks of closing away.
    assert of(events, "shot", "tick") == [1, 121]
    assert of(events, "kill", "tick", "enemy") == [(17, 2), (127, 3)]


def test_an_archer_fires_only_while_it_sees_more_critters_than_its_lane_has_bullets():
    game = Game(beach(burst(count=2), burst(lane=0)))
    first, second, _, other = (build(game, "archer", at) for at in [(1, 1), (2, 1), (3, 1), (1, 0)])
    assert of(run(game), "shot", "tick", "tower") == [(1, first), (1, other), (9, second)]


@pytest.mark.parametrize("kind", ["archer", "beam", "punch"])
def test_a_castle_ignores_other_lanes_and_what_has_passed_it(kind):
    game = Game(beach(burst(), burst(lane=0, after=5)))
    run(game, 131)
    build(game, kind, (4, 1))
    events = run(game)
    assert (of(events, "shot", "tick"), of(events, "leak", "tick")) == ([], [191, 291])


def test_every_castle_starts_a_wave_ready():
    game = Game(beach(waves=2))
    build(game, "archer", (1, 1))
    assert of(run(game) + run(game), "shot", "tick") == [1, 17 + 1]


def test_a_trebuchet_starts_aimed_at_its_upper_lanes_first_sand_and_hits_all_there():
    game = Game(beach(burst(count=4), burst(lane=2, after=1)))
    trebuchet = build(game, "trebuchet", (1, 1))
    assert marked(game.view(), "aim") == {(8, 1)}
    events = run(game)
    # The first crab's last tick on column 8 is 50. Those behind step onto it in 39, 47 and 55.
    assert of(events, "shot", "tick") == [50 - 20]
    assert of(events, "splash", "tick", "tower", "x", "y") == [(50, trebuchet, 8000, 1000)]
    assert of(events, "kill", "tick", "x") == [(50, 7500), (50, 7900), (50, 8300)]


@pytest.mark.parametrize(("to", "tick"), [((5, 2), 110), ((1, 2), 190), ((9, 2), 30)])
def test_a_trebuchet_can_be_aimed_anywhere_even_behind_itself(to, tick):
    game = Game(beach(burst(lane=2)))
    build(game, "trebuchet", (3, 0))
    do(game, "aim", (3, 0), to=to)
    events = run(game)
    assert (of(events, "shot", "tick"), of(events, "kill", "tick")) == ([tick - 20], [tick])


@pytest.mark.parametrize(
    ("kind", "to", "tick"), [("crab", (8, 1), 31 + 38), ("snail", (6, 1), 31 + 39 + 40 + 39)]
)
def test_a_trebuchet_allows_for_wading(kind, to, tick):
    game = Game(beach(burst(kind)))
    build(game, "trebuchet", (1, 1))
    do(game, "aim", (1, 1), to=to)
    do(game, "dig", (8, 1))
    assert of(run(game), "kill", "tick") == [tick]


def test_a_trebuchet_holds_its_fire_for_a_critter_that_will_never_arrive():
    game = Game(beach())
    build(game, "trebuchet", (1, 1))
    build(game, "wall", (8, 1))
    events = run(game)
    assert (of(events, "shot", "tick"), of(events, "kill", "tick")) == ([], [31])


@pytest.mark.parametrize(("after", "shots"), [(3, [30, 90]), (2.95, [30])])
def test_a_trebuchet_that_is_reloading_at_the_right_moment_lets_a_critter_by(after, shots):
    game = Game(beach(burst(), burst(after=after)))
    build(game, "trebuchet", (1, 1))
    assert of(run(game), "shot", "tick") == shots


def test_a_boulder_lands_though_its_trebuchet_is_gone():
    # It is thrown in tick 95, at the second crab.
    game = Game(beach(burst(lane=0), burst(lane=2, after=0.25)))
    trebuchet = build(game, "trebuchet", (3, 0))
    do(game, "aim", (3, 0), to=(5, 2))
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(111, trebuchet)]
    assert of(events, "kill", "tick", "tower") == [(110 + 5, trebuchet)]


def test_a_beam_fires_at_four_tiles_and_destroys_all_in_front_of_it_in_the_lane():
    game = Game(beach(burst(), burst("sand_crab", after=1), burst(lane=2)))
    spared = [build(game, "eye", (5, 2)), build(game, "wall", (1, 1))]
    beam = build(game, "beam", (2, 1))
    lost = [build(game, "wall", (4, 1)), build(game, "trebuchet", (5, 0))]
    events = run(game, 60)  # The first crab is then at 7,000, and the beam's front at 3,000.
    assert of(events, "strike", "tick", "x", "y", "x2", "y2") == [(60, 4, 1, 10, 1)]
    assert of(events, "kill", "tick", "x", "y") == [(60, 7000, 1000), (60, 8000, 1000)]
    assert of(events, "destroyed", "tower", "cause") == [(castle, "beam") for castle in lost]
    assert standing(game) == [*spared, beam]


def test_a_beam_reaches_into_the_sea():
    game = Game(beach(burst(), burst(after=3.95)))
    build(game, "beam", (1, 1))
    assert of(run(game), "kill", "tick", "x") == [(80, 6000), (80, 9950)]


@pytest.mark.parametrize(("upgraded", "reload"), [(False, 100), (True, 40)])
def test_a_beams_upgrade_shortens_its_cooldown(upgraded, reload):
    game = Game(beach(burst(count=2), beam={"range": 10}))
    build(game, "beam", (1, 1))
    if upgraded:
        do(game, "upgrade", (2, 1))
    assert of(run(game), "shot", "tick") == [1, 1 + reload]


@pytest.mark.parametrize("kind", ["mortar", "eye"])
def test_a_mortar_and_an_eye_do_nothing_to_what_walks(kind):
    game = Game(beach(burst(), burst(lane=0)))
    castle = build(game, kind, (4, 1))
    events = run(game)
    assert of(events, "destroyed", "tick", "tower") == [(111, castle)]
    assert (of(events, "shot", "tick"), of(events, "leak", "tick")) == ([], [191])
