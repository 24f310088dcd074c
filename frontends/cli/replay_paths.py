"""Goes through the replays that a command was given, as files or as folders."""

from collections.abc import Callable, Iterable
from pathlib import Path

from frontends.cli.output import Status, warn
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.text import counted

_OTHER_WORLD, _SAME_WORLD, _SAME_NAME = range(3)


def each_replay(
    paths: Iterable[Path],
    level: Level | None,
    handle: Callable[[Path, Path], Status],
    failed: Callable[[Path, BadInput], None] | None = None,
) -> Status:
    """Gives `handle` each file, and its name below the folder it was found in.

    One bad file does not stop the rest.
    """
    status = Status.FINE
    for given in paths:
        inside = sorted(given.rglob("*.jsonl")) if files.is_folder(given) else []
        for path in (_suited_to(level, inside) if level else inside) or [given]:
            try:
                if files.is_folder(path):
                    wanted = f"run of the {level.world.name}" if level and inside else ".jsonl file"
                    raise BadInput(f"{files.shown(path)} holds no {wanted}")
                status = max(
                    status, handle(path, path.relative_to(given if inside else path.parent))
                )
            except BadInput as error:
                warn(error)
                status = Status.BAD_INPUT
                if failed:
                    failed(path, error)
    return status


def _suited_to(level: Level, paths: list[Path]) -> list[Path]:
    """Keeps the runs on a level of that name, or else of that world, and bad files to report."""
    likeness: dict[Path, int] = {}
    for path in paths:
        try:
            own = files.load_replay(path).header.level
        except BadInput:
            continue
        if own.world is not level.world:
            likeness[path] = _OTHER_WORLD
        else:
            likeness[path] = _SAME_NAME if own.name == level.name else _SAME_WORLD
    best = max([_SAME_WORLD, *likeness.values()])
    suited = [path for path in paths if likeness.get(path, best) == best]
    if suited and (others := len(paths) - len(suited)):
        warn(f"passing over {counted(others, 'run')} on other levels than {level.name}")
    return suited
