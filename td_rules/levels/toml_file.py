"""Parses the TOML of a level or a settings file, within the limits on size and nesting."""

import re
import tomllib
from typing import Any

from td_rules.errors import BadInput
from td_rules.text import decode, plain

MAX_LEVEL_BYTES = 1_000_000
MAX_NESTING = 32
# The TOML parser takes quadratic time over a long dotted key, so one is refused beforehand.
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(
    rf"(?:^|[\[{{,])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_NESTING},}}+{_KEY}[ \t]*+[=\]]", re.M
)


def text_of(content: bytes | str, source: str) -> str:
    """Decodes a file, unless it is too large."""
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
        raise BadInput(f"{source}: not valid TOML: {plain(error, 160)}") from None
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


def _too_deep(source: str) -> BadInput:
    return BadInput(f"{source}: nested deeper than the limit of {MAX_NESTING}")
