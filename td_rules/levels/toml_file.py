"""Parses the TOML of a level or a settings file, within the limits on size and nesting."""

import re
import tomllib
from typing import Any

from td_rules import editor_damage
from td_rules.errors import BadInput
from td_rules.text import decode, file_content, plain

MAX_LEVEL_BYTES = 1_000_000
MAX_NESTING = 32
# The TOML parser takes quadratic time over a long dotted key, so one is refused beforehand.
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_NESTING},}}+{_KEY}[ \t]*+[=\]]", re.M
)
_POSITION = re.compile(r"at line (\d+), column (\d+)\)$")


def text_of(content: bytes | str, source: str) -> str:
    """Decodes a file, unless it is too large."""
    content = file_content(content)
    if len(content) > MAX_LEVEL_BYTES:
        raise BadInput(f"{source}: over the limit of 1 MB")
    return decode(content)


def parse_toml(content: bytes | str, source: str) -> dict[str, Any]:
    text = text_of(content, source)
    if _DEEP_KEY.search(text):
        raise _too_deep(source)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise _too_deep(source) from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{source}: {_explained(text, error)}") from None
    except ValueError:
        raise BadInput(f"{source}: a number has too many digits") from None
    check_nesting(data, source)
    return data


def check_nesting(data: object, source: str) -> None:
    if depth_of(data) > MAX_NESTING:
        raise _too_deep(source)


def depth_of(data: object) -> int:
    depth, layer = 0, [data]
    while layer := [item for item in layer if isinstance(item, dict | list)]:
        depth += 1
        layer = [v for item in layer for v in (item.values() if isinstance(item, dict) else item)]
    return depth


def _explained(text: str, error: tomllib.TOMLDecodeError) -> str:
    if re.match(r'\s*\{\s*"', text):
        return "not valid TOML: it is JSON, as a replay is"
    offset = _offset(text, error)
    damage = (
        editor_damage.wrong_kind(text)
        or editor_damage.damaged_line(text, offset, _first_error)
        or editor_damage.wrapped_line(text, offset, _first_error)
    )
    if damage:
        return f"line {damage.line}: not valid TOML: {damage.cause}"
    return f"not valid TOML: {plain(error, 160)}"


def _first_error(text: str) -> int | None:
    """Mending a file must not slip it past a limit, so that counts as an error at its start."""
    if _DEEP_KEY.search(text):
        return 0
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return _offset(text, error)
    except (RecursionError, ValueError):
        return 0
    return None


def _offset(text: str, error: tomllib.TOMLDecodeError) -> int:
    """Before Python 3.14, only the message tells where an error is."""
    if not (position := _POSITION.search(str(error))):
        return len(text)
    line, column = map(int, position.groups())
    return sum(len(earlier) + 1 for earlier in text.split("\n")[: line - 1]) + column - 1


def _too_deep(source: str) -> BadInput:
    return BadInput(f"{source}: nested deeper than the limit of {MAX_NESTING}")
