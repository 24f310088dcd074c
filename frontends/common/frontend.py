"""What a front end must provide, and how installed ones are found."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from frontends.common.controller import Controller
from frontends.common.installed import GROUP, frontend_names
from td_rules.entry_points import load_entry
from td_rules.errors import BadInput
from td_rules.text import name_of, plain, suggest

PROTOCOL = 1


class Display(Struct, frozen=True):
    ascii: bool = False
    frames: int = 0  # Draw so many as fast as possible, report the rate, and return.
    screenshot: Path | None = None  # Write the last frame there, and return.
    colour_blind: bool = False

    @property
    def unattended(self) -> bool:
        return bool(self.frames or self.screenshot)


class Frontend(Struct, frozen=True, kw_only=True):
    protocol: int
    check: Callable[[], None]  # Raises `BadInput` if it cannot run here.
    # Returns when the player quits; with `frames`, it gives how many it drew a second.
    run: Callable[[Controller, Display], float | None]
    debugs: bool = False  # It can show the debugger.
    # Given columns and rows, it returns the number of the row that the player picks, if any.
    pick_run: Callable[[Sequence[str], Sequence[Sequence[str]], Display], int | None] | None = None


def find_frontend(typed: str) -> Frontend:
    if name_of(typed) not in (names := frontend_names()):
        raise BadInput(f"unknown front end `{plain(typed)}`; {suggest(typed, names)}")
    return load_entry(GROUP, name_of(typed), "front end", Frontend, PROTOCOL)
