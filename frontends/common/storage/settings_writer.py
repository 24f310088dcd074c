"""Changes settings in the player's file, and keeps all else in it, comments too."""

import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.settings import read_settings, template
from td_rules.errors import BadInput
from td_rules.levels.level import MAX_LEVEL_BYTES
from td_rules.text import decode


def save_settings(path: Path, changes: Mapping[str, object]) -> None:
    """Raises `BadInput`, and leaves the file as it is, unless it is sound before and after."""
    import tomlkit  # Only a save needs it, so a start does not wait for it.
    from tomlkit.exceptions import TOMLKitError

    source, there = files.shown(path), files.exists(path)
    content = files.read_bytes(path, MAX_LEVEL_BYTES) if there else template().encode()
    try:
        read_settings(content, source)
        text = decode(content)
        document = tomlkit.parse(text)
    except (BadInput, TOMLKitError):
        raise BadInput(f"The file has a mistake; run `polyhold settings`: {source}") from None
    for name in changes.keys() - document.keys():
        text = _uncommented(text, name)
    document = tomlkit.parse(text)
    document.update(changes)
    changed = tomlkit.dumps(document).encode()
    read_settings(changed, source)
    try:
        # Its folder may allow it to be replaced, but whoever made it read-only meant it to stay.
        if there and not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
            raise BadInput(f"The file is read-only: {source}")
        files.replace(path, changed)
    except OSError as error:
        raise BadInput(f"Cannot write the file ({files.cause(error)}): {source}") from None


def _uncommented(text: str, name: str) -> str:
    """The template has each setting as a comment under its explanation, where it belongs."""
    head, *tables = re.split(r"(?m)^(?=[ \t]*\[)", text, maxsplit=1)
    example = rf"(?m)^# (?={re.escape(name)} = (true|false|[0-9]+|\[[0-9]+, [0-9]+\])\r?$)"
    return "".join([re.sub(example, "", head, count=1), *tables])
