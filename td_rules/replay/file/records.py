"""The kinds of line in a replay, and how each is written."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from td_rules.commands import Command
from td_rules.events import Event, without_false_hidden
from td_rules.levels.level import Level
from td_rules.world import World

REPLAY_FORMAT = 2
# Format 2 differs only in the level that a typed file gets, so a recording has no need of it.
_RECORDING_FORMAT = 1

type Fields = Mapping[str, tuple[str, ...]]  # Each event type names the fields of its rows.
type Row = list[Any]  # [tick, type, values...]


class Header(Struct, frozen=True):
    level: Level
    seed: int
    rules: int
    fields: Fields | None  # A typed file has none.
    assists: tuple[str, ...] = ()


class Order(Struct, frozen=True):
    """A command, and when it was given: `after` ticks into a wave, or between waves."""

    command: Command
    after: int | None = None
    line: int = 0


class MustRefuse(Struct, frozen=True):
    """This assertion says that a command is refused at the moment at which it stands."""

    command: Command
    after: int | None = None
    line: int = 0


class Expect(Struct, frozen=True):
    """This assertion names values of the hook's state, which must hold once no wave is running."""

    values: Mapping[str, Any]
    line: int = 0


type Assertion = MustRefuse | Expect


class Mark(Struct, frozen=True):
    tick: int


def fields_of(world: World) -> Fields:
    return {
        str(kind.__struct_config__.tag): tuple(
            name
            for name in kind.__struct_fields__[1:]
            if name != "hidden" or kind in world.hideable
        )
        for kind in world.events
    }


def row_of(event: Event, fields: Fields) -> Row:
    return [event.tick, event.type, *(getattr(event, name, None) for name in fields[event.type])]


def row_to_json(row: Row, fields: Fields) -> dict[str, Any]:
    values = dict(zip(fields[row[1]], row[2:], strict=True))
    return without_false_hidden({"type": row[1], "tick": row[0], **values})


def to_line(record: Header | Order | Assertion | Mark | Row) -> bytes:
    data: object = record
    match record:
        case Header(level, seed, rules, fields, assists):
            data = {
                "format": _RECORDING_FORMAT,
                "world": level.world.name,
                "rules": rules,
                "seed": seed,
                **({"assists": assists} if assists else {}),
                "level": level.data,
                "events": fields,
            }
        case Order(command, after):
            data = _timed(command, after)
        case MustRefuse(command, after):
            data = _timed(command, after) | {"refused": True}
        case Expect(values):
            data = {"expect": values}
    return msgspec.json.encode(data) + b"\n"


def _timed(command: Command, after: int | None) -> dict[str, Any]:
    return {**({} if after is None else {"after": after}), **command.to_json()}
