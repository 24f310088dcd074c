"""Finds what a list of runs shows of each, without building every event."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from frontends.common.storage import files
from frontends.common.storage.runs.stored_run import outcome_of
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.replay.file.reader import MAX_REPLAY_BYTES, Replay, read_replay
from td_rules.replay.file.records import Header, Row, row_to_json
from td_rules.replay.results.standing import recorded_standing

# These are the events that `recorded_standing` counts.
_COUNTED = re.compile(rb'\n(\[\d++, ?+"(?:wave_start|wave_end|victory|defeat|leak|loss|lives)".*)')
_ENDING_BYTES = 256
_SEED = re.compile(rb'"seed":\d+,')
_JSON_LINES = msgspec.json.Decoder(msgspec.Raw)


class RunSummary(NamedTuple):
    level: Level
    outcome: str
    wave: int
    waves: int
    lives: int


def summarize(path: Path) -> RunSummary:
    """Raises `BadInput` for a damaged header or a line that is not JSON; `verify` checks more."""
    content, source = files.read_bytes(path, MAX_REPLAY_BYTES), files.shown(path)
    with suppress(BadInput, KeyError, ValueError, RecursionError, msgspec.DecodeError):
        if summary := _skim(content, source):
            return summary
    return _summary(read_replay(content, source))


def _skim(content: bytes, source: str) -> RunSummary | None:
    """Reads only the events that count. Returns None unless the game laid the file out."""
    head = content[: content.find(b"\n")]
    if len(content) > MAX_REPLAY_BYTES or not _SEED.search(head):
        return None
    header = _header(_SEED.sub(b"", head, count=1))
    if header.fields is None:
        return None
    _JSON_LINES.decode_lines(content)
    level, waves = header.level, header.level.rules.wave_count
    for row in _counted_rows(content[-_ENDING_BYTES:]):  # A finished run's end says all.
        match row_to_json(row, header.fields):
            case {"type": "victory", "lives": int(lives)}:
                return RunSummary(level, "victory", waves, waves, lives)
            case {"type": "defeat", "wave": int(wave)}:
                return RunSummary(level, "defeat", wave, waves, 0)
    return _summary(Replay(source, header, rows=_counted_rows(content)))


def _counted_rows(content: bytes) -> list[Row]:
    return [msgspec.json.decode(line) for line in _COUNTED.findall(content)]


@lru_cache(maxsize=64)
def _header(line: bytes) -> Header:
    """Reading a level is slow, and without its seed a header is shared by many runs."""
    return read_replay(line).header


def _summary(replay: Replay) -> RunSummary:
    end, level = recorded_standing(replay), replay.header.level
    return RunSummary(level, outcome_of(end), end.wave, level.rules.wave_count, end.lives)
