"""The levels that a player has added, each a file in one folder."""

from pathlib import Path

from frontends.common.storage import files
from frontends.common.storage.levels.generated_store import DAILY, RANDOM
from td_rules.errors import BadInput
from td_rules.levels.code import Code
from td_rules.levels.level import MAX_LEVEL_BYTES, Level
from td_rules.text import hyphenated, plain, suggest

MOST_LEVELS = 200
_STEM_LENGTH = 40


class LevelStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read_all(self) -> tuple[dict[Path, Level], list[str]]:
        """Returns the levels by file, and a sentence about each file that cannot be read."""
        names = sorted(name for name in files.names_in(self.folder) if name.endswith(".toml"))
        levels, problems = {}, []
        for path in (self.folder / name for name in names[:MOST_LEVELS]):
            try:
                levels[path] = files.read_level_file(path)
            except BadInput as error:
                problems.append(str(error))
        if len(names) > MOST_LEVELS:
            problems.append(f"{files.shown(self.folder)}: over the limit of {MOST_LEVELS} levels")
        return levels, problems

    def add(self, source: Path, taken: dict[str, Level]) -> tuple[Level, Path]:
        """Copies the file as it is. `taken` holds the bundled levels, by slug."""
        content = files.read_bytes(source, MAX_LEVEL_BYTES)
        level, (added, _) = Level.parse(content, files.shown(source)), self.read_all()
        if level.slug in taken:
            raise BadInput(
                f"{files.shown(source)}: a bundled level is called `{level.slug}` too; "
                "give yours another `name`"
            )
        if level.slug in (DAILY, RANDOM) or Code.has_shape(level.slug):
            raise BadInput(
                f"{files.shown(source)}: `{level.slug}` would name a generated level; "
                "give yours another `name`"
            )
        for path, other in added.items():
            if other.slug == level.slug and other.data == level.data:
                return level, path
            if other.slug == level.slug:
                raise BadInput(
                    f"you have another level called `{level.slug}`; give this one another `name`, "
                    f"or first run `polyhold level remove {level.slug}`"
                )
        if len(added) >= MOST_LEVELS:
            raise BadInput(f"you have {MOST_LEVELS} levels, which is the limit; remove one first")
        try:
            return level, files.create_numbered(self.folder / _file_name(level), content)
        except OSError as error:
            raise BadInput(
                f"cannot write to {files.shown(self.folder)}: {files.cause(error)}"
            ) from None

    def remove(self, typed: str) -> Path:
        """A file that can no longer be read is removed by its stem."""
        added = {level.slug: path for path, level in self.read_all()[0].items()}
        names = (name for name in files.names_in(self.folder) if name.endswith(".toml"))
        by_file = {name: self.folder / name for name in names}
        path = added.get(hyphenated(typed)) or by_file.get(typed) or by_file.get(f"{typed}.toml")
        if path is None:
            advice = suggest(typed, added) if added else "you have added none"
            raise BadInput(f"none of your levels is called `{plain(typed)}`; {advice}")
        try:
            path.unlink()
        except OSError as error:
            raise BadInput(f"cannot remove {files.shown(path)}: {files.cause(error)}") from None
        return path


def _file_name(level: Level) -> str:
    """The world comes first, since Windows reserves names such as `con` and `aux`."""
    safe = "".join(char if char.isalnum() else "-" for char in level.slug)[:_STEM_LENGTH]
    return f"{level.world.name}-{safe}.toml"
