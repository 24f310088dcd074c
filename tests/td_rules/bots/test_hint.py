import re

import pytest

from td_rules import Game, Level, Refusal
from td_rules.bots.hint import HINT_STEPS, SLICE_STEPS, Hint
from td_rules.bots.wording import describe
from td_rules.commands import Build, Sell, Upgrade
from td_rules.units import TICKS_PER_SECOND
from td_rules.world import world_names
from tests.levels import build, group, island, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst


def hint_for(game):
    hint = Hint(game)
    while not hint.done:
        hint.play()
    return hint


def take(game, move):
    for command in move.commands:
        assert not isinstance(game.apply(command), Refusal)


def test_it_gives_a_small_move_with_its_tiles_and_reason_and_leaves_the_game_alone():
    game = Game(island(group("runner", 3, every=2), gold=79, runner={"hp": 12}))
    before = game.snapshot()
    move = hint_for(game).move
    assert game.snapshot() == before
    assert (move.what, move.reason) == ("build 1 arrow", "stops 3 runners")
    assert move.tiles == (move.commands[0].at,)
    take(game, move)
    assert of(run(game), "leak", "enemy") == []


def test_during_a_wave_it_builds_ahead_of_the_enemy():
    game = Game(island(gold=40, walker={"hp": 20}))
    run(game, 140)
    take(game, hint_for(game).move)
    assert game.view().pieces[0].cell[0] >= 7
    assert of(run(game), "leak", "enemy") == []


@pytest.mark.parametrize("tick", [100, 103, 105])
def test_at_any_tick_it_moves_a_tower_that_the_enemy_has_passed(tick):
    game = Game(island(gold=50, walker={"hp": 60}))
    build(game, "arrow", (1, 0))
    run(game, tick)
    move = hint_for(game).move
    assert move.what == "sell, build 1 arrow"
    take(game, move)
    assert of(run(game), "leak", "enemy") == []


def test_where_a_wave_needs_later_moves_it_gives_the_first_and_says_when_to_ask_again():
    game = Game(island(gold=50, walker={"hp": 60}))
    move = hint_for(game).move
    assert move.what == "build 1 arrow"
    seconds = re.fullmatch(r"stops every leak if you ask again (\d) s into the wave", move.reason)[
        1
    ]
    take(game, move)
    assert hint_for(game).message == f"This wave can be held. Ask again {seconds} s into the wave."
    run(game, (int(seconds) + 1) * TICKS_PER_SECOND)
    take(game, hint_for(game).move)
    assert of(run(game), "leak", "enemy") == []


def test_it_joins_commands_where_no_single_one_is_enough():
    game = Game(island(gold=200, walker={"hp": 150}))
    move = hint_for(game).move
    assert len(move.commands) > 1
    take(game, move)
    assert of(run(game), "leak", "enemy") == []


def test_it_says_why_there_is_no_move():
    safe, poor = Game(island(walker={"hp": 6})), Game(island(gold=0))
    build(safe, "arrow", (3, 0))
    assert hint_for(safe).message == "This wave is safe as things stand."
    assert hint_for(poor).message == "No move was found that helps just now."
    run(poor)
    assert (hint_for(poor).move, hint_for(poor).message) == (None, "The run is over.")


def test_it_gives_no_hidden_enemy_away():
    def hint(lane):
        return hint_for(Game(beach(burst(lane=1), burst("sand_crab", 2, lane=lane))))

    assert hint(0).move == hint(2).move is not None
    alone = hint_for(Game(beach(burst("sand_crab", 2))))
    assert (
        alone.message
        == "No hint can see 2 hidden enemies: Help has their answer. All else is safe."
    )


def test_its_work_is_bounded_even_if_the_wave_lasts_for_hours():
    hint = Hint(Game(island(group(count=10, every=3600))))
    for _ in range(HINT_STEPS // SLICE_STEPS + 1):
        hint.play()
    assert hint.message == "This wave is too long to look through."


def test_the_size_of_its_slices_makes_no_difference():
    game = Game(island(gold=200, walker={"hp": 150}))
    whole = Hint(game)
    whole.play(10 * HINT_STEPS)
    assert whole.move == hint_for(game).move


@pytest.mark.parametrize("world", world_names())
def test_it_stops_the_first_wave_of_each_main_level(world):
    game = Game(Level.bundled(world))
    take(game, hint_for(game).move)
    assert of(run(game), "leak", "enemy") == []


def test_a_player_who_only_takes_hints_wins_skyheart():
    game = Game(Level.bundled("island"))
    while game.phase == "build":
        while move := hint_for(game).move:
            take(game, move)
        run(game)
    assert game.phase == "victory"


def test_commands_are_described_by_verb_and_kind():
    at = (1, 1)
    commands = [Sell(at), *[Build("punch", at)] * 2, Build("wall", at, (1, 3)), *[Upgrade(at)] * 2]
    assert describe(commands) == "sell, build 2 punches and 3 walls, upgrade 2 times"
