"""What a front end must provide, and how installed ones are found."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from frontends.common.controller import Controller
from td_rules.errors import BadInput
from td_rules.text import name_of, plain, suggest

PROTOCOL = 1
_GROUP = "polyhold.frontends"


@dataclass(frozen=True)
class Display:
    ascii: bool = False
    frames: int = 0  # Draw so many as fast as possible, report the rate, and return.
    screenshot: Path | None = None  # Write the last frame there, and return.
    colour_blind: bool = False

    @property
    def unattended(self) -> bool:
        return bool(self.frames or self.screenshot)


@dataclass(frozen=True, kw_only=True)
class Frontend:
    protocol: int
    check: Callable[[], None]  # Raises `BadInput` if it cannot run here.
    # Returns when the player quits; with `frames`, it gives how many it drew a second.
    run: Callable[[Controller, Display], float | None]
    debugs: bool = False  # It can show the debugger.


def frontend_names() -> list[str]:
    return sorted(entry_points(group=_GROUP).names)


def find_frontend(typed: str) -> Frontend:
    found = entry_points(group=_GROUP)
    if name_of(typed) not in found.names:
        raise BadInput(f"unknown front end `{plain(typed)}`; {suggest(typed, frontend_names())}")
    frontend: Frontend = found[name_of(typed)].load()
    if frontend.protocol != PROTOCOL:
        raise BadInput(
            f"the front end `{name_of(typed)}` is written for protocol {frontend.protocol}, "
            f"and this Polyhold speaks protocol {PROTOCOL}"
        )
    return frontend
