from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from tests.levels import island
from tests.td_rules.replay.runs import ARROW, START, lines_of, read, recorded, typed


def test_an_unchanged_run_is_recorded_as_it_was():
    assert lines_of(record_again(read(recorded()))[0]) == recorded()


def test_a_wave_that_had_ended_is_played_out_and_an_unfinished_one_as_far_as_before():
    tougher = island(waves=3, walker={"hp": 999})
    game, refused = record_again(read(recorded()), tougher)
    assert (refused, game.ticks) == ([], 200 + 25)
    assert verify(read(lines_of(game))).fault is None
    ended = recorded()[: recorded().index({"tick": 31}) + 1]
    assert record_again(read(ended), tougher)[0].ticks == 200


def test_until_cuts_a_run_short():
    game, _ = record_again(read(recorded()), until=10)
    assert (game.ticks, game.view().pieces[0].tier) == (10, 0)
    assert lines_of(game)[-1] == {"tick": 10}


def test_refused_commands_are_left_out_and_listed():
    game, refused = record_again(read(typed(ARROW, ARROW, START)))
    assert [item.order.line for item in refused] == [3]
    assert (lines_of(game).count(ARROW), game.phase) == (1, "victory")
