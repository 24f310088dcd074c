import pytest

from td_rules import BadInput, Level
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from tests.td_rules.replay.runs import ARROW, START, read, recorded, text, typed

HEAD = '{"format": 1, "world": "island"}\n'


def error(content):
    with pytest.raises(BadInput) as caught:
        read_replay(content, "run.jsonl")
    return str(caught.value)


def test_a_typed_file_needs_only_format_world_and_commands():
    replay = read_replay(HEAD + '{"do": "start_wave"}')
    assert (replay.typed, replay.header.seed, replay.header.level) == (True, 1, Level.released()[0])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_typed_file_reads_as_people_save_it(encoding):
    plain = text(typed(ARROW, START))
    saved = plain.replace("\n", "  \r\n\r\n").replace("island", "Island").encode(encoding)
    assert verify(read_replay(saved)).game.view() == verify(read_replay(plain)).game.view()


def test_a_torn_last_line_is_dropped_from_a_recording_but_not_from_a_typed_file():
    assert read_replay(text(recorded()) + '[57, "hi').torn
    assert not read(recorded()).torn
    assert "line 2" in error(HEAD + '{"do": "sta')
    assert "line 3" in error(text(recorded()[:2]) + '[0, "bu\n' + text(recorded()[2:]))


def test_a_recording_cut_at_any_byte_after_its_header_still_verifies():
    content = text(recorded())
    for end in range(content.index("\n"), len(content)):
        assert verify(read_replay(content[:end])).fault is None, content[:end]


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("", "run.jsonl: the file is empty"),
        (b"\x89PNG\r\n\x1a\n\x00", "line 1: not one JSON value"),
        ('{"do": "start_wave"}', "a replay starts with a line such as"),
        ('{"format": 7, "new": 1}', "has format 7, and this Polyhold reads formats 1 to 2"),
        ('{"format": 1}', "must name the world"),
        ('{"format": 1, "world": "moon"}', "unknown world `moon`"),
        ('{"format": 1, "world": "island", "sede": 2}', "did you mean `seed`?"),
        ('{"format": 1, "world": "island", "seed": -2}', "`seed` must be a whole number"),
        ('{"format": 1, "world": "island", "level": 5}', "the level itself"),
        ('{"format": 1, "world": "island", "level": {}}', "its level: missing key `world`"),
        ('{"format": 1, "world": "island", "events": 3}', "`events` must list"),
        ('{"format": 1, "world": "island", "events": {"hit": ["tick"]}}', "must not list"),
        (HEAD + '\n{"do": "jump"}', "run.jsonl, line 3: unknown command `jump`"),
        (HEAD + '{"do": "start_wave", "after": -1}', "`after` must be a whole number"),
        (HEAD + '[1, "spawn", 2, "runner"]', "no `events`"),
        (HEAD + '{"tick": 5000001}', "limit of 5,000,000"),
        (HEAD + "[" * 50 + "]" * 50, "limit of 32"),
        (HEAD + "[" * 200_000, "limit of 32"),
        (HEAD + "7", 'an object with a "do"'),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_broken_replay_is_named_with_its_cause(content, told):
    assert told in error(content)


def test_an_oversized_replay_is_refused():
    assert "64 MB" in error(b" " * 64_000_001)


def test_an_event_row_must_fit_the_header():
    assert "has the values enemy, kind" in error(text([recorded()[0], [1, "spawn"], START]))
    assert "a type from the first line" in error(text([recorded()[0], [1, "boom"], START]))


def test_a_tiny_ascii_file_is_not_taken_for_another_encoding():
    with pytest.raises(BadInput, match="a replay starts with a line such as"):
        read_replay(b'{"a":1}\n')
