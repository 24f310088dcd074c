"""Reads a replay: a recording, or a file of commands that someone typed."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct, field

from td_rules.commands import read_command
from td_rules.errors import BadInput
from td_rules.levels.level import Level, check_embedded_size, read_level
from td_rules.levels.toml_file import MAX_NESTING, depth_of
from td_rules.progress import Progress, ProgressMeter
from td_rules.replay.file.assertions import read_expected, starting_state
from td_rules.replay.file.bad_lines import explain
from td_rules.replay.file.records import (
    REPLAY_FORMAT,
    Assertion,
    Expect,
    Fields,
    Header,
    Mark,
    MustRefuse,
    Order,
    Row,
)
from td_rules.text import decode, file_content, hyphenated, plain, suggest
from td_rules.units import MAX_TICKS, TICKS_PER_SECOND
from td_rules.world import find_world

MAX_REPLAY_BYTES = 64_000_000
MAX_SEED = 2**63 - 1
_MAX_LINE = 3_000_000  # This leaves room for a header with the largest level.
_MAX_NAMES = 100  # This bounds the event types, one type's fields, and the assists.
_LINE = re.compile(r"\S[^\n]*")
_NOT_FINITE = re.compile(r"[:,\[]\s*-?(NaN|Infinity)\b")
_NOT_JSON = "not one JSON value on one line"
_HEADER_KEYS = ("format", "world", "rules", "seed", "level", "difficulty", "events", "assists")


class Replay(Struct, dict=True):
    source: str
    header: Header
    orders: list[Order] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    last_mark: Mark | None = None  # This is None when a command follows the mark.
    torn: bool = False  # The last line was cut short, and dropped.
    # Each entry gives a row's line, and how many commands came before it.
    row_places: list[tuple[int, int]] = field(default_factory=list)
    ticks: int = 0  # The latest tick that a mark names.
    # A game marks every second that it plays. Up to this tick, the file has all those marks.
    played: int = 0
    # Each list stands after that many commands.
    assertions: dict[int, list[Assertion]] = field(default_factory=dict)

    @property
    def typed(self) -> bool:
        return self.header.fields is None

    @cached_property
    def starting_state(self) -> dict[str, Any]:
        return starting_state(self.header.level)


def parse(content: bytes | str, source: str = "replay") -> Replay:
    """Reads a recording or a typed file; `source` names it in errors."""
    return read_replay(content, source)


def check_is_replay(given: object) -> None:
    if not isinstance(given, Replay):
        raise BadInput(f"a replay must be what `parse` gives, not {type(given).__name__}")


def read_replay(
    content: bytes | str, source: str = "replay", *, progress: Progress | None = None
) -> Replay:
    """`progress` is told in lines, since the ticks are not known yet."""
    content = file_content(content)
    if len(content) > MAX_REPLAY_BYTES:
        raise BadInput(f"{source}: over the limit of 64 MB for a replay")
    text = _text(content)
    lines, meter = _lines(text), ProgressMeter(progress, text.count("\n"))
    number, line = next(lines, (0, ""))
    if not line:
        raise BadInput(f"{source}: the file is empty")
    try:
        replay = Replay(source, _read_header(_json(line)))
        for number, line in lines:
            try:
                data = _json(line)
            except _Malformed:
                if replay.typed or next(lines, None):
                    raise
                replay.torn = True
            else:
                _add(replay, data, number)
            meter.advance(number)
    except BadInput as error:
        if isinstance(error, _Malformed) and (damage := explain(text, number)):
            raise BadInput(f"{source}, line {damage.line}: {_NOT_JSON}: {damage.cause}") from None
        raise BadInput(f"{source}, line {number}: {error}") from None
    return replay


def says_the_same(one: bytes, other: bytes) -> bool:
    """Tells whether two recordings differ at most in the order of their headers' keys."""
    (head, _, body), (other_head, _, other_body) = one.partition(b"\n"), other.partition(b"\n")
    return body == other_body and _json(_text(head)) == _json(_text(other_head))


class _Malformed(BadInput):
    """The line is not JSON, perhaps because it was cut short."""


def _text(content: bytes | str) -> str:
    """A torn last line may end inside a character, so the encoding is judged without that end."""
    if isinstance(content, str):
        return decode(content)
    end = max(content.rfind(b"}"), content.rfind(b"]")) + 1
    # In UTF-16 and UTF-32, zeros may complete the closing bracket.
    zeros = bytes(-end % 4) if 0 in content[:end] else b""
    return decode(content, sample=content[:end] + zeros)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yields the lines that are not blank, numbered. There may be millions, so no list is made."""
    number, counted_to = 1, 0
    for match in _LINE.finditer(text):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.end()
        yield number, match[0].rstrip()


def _json(line: str) -> Any:
    if len(line) > _MAX_LINE:
        raise BadInput("over the limit of 3 MB for a line")
    try:
        data = msgspec.json.decode(line)
    except RecursionError:
        raise BadInput(f"nested deeper than the limit of {MAX_NESTING}") from None
    except msgspec.ValidationError:
        raise BadInput("a number must be finite, and this one is too large to be") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        if word := _NOT_FINITE.search(line):
            raise _Malformed(f"a number must be finite, not {word[1]}") from None
        why = plain(error, 100).removeprefix("JSON is malformed: ")
        raise _Malformed(f"{_NOT_JSON}: {why}") from None
    # A header holds its level one step down.
    if line.count("[") + line.count("{") > MAX_NESTING and depth_of(data) > MAX_NESTING + 1:
        raise BadInput(f"nested deeper than the limit of {MAX_NESTING}")
    return data


def _read_header(data: object) -> Header:
    if not isinstance(data, dict) or "format" not in data:
        raise BadInput('a replay starts with a line such as {"format": 1, "world": "island"}')
    if not 1 <= (version := _whole(data["format"], "`format`", MAX_SEED)) <= REPLAY_FORMAT:
        raise BadInput(
            f"the replay has format {version}, and this Polyhold reads formats 1 to {REPLAY_FORMAT}"
            + ("; it needs a newer Polyhold" if version > REPLAY_FORMAT else "")
        )
    for key in data:
        if key not in _HEADER_KEYS:
            raise BadInput(f"unknown key `{plain(key)}`; {suggest(key, _HEADER_KEYS)}")
    if not isinstance(data.get("world"), str):
        raise BadInput('the first line must name the world, as in "world": "island"')
    world = find_world(data["world"])
    level = _level(world.name, data.get("level"), version)
    if level.world is not world:
        raise BadInput(f"the replay is of the {world.name}, its level of the {level.world.name}")
    if data.get("difficulty") is not None:
        level = level.at(data["difficulty"])
    try:
        fields = msgspec.convert(data.get("events"), dict[str, tuple[str, ...]] | None)
        assists = msgspec.convert(data.get("assists", ()), tuple[str, ...])
    except msgspec.ValidationError:
        raise BadInput("`events` must list each type's fields, and `assists` names") from None
    if any(len(names) > _MAX_NAMES for names in (assists, fields or (), *(fields or {}).values())):
        raise BadInput(f"a list in `events` or `assists` is over the limit of {_MAX_NAMES} names")
    if any(name in ("type", "tick") for names in (fields or {}).values() for name in names):
        raise BadInput("`events` must not list `type` or `tick`, which every event has")
    seed = _whole(data.get("seed", 1), "`seed`", MAX_SEED)
    rules = _whole(data.get("rules", world.revision), "`rules`", MAX_SEED)
    return Header(level, seed, rules, fields, assists)


def _level(world: str, data: object, version: int) -> Level:
    """A file of format 1 that only names its level plays the released one, if there is one."""
    if data is None:
        return Level.released(world)[0] if version == 1 else Level.bundled(world)
    if isinstance(data, str):
        released = {level.slug: level for level in Level.released(world) if version == 1}
        return released.get(hyphenated(data)) or Level.bundled(world, data)
    if not isinstance(data, dict):
        raise BadInput("`level` must name a bundled level, or hold the level itself as an object")
    check_embedded_size(data, "its level")
    return read_level(data, "its level")


def _add(replay: Replay, data: Any, number: int) -> None:
    if isinstance(data, list):
        replay.rows.append(_read_row(data, replay.header.fields))
        replay.row_places.append((number, len(replay.orders)))
    elif isinstance(data, dict) and data.keys() == {"tick"}:
        _add_mark(replay, _whole(data["tick"], "a mark's tick", MAX_TICKS))
    elif isinstance(data, dict) and "expect" in data:
        if len(data) > 1:
            raise BadInput("`expect` must be the only key on its line")
        _add_assertion(replay, Expect(read_expected(data["expect"], replay.starting_state), number))
    else:
        after = data.pop("after", None) if isinstance(data, dict) else None
        refused = data.pop("refused", False) if isinstance(data, dict) else False
        command = read_command(data, replay.header.level.world.commands)
        after = None if after is None else _whole(after, "`after`", MAX_TICKS)
        if not isinstance(refused, bool):
            raise BadInput("`refused` must be true or false")
        if refused:
            _add_assertion(replay, MustRefuse(command, after, number))
        else:
            replay.orders.append(Order(command, after, number))
            replay.last_mark = None


def _add_assertion(replay: Replay, assertion: Assertion) -> None:
    replay.assertions.setdefault(len(replay.orders), []).append(assertion)


def _add_mark(replay: Replay, tick: int) -> None:
    replay.last_mark = Mark(tick)
    if not replay.typed:
        replay.ticks = max(replay.ticks, tick)
        if replay.played < tick <= replay.played + TICKS_PER_SECOND:
            replay.played = tick


def _read_row(row: Row, fields: Fields | None) -> Row:
    if fields is None:
        raise BadInput("this is an event, but the first line has no `events` to name its fields")
    if len(row) < 2 or not isinstance(row[1], str):
        raise BadInput("an event is [tick, type, values...], with a type from the first line")
    if row[1] not in fields:
        advice = suggest(row[1], map(plain, fields))
        raise BadInput(f"`{plain(row[1])}` is not a type from the first line; {advice}")
    if len(row) != len(fields[row[1]]) + 2:
        names = plain(", ".join(fields[row[1]]))
        raise BadInput(f"a `{plain(row[1])}` event has the values {names}")
    row[0] = _whole(row[0], "an event's tick", MAX_TICKS)
    return row


def _whole(value: Any, what: str, most: int) -> int:
    if type(value) not in (int, float) or value < 0 or value != int(value):
        shown = plain(msgspec.json.encode(value).decode(), 30)
        raise BadInput(f"{what} must be a whole number from 0 up, not {shown}")
    if value > most:
        raise BadInput(f"{what} is over the limit of {most:,}")
    return int(value)
