import pytest

from td_rules import Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.world import world_names
from tests.levels import island, run

LEVELS = [level for world in world_names() for level in Level.all_bundled(world)]


class PlayerSeat:
    """It offers only what a player can look at, so a bot in it cannot play a copy."""

    def __init__(self, game):
        for name in ("view", "offers", "legal_commands", "accepts", "preview"):
            setattr(self, name, getattr(game, name))


def first_turns(level, seed, waves=2):
    game, bot, given = Game(level), find_bot(level.world, "novice", seed), []
    seat = PlayerSeat(game)
    while game.phase == "build" and game.view().wave <= waves:
        while command := bot(seat):
            assert not isinstance(game.apply(command), Refusal)
            given.append(command)
        run(game, 40)
        assert bot(seat) is None
        while game.phase == "wave":
            game.tick()
    return given


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.slug)
def test_it_builds_on_every_level_from_a_players_seat_and_only_between_waves(level):
    assert "build" in {command.verb for command in first_turns(level, 1)}


@pytest.mark.parametrize("world", world_names())
def test_its_choices_follow_from_its_seed(world):
    one, again, other = (first_turns(Level.bundled(world), seed) for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize("world", world_names())
def test_it_gives_the_commands_of_the_first_steps(world):
    level = Level.bundled(world)
    verbs = {command.verb for command in first_turns(level, 1, waves=1)} | {"start_wave"}
    assert verbs >= {verb for verb, _ in level.world.first_steps}


def test_its_turn_ends_where_towers_are_free_or_gold_is_lacking():
    for level, towers in ((island(arrow={"cost": 0}), 18), (island(gold=0), 0)):
        game = Game(level)
        play_out(game, find_bot(level.world, "novice", 1))
        assert len(game.view().pieces) == towers
