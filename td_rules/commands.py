"""What a player can ask for. A command names tiles, never ids, so it survives rebalancing."""

from collections.abc import Iterable, Mapping
from functools import cache
from operator import index
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec

from td_rules.errors import BadInput
from td_rules.grid import Cell
from td_rules.text import name_of, plain, suggest


class Command(
    msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True, omit_defaults=True
):
    @property
    def verb(self) -> str:
        return str(self.__struct_config__.tag)

    def to_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])


class Build(Command, frozen=True, tag="build"):
    kind: str
    at: Cell
    to: Cell | None = None


class Upgrade(Command, frozen=True, tag="upgrade"):
    at: Cell


class Sell(Command, frozen=True, tag="sell"):
    at: Cell
    to: Cell | None = None


class StartWave(Command, frozen=True, tag="start_wave"):
    pass


def read_command(data: object, types: Iterable[type[Command]]) -> Command:
    """Returns the command that a JSON object spells."""
    verbs = {str(kind.__struct_config__.tag): kind for kind in types}
    if not isinstance(data, Mapping) or not isinstance(data.get("do"), str):
        raise BadInput('a command is an object with a "do", such as {"do": "start_wave"}')
    fields: dict[Any, Any] = {key: _plain_value(value) for key, value in data.items()}
    verb = fields["do"]
    if verb not in verbs:
        raise BadInput(f"unknown command `{plain(verb)}`; {suggest(verb, verbs)}")
    known = verbs[verb].__struct_fields__
    for key, value in fields.items():
        if key != "do" and key not in known:
            raise BadInput(f"unknown key `{plain(key)}` in `{verb}`; {suggest(str(key), known)}")
        if key in ("at", "to") and value is not None and not _is_cell(value):
            raise BadInput(f"`{key}` in `{verb}` must be a tile such as [3, 4]")
        if (names := _names_for(verbs[verb], key)) and value not in names:
            raise BadInput(f"unknown {key} `{plain(value)}`; {suggest(str(value), names)}")
    try:
        return msgspec.convert(fields, verbs[verb], strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(f"bad `{verb}` command: {plain(error, 120)}") from None


@cache
def _names_for(kind: type[Command], key: str) -> tuple[str, ...]:
    """Returns the values that a field is limited to, if it is."""
    hint = get_type_hints(kind).get(key)
    hint = getattr(hint, "__value__", hint)
    return get_args(hint) if get_origin(hint) is Literal else ()


def _plain_value(value: object) -> object:
    """A script may give a tile in whole numbers of another library, such as NumPy."""
    if isinstance(value, str):
        return name_of(value)
    if isinstance(value, list | tuple):
        return [
            n if isinstance(n, bool) or not hasattr(n, "__index__") else index(n) for n in value
        ]
    return value


def _is_cell(value: object) -> bool:
    return (
        isinstance(value, list | tuple)
        and len(value) == 2
        and all(type(n) in (int, float) and abs(n) < 2**31 and n == int(n) for n in value)
    )
