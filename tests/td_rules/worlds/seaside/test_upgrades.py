"""In format 2 no upgrade spoils a castle's old job, and a wall always has a use for shells."""

from random import Random

import pytest

from td_rules import Game
from td_rules import events as ev
from td_rules.errors import BadInput
from tests.levels import do, run
from tests.td_rules.worlds.seaside.beach import beach, burst, count, refusal, standing


def with_castle(kind, at, upgraded, *groups, **changes):
    game = Game(beach(*groups, **changes))
    do(game, "build", at, kind=kind)
    if upgraded:
        do(game, "upgrade", at)
    return game


@pytest.mark.parametrize(
    ("format", "upgraded", "stands"), [(1, False, True), (1, True, False), (2, True, True)]
)
def test_a_crab_beside_a_wide_punch_draws_its_only_blow_in_format_1_alone(format, upgraded, stands):
    groups = burst(lane=0), burst(after=0.25)
    game = with_castle("punch", (3, 1), upgraded, *groups, format=format, punch={"reload": 2})
    run(game)
    assert bool(standing(game)) == stands


@pytest.mark.parametrize("seed", range(25))
def test_a_wide_punch_strikes_the_tile_in_front_exactly_when_a_plain_one_would(seed):
    rng = Random(seed)
    groups = [burst(lane=rng.randrange(3), after=rng.randrange(120) / 20) for _ in range(9)]

    def old_job(upgraded):
        game = with_castle("punch", (3, 1), upgraded, *groups, format=2, punch={"reload": 1.5})
        events = run(game)
        blows = [e.tick for e in events if isinstance(e, ev.Strike) and (e.x, e.x2) == (4, 4)]
        return blows, [e.tick for e in events if isinstance(e, ev.Destroyed)]

    assert old_job(True) == old_job(False)


@pytest.mark.parametrize(("format", "stands"), [(1, False), (2, True)])
def test_an_early_second_shot_leaves_a_beam_empty_in_format_1_alone(format, stands):
    """The plain beam waits until the third crab has come, and clears it with the second."""
    groups = burst(), burst(after=3.5), burst("fiddler", after=7.55)
    changes = {"beam": {"upgraded_reload": 4}, "fiddler": {"speed": 3}, "format": format}
    for upgraded in (False, True):
        game = with_castle("beam", (2, 1), upgraded, *groups, **changes)
        run(game)
        assert bool(standing(game)) == (stands or not upgraded)


def studded(*groups, **changes):
    return with_castle("wall", (3, 1), True, *groups, format=2, wall={"upgrade": 10}, **changes)


def test_a_studded_wall_stops_all_on_three_tiles_and_a_plain_one_only_the_first():
    """The crabs are 0.4 of a tile apart, so eight of them are on those tiles."""
    game = studded(burst(count=10))
    events = run(game)
    assert (count(events, ev.Kill), count(events, ev.Leak), standing(game)) == (8, 2, [])
    assert game.view().meters["shells"] == 1000 - 10 + 8
    plain = with_castle("wall", (3, 1), False, burst(count=10), format=2)
    assert count(run(plain), ev.Kill) == 1


def test_a_studded_wall_turns_snails_back_finds_sand_crabs_and_spares_other_lanes():
    groups = burst("snail", 2), burst("sand_crab", after=2), burst(lane=0)
    events = run(studded(*groups))
    assert [count(events, kind) for kind in (ev.Retreat, ev.Kill, ev.Leak)] == [2, 1, 1]


def test_critters_abreast_are_stopped_once_and_do_nothing_more():
    events = run(studded(burst(count=3, every=0)))
    assert [count(events, kind) for kind in (ev.Kill, ev.Destroyed, ev.Leak)] == [3, 1, 0]


def test_a_wall_has_no_upgrade_in_format_1():
    game = with_castle("wall", (3, 1), False)
    assert refusal(game, "upgrade", (3, 1)) == "The wall has no upgrade."
    with pytest.raises(BadInput, match=r"`castles.wall.upgrade` needs `format = 2`"):
        beach(wall={"upgrade": 10})


@pytest.mark.parametrize(("reach", "kills"), [(0, 0), (1, 1), (2, 1)])
def test_a_mortar_covers_as_many_lanes_to_each_side_as_its_range(reach, kills):
    fish = burst("flying_fish", lane=max(1, reach))
    game = with_castle("mortar", (3, 0), False, fish, format=2, mortar={"range": reach})
    assert game.view().pieces[0].overlays[0].cells == tuple((3, y) for y in range(reach + 1))
    assert count(run(game), ev.Kill) == kills
