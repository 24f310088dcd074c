import pytest

from td_rules.levels.level import read_level
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.stars import rate
from tests.levels import group, island_data, run


def rating(*groups, keys=(), **changes):
    """Nothing is built, so every enemy gets through."""
    game = RecordedGame(read_level(island_data(*groups, **changes) | dict(keys), "test"))
    run(game)
    return rate(game)


@pytest.mark.parametrize(
    ("lives", "lost", "stars"),
    [
        (20, 0, 3),
        (20, 1, 2),
        (20, 9, 2),
        (20, 10, 1),
        (20, 19, 1),
        (20, 20, 0),
        (5, 2, 2),
        (5, 3, 1),
    ],
)
def test_two_stars_are_for_under_half_of_the_lives(lives, lost, stars):
    assert rating(lives=lives, walker={"leak": lost}).stars == stars


@pytest.mark.parametrize(("lost", "stars"), [(2, 3), (3, 2), (4, 2), (5, 1)])
def test_a_level_may_set_its_own_limits(lost, stars):
    keys = {"format": 2, "stars": {"two": 4, "three": 2}}
    assert rating(keys=keys, walker={"leak": lost}).stars == stars


def test_a_win_with_the_boss_through_earns_one_star():
    found = rating(group("boss"), lives=100, boss={"leak": 10})
    assert (found.stars, found.lives_lost, found.boss_through) == (1, 10, True)
