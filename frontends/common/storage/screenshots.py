"""Saves a screenshot."""

from pathlib import Path

from frontends.common.storage import files
from td_rules.errors import BadInput


def save_screenshot(path: Path, content: bytes) -> None:
    try:
        files.replace(path, content)
    except OSError as error:
        raise BadInput(f"cannot write {files.shown(path)}: {files.cause(error)}") from None
