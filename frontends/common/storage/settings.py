"""The player's settings file. The game only ever writes it new, as a commented template."""

from collections.abc import Mapping
from importlib.resources import files as package_files
from pathlib import Path

from msgspec import Struct, field

from frontends.common.input.actions import settable_actions
from frontends.common.input.bindings import read_bindings
from frontends.common.installed import frontend_names
from frontends.common.storage import files
from td_rules.errors import BadInput
from td_rules.levels.level import MAX_LEVEL_BYTES, mistakes, parse_toml
from td_rules.levels.table import Table
from td_rules.text import decode

SETTINGS_FORMAT = 1


class Settings(Struct, frozen=True):
    ui: str = "terminal"
    reduced_motion: bool | None = None  # None follows the system.
    sound: bool = True
    colour_blind: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def load_settings(path: Path) -> Settings:
    """A missing file gives the defaults, and a wrong one raises `BadInput` with all mistakes."""
    if not files.exists(path):
        return Settings()
    source = files.shown(path)
    content = files.read_bytes(path, MAX_LEVEL_BYTES)
    data = parse_toml(content, source)
    keys = data.pop("keys", {})
    top = Table(data, "", [])
    if (version := top.whole("format", 1, default=1)) > SETTINGS_FORMAT:
        raise BadInput(
            f"{source}: the settings have format {version}, and this Polyhold reads format "
            f"{SETTINGS_FORMAT}; they need a newer Polyhold"
        )
    if not isinstance(keys, dict):
        top.complain("keys", "must be a table, under a line `[keys]`")
        keys = {}
    top.has("keys")
    settings = Settings(
        ui=(top.has("ui") and top.choice("ui", frontend_names())) or Settings().ui,
        reduced_motion=top.flag("reduced_motion", False) if top.has("reduced_motion") else None,
        sound=top.flag("sound", True),
        colour_blind=top.flag("colour_blind", False),
        keys=read_bindings(keys, top.problems, Settings.__struct_fields__),
    )
    top.finish()
    if top.problems:
        raise mistakes(source, top.problems, decode(content))
    return settings


def template() -> str:
    import json

    head = package_files(__package__).joinpath("settings.toml").read_text(encoding="utf-8")
    actions = settable_actions().values()
    return head + "".join(f"# {action.name} = {json.dumps(action.keys)}\n" for action in actions)
