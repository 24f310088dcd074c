"""Goes through the replays that a command was given, as files or as folders."""

from collections.abc import Callable, Iterable
from pathlib import Path

from frontends.cli.output import Status, warn
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.levels.level import Level
from td_rules.text import counted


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
    """The runs on its namesake; with none, those of its world. Bad files stay, to be reported."""
    likeness: dict[Path, int] = {}
    for path in paths:
        try:
            own = files.load_replay(path).header.level
        except BadInput:
            continue
        likeness[path] = (own.world is level.world) * (1 + (own.name == level.name))
    best = max([1, *likeness.values()])
    suited = [path for path in paths if likeness.get(path, best) == best]
    if suited and (others := len(paths) - len(suited)):
        warn(f"passing over {counted(others, 'run')} on other levels than {level.name}")
    return suited
