"""Writes a level's data as TOML again."""

from collections.abc import Mapping
from typing import Any


def to_toml(data: Mapping[str, Any]) -> str:
    import tomli_w  # Few commands need it.

    return tomli_w.dumps(_without_nulls(data), multiline_strings=True)


def _without_nulls(value: Any) -> Any:
    """In a replay's JSON, a null stands for a key that is left out. TOML has no such value."""
    if isinstance(value, Mapping):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value
