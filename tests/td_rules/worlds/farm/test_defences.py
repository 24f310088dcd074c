import pytest

from tests.levels import build, do, group, of, run
from tests.td_rules.worlds.farm.plot import farm, line, refusal, ring


def links(game):
    return {(o.start, o.end) for o in game.view().overlays if o.role == "link"}


def hungry(game):
    return [piece.cell for piece in game.view().pieces if piece.condition == "hungry"]


def test_a_sprayer_hits_at_once_a_bug_in_range_and_then_reloads():
    # The ant is within 2 tiles of (8, 5) from y = 3,268 to y = 6,732.
    game = farm()
    build(game, "sprayer", (8, 5))
    events = run(game)
    assert of(events, "shot", "tick") == [66, 86, 106, 126]
    assert of(events, "hit", "tick", "hp") == [(66, 90), (86, 80), (106, 70), (126, 60)]


def test_two_sprayers_do_not_kill_one_bug_twice():
    game = farm(sprayer=[{"damage": 150}])
    first = build(game, "sprayer", (6, 5))
    build(game, "sprayer", (8, 5))
    events = run(game)
    assert of(events, "hit", "tower", "damage") == [(first, 100)]
    assert (of(events, "kill", "tower"), of(events, "bounty", "amount")) == ([first], [3])


def test_first_means_the_least_way_left_not_the_nearest_to_a_crop_nor_the_oldest():
    # In tick 161 the caterpillar is 3 tiles from a crop with 18 to walk; the aphid has 12 to walk.
    game = ring(farm(group("caterpillar"), group("aphid", after=3), sprayer=[{"range": 30}]))
    line(game, "fence", (5, 3), (6, 3))
    line(game, "fence", (8, 3), (11, 3))
    _, aphid = of(run(game, 160), "spawn", "enemy")
    build(game, "sprayer", (3, 12))
    assert of(run(game, 1), "shot", "enemy") == [aphid]


def test_a_termites_way_left_ends_at_the_first_crop_on_its_road():
    # Its road to the pumpkin crosses the wheat, which it will reach before the ant does.
    game = farm(group("termite"), group("ant", after=0.5), sprayer=[{"range": 30}])
    build(game, "pumpkin", (7, 9))
    termite, _ = of(run(game, 100), "spawn", "enemy")
    build(game, "sprayer", (3, 12))
    assert of(run(game, 1), "shot", "enemy") == [termite]


def test_a_hive_stings_several_bugs_and_more_when_upgraded():
    game = farm(group("ant", 4, every=0))
    build(game, "hive", (8, 4))
    do(game, "feed")
    events = run(game, 30)
    bugs = of(events, "spawn", "enemy")
    assert of(events, "hit", "enemy") == bugs[:2]
    do(game, "unlock", kind="hive")
    do(game, "upgrade", (8, 4))
    assert of(run(game, 20), "hit", "enemy") == bugs[:3]


def test_a_hive_works_only_in_a_wave_for_which_it_was_fed():
    game = farm(waves=3, hive=[{"range": 30}])
    build(game, "hive", (8, 4))
    assert not of(run(game), "shot", "tower")
    do(game, "feed")
    assert of(run(game), "shot", "tower")
    assert not of(run(game, 20), "shot", "tower")
    do(game, "feed")
    assert of(run(game, 1), "shot", "tower")


def test_feed_pays_for_all_hungry_hives_and_no_others():
    game = farm()
    assert "No hive is hungry" in refusal(game, "feed")
    build(game, "hive", (3, 12))
    do(game, "feed")
    hives = [build(game, "hive", (x, 12)) for x in (5, 7)]
    do(game, "unlock", kind="hive")
    do(game, "upgrade", (7, 12))
    events = do(game, "feed")
    assert (of(events, "fed", "tower"), of(events, "spend", "amount")) == (hives, [6 + 10])
    assert "No hive is hungry" in refusal(game, "feed")


def test_an_apiary_feeds_the_two_nearest_hives_in_range_and_three_when_upgraded():
    game = farm()
    for cell in (12, 12), (3, 12), (10, 11), (5, 12):
        build(game, "hive", cell)
    build(game, "apiary", (7, 12))
    assert links(game) == {((7, 12), (5, 12)), ((7, 12), (10, 11))}
    assert hungry(game) == [(12, 12), (3, 12)]
    do(game, "unlock", kind="apiary")
    do(game, "upgrade", (7, 12))
    assert hungry(game) == [(12, 12)]
    do(game, "sell", (5, 12))
    assert hungry(game) == [(12, 12)]


def test_an_apiarys_hives_sting_in_every_wave_free_until_it_is_sold():
    game = farm(waves=3, hive=[{"range": 30}])
    hive = build(game, "hive", (5, 12))
    build(game, "apiary", (7, 12))
    for _ in range(2):
        events = run(game)
        assert (set(of(events, "shot", "tower")), of(events, "spend", "amount")) == ({hive}, [])
    do(game, "sell", (7, 12))
    assert not of(run(game), "shot", "tower")


def test_no_hive_counts_twice():
    game = farm()
    for cell in (5, 12), (7, 12), (11, 12):
        build(game, "hive", cell)
    build(game, "apiary", (6, 10))
    build(game, "apiary", (8, 10))
    assert links(game) == {((6, 10), (5, 12)), ((6, 10), (7, 12)), ((8, 10), (11, 12))}


@pytest.mark.parametrize(
    ("kind", "mill", "gap"),
    [("sprayer", (10, 4), 10), ("sprayer", (11, 4), 20), ("hive", (10, 4), 20)],
)
def test_a_windmill_makes_only_the_sprayers_near_it_fire_faster(kind, mill, gap):
    game = farm()
    build(game, kind, (8, 5))
    build(game, "windmill", mill)
    game.apply({"do": "feed"})
    first, second, *_ = of(run(game), "shot", "tick")
    assert second - first == gap
