"""Finds the level that a command names, with progress if it has to be generated."""

from pathlib import Path

from frontends.cli.progress import showing_progress
from frontends.common.storage import files
from frontends.common.storage.levels.level_names import choose_level
from td_rules.levels.level import Level


def named_level(
    path: Path | None, world: str | None = None, difficulty: str | None = None
) -> Level:
    with showing_progress(
        files.shown(path) if path else "", "making the level", "step"
    ) as progress:
        return choose_level(world, path, difficulty, progress=progress, keep=True)
