"""The player's settings file. A new one is a commented template."""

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
_WINDOW_SIDES = 200, 20_000  # The least and the most pixels.


class Settings(Struct, frozen=True):
    ui: str = "terminal"
    reduced_motion: bool | None = None  # None follows the system.
    sound: bool = True
    colour_blind: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    volume: int = 100
    window_size: tuple[int, int] | None = None  # None leaves it to the window.
    full_screen: bool = False


def load_settings(path: Path) -> Settings:
    """A missing file gives the defaults, and a wrong one raises `BadInput` with all mistakes."""
    if not files.exists(path):
        return Settings()
    return read_settings(files.read_bytes(path, MAX_LEVEL_BYTES), files.shown(path))


def read_settings(content: bytes, source: str) -> Settings:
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
        volume=top.whole("volume", 0, 100, default=100),
        window_size=_window_size(top, data.get("window_size")),
        full_screen=top.flag("full_screen", False),
    )
    top.finish()
    if top.problems:
        raise mistakes(source, top.problems, decode(content))
    return settings


def _window_size(top: Table, value: object) -> tuple[int, int] | None:
    least, most = _WINDOW_SIDES
    if not top.has("window_size"):
        return None
    match value:
        case [int(width), int(height)] if least <= min(width, height) <= max(width, height) <= most:
            return width, height
    top.complain(
        "window_size", f"must be a width and a height from {least} to {most}, as [1280, 720]"
    )
    return None


def template() -> str:
    import json

    head = package_files(__package__).joinpath("settings.toml").read_text(encoding="utf-8")
    actions = settable_actions().values()
    return head + "".join(f"# {action.name} = {json.dumps(action.keys)}\n" for action in actions)
