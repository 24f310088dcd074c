"""Finds what a list of runs shows of each, without building every event."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from frontends.common.storage import files
from frontends.common.storage.stored_run import outcome_of
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.replay.reader import MAX_REPLAY_BYTES, Replay, read_replay
from td_rules.replay.records import Header
from td_rules.replay.standing import recorded_standing

# These are the events that `recorded_standing` counts.
_COUNTED = re.compile(rb'\n(\[\d++, ?+"(?:wave_start|wave_end|victory|defeat|leak|loss|lives)".*)')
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
    with suppress(BadInput, ValueError, RecursionError, msgspec.DecodeError):
        if outline := _outline(content, source):
            return _summary(outline)
    return _summary(read_replay(content, source))


def _outline(content: bytes, source: str) -> Replay | None:
    """Returns only the counted events of a file that is laid out as the game writes it."""
    head = content[: content.find(b"\n")]
    if len(content) > MAX_REPLAY_BYTES or not _SEED.search(head):
        return None
    header = _header(_SEED.sub(b"", head, count=1))
    if header.fields is None:
        return None
    _JSON_LINES.decode_lines(content)
    return Replay(source, header, rows=list(map(msgspec.json.decode, _COUNTED.findall(content))))


@lru_cache(maxsize=64)
def _header(line: bytes) -> Header:
    """Reading a level is slow, and without its seed a header is shared by many runs."""
    return read_replay(line).header


def _summary(replay: Replay) -> RunSummary:
    end, level = recorded_standing(replay), replay.header.level
    return RunSummary(level, outcome_of(end), end.wave, level.rules.wave_count, end.lives)
