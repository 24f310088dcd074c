"""Loads entry points. They may be anyone's code, so each way of failing names the one at fault."""

from importlib.metadata import entry_points
from typing import Protocol

from td_rules.errors import BadInput
from td_rules.text import name_of, plain

_OWN = ("td_rules.", "frontends.")


class Versioned(Protocol):
    @property
    def protocol(self) -> int: ...


def entry_names(group: str) -> set[str]:
    return set(map(name_of, entry_points(group=group).names))


def load_entry[T: Versioned](group: str, name: str, noun: str, kind: type[T], protocol: int) -> T:
    """Of two with one name, the bundled one is taken, so that no plug-in can hide it."""
    named = (entry for entry in entry_points(group=group) if name_of(entry.name) == name)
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
