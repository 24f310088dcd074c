"""Loads entry points. They may be anyone's code, so each way of failing names the one at fault."""

import sys
from functools import lru_cache
from importlib.metadata import EntryPoints, entry_points
from typing import Protocol

from td_rules.errors import BadInput
from td_rules.text import name_of, plain

_OWN = ("td_rules.", "frontends.")


class Versioned(Protocol):
    @property
    def protocol(self) -> int: ...


@lru_cache(maxsize=1)
def _installed(*_search_path: str) -> EntryPoints:
    """One look serves all groups, since it reads a file of every installed package."""
    return entry_points()


def _entries(group: str) -> EntryPoints:
    return _installed(*sys.path).select(group=group)


def entry_names(group: str) -> set[str]:
    return set(map(name_of, _entries(group).names))


def load_entry[T: Versioned](group: str, name: str, noun: str, kind: type[T], protocol: int) -> T:
    """Of two with one name, the bundled one is taken, so that no plug-in can hide it."""
    named = (entry for entry in _entries(group) if name_of(entry.name) == name)
    entry = min(named, key=lambda entry: (not entry.value.startswith(_OWN), entry.value))
    subject = f"the {noun} `{plain(name)}` ({plain(entry.value)})"
    try:
        found = entry.load()
    except (Exception, SystemExit) as error:
        raise BadInput(f"{subject} failed to load: {described(error)}") from error
    if not isinstance(found, kind):
        raise BadInput(f"{subject} must be a `{kind.__name__}`, not `{type(found).__name__}`")
    if found.protocol != protocol:
        raise BadInput(
            f"{subject} is written for protocol {found.protocol!r}, "
            f"and this Polyhold speaks protocol {protocol}"
        )
    return found


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {plain(error, 120)}"
