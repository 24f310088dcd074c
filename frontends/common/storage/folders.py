"""Finds the player's data and settings on this system."""

import os
import sys
from pathlib import Path

from frontends.common.storage import files

_NAME = "polyhold"


def user_folders() -> tuple[Path, Path]:
    """Returns the folder of the runs and the profile, and that of the settings."""
    if folder := os.environ.get("POLYHOLD_HOME"):
        home = Path(os.path.expanduser(folder))  # noqa: PTH111 (it never raises)
        return home, home
    from platformdirs import PlatformDirs

    folders = PlatformDirs(_NAME, appauthor=False)
    data, config = folders.user_data_path, folders.user_config_path
    if sys.platform == "darwin":
        data = _used_on_macos("XDG_DATA_HOME", "runs", "profile.json") or data
        config = _used_on_macos("XDG_CONFIG_HOME", "settings.toml") or config
    return data, config


def _used_on_macos(variable: str, *contents: str) -> Path | None:
    """Only some versions of platformdirs follow `XDG_*` on macOS, so either place may be in use."""
    library = os.path.expanduser("~/Library/Application Support")  # noqa: PTH111
    for parent in map(Path, (os.environ.get(variable, "").strip(), library)):
        if parent.is_absolute() and any(files.exists(parent / _NAME / name) for name in contents):
            return parent / _NAME
    return None
