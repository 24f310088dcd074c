"""Checks the arguments that a script gives, so that a bad one is always `BadInput`."""

from operator import index
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from td_rules.errors import BadInput
from td_rules.text import plain


def whole_number(value: Any, what: str) -> int:
    """Anything with `__index__` will do, such as one of NumPy's integers."""
    try:
        return index(value)
    except TypeError:
        raise _bad(value, what, "a whole number") from None


def file_path(value: object, what: str) -> Path:
    text = fspath(value) if isinstance(value, PathLike) else value
    if not isinstance(text, str) or "\0" in text:
        raise _bad(value, what, "a file's path")
    return Path(text)


def _bad(value: object, what: str, wanted: str) -> BadInput:
    return BadInput(
        f"{what} must be {wanted}, not {type(value).__name__} ({plain(repr(value), 30)})"
    )
