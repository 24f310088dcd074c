from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.verify import verify
from td_rules.replay.playback import Refused
from tests.levels import island
from tests.td_rules.replay.runs import ARROW, START, lines_of, read, recorded, typed


def test_a_recording_plays_to_its_last_mark_and_a_typed_file_to_the_end_of_the_wave():
    verdict = verify(read(recorded()))
    assert (verdict.fault, verdict.game.ticks, verdict.game.phase) == (None, 56, "wave")
    assert verify(read(typed(START, waves=2))).game.ticks == 200


def test_a_command_waits_for_its_tick_or_the_end_of_the_wave():
    def built_at(order):
        return verify(read([recorded()[0] | {"events": {}}, START, order])).game.ticks

    assert built_at(ARROW | {"after": 31}) == 31
    assert built_at(ARROW | {"after": 9999}) == built_at(ARROW) == 200


def test_the_first_differing_event_is_found():
    fault = verify(read(recorded()), island(waves=3, walker={"hp": 31})).fault
    assert (fault.wave, fault.tick, fault.expected["hp"], fault.actual["hp"]) == (1, 1, 24, 25)


def test_any_event_that_is_changed_dropped_or_doubled_diverges():
    lines = recorded()
    rows = [n for n, line in enumerate(lines) if isinstance(line, list)]
    assert len(rows) > 15
    for n in rows:
        changed = [*lines[n][:-1], "other"]
        for edit in ([changed], [], [lines[n], lines[n]]):
            assert verify(read([*lines[:n], *edit, *lines[n + 1 :]])).fault, (lines[n], edit)


def test_only_the_types_and_fields_in_the_header_are_compared():
    header, *lines = recorded()
    older = [
        line[:3] if isinstance(line, list) else line
        for line in lines
        if isinstance(line, dict) or line[1] == "spawn"
    ]
    verdict = verify(read([header | {"events": {"spawn": ["enemy"]}}, *older]))
    assert (verdict.fault, verdict.events) == (None, 2)


def test_a_command_that_is_now_refused_is_named_with_its_line():
    fault = verify(read(typed(ARROW, START, ARROW, waves=2))).fault
    assert isinstance(fault, Refused)
    assert (fault.order.line, fault.wave, fault.reason) == (4, 2, "This pad is taken.")


def test_after_a_fault_a_wave_that_had_ended_is_played_to_its_end():
    ended = recorded()[: recorded().index({"tick": 31}) + 1]
    verdict = verify(read(ended), island(waves=3, walker={"hp": 999}))
    assert (verdict.game.ticks, verdict.game.view().lives) == (200, 19)
    assert [event["type"] for event in verdict.before] == ["spend", "wave_start", "spawn", "shot"]


def test_an_event_that_now_comes_after_the_recordings_end_is_named():
    replay = read(lines_of(record_again(read(typed(START)))[0]))
    fault = verify(replay, island(walker={"speed": 0.5})).fault
    assert (fault.tick, fault.actual) == (200, fault.expected | {"tick": 400})
