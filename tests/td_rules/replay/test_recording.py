from td_rules.replay.recording import RecordedGame
from tests.levels import island, island_data
from tests.td_rules.replay.runs import ARROW, START, lines_of, recorded


def test_a_recording_holds_its_level_commands_events_and_marks():
    header, *lines = recorded()
    assert list(header) == ["format", "world", "rules", "seed", "level", "events"]
    assert header["level"] == island_data(waves=3, walker={"hp": 30})
    assert header["events"]["hit"] == ["enemy", "tower", "damage", "hp"]
    assert [line for line in lines if isinstance(line, dict)] == [
        ARROW,
        START,
        {"after": 15, "do": "upgrade", "at": [0, 0]},
        {"tick": 20},
        {"tick": 31},
        {"do": "sell", "at": [0, 0]},
        START,
        {"tick": 40},
        {"tick": 56},
    ]
    assert [1, "spawn", 2, "walker"] in lines
    assert [31, "hit", 2, 1, 7, 0] in lines


def test_a_command_before_the_first_tick_of_a_wave_says_so():
    game = RecordedGame(island())
    game.apply(START)
    game.apply(ARROW)
    assert {"after": 0, **ARROW} in lines_of(game)


def test_previews_and_refused_commands_are_not_recorded():
    game = RecordedGame(island())
    game.preview(ARROW)
    game.apply(ARROW | {"at": [1, 1]})
    assert len(lines_of(game)) == 1
