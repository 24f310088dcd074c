"""Reads the keys of the settings file, and names any two actions that one key would start."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from frontends.common.input.actions import Action, action_tables, settable_actions
from frontends.common.input.key_map import NAMED, SHIFTABLE, Bindings
from td_rules.levels.table import Problem
from td_rules.text import name_of, plain, suggest

_SPELLINGS = {"esc": "escape", "return": "enter", " ": "space"}
_TAKEN_BY_TERMINALS = ("ctrl+c", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m", "ctrl+z")
# These keys had an action in each mode when the settings file came out. Any other default key
# gives way to a player's own, so that a new action never makes a sound file wrong.
_IN_EVERY_MODE = {
    *"hjklb.>/if+=-pm?q",
    *SHIFTABLE,
    *(f"shift+{key}" for key in SHIFTABLE),
    *("enter", "escape", "home", "ctrl+r", "ctrl+q"),
}
_FIRST_DEFAULTS = {
    "menu": {*_IN_EVERY_MODE, "n"},
    "play": {*_IN_EVERY_MODE, *"123456789cdegnortuxz", "space"},
    "end": _IN_EVERY_MODE,
    "replay": {*_IN_EVERY_MODE, *",<[]g"},
}


def read_bindings(
    table: Mapping[str, object], problems: list[str], settings: Collection[str]
) -> dict[str, tuple[str, ...]]:
    """One of the other `settings` that is added at the file's end lands among the keys."""
    if not table:
        return {}  # This spares loading every world for its actions.
    changes: dict[str, tuple[str, ...]] = {}
    known = settable_actions()
    for typed, value in table.items():
        action, place = name_of(typed), f"keys.{plain(typed)}"
        listed = value if isinstance(value, list) else [value]
        keys = tuple(dict.fromkeys(map(_spelt, listed)))
        # One name, `full_screen`, is both a setting and an action.
        if action in settings and (action not in known or isinstance(value, bool)):
            faults = ["is no action; move it above the line `[keys]`"]
        elif action not in known:
            faults = [f"is no action; {suggest(typed, known)}"]
        elif action in changes:
            faults = ["is given twice; letter case does not count"]
        elif not keys:
            faults = ["needs at least one key"]
        elif not (faults := list(filter(None, map(_fault, keys)))):
            changes[action] = keys
        problems += (Problem(place, f"`{place}` {fault}") for fault in faults)
    problems += dict.fromkeys(_clashes(changes))
    return changes


def _spelt(typed: object) -> str:
    """A digit may be left unquoted."""
    number = type(typed) in (int, float) and typed in range(10)
    name = str(typed).removesuffix(".0") if number else typed if isinstance(typed, str) else ""
    return _SPELLINGS.get(name) or _SPELLINGS.get(name_of(name), name_of(name))


def _fault(key: str) -> str:
    held, _, name = key.rpartition("+") if len(key) > 1 else ("", "", key)
    if key in _TAKEN_BY_TERMINALS:
        return f"cannot be `{key}`, which terminals keep for themselves"
    if (
        (not held and (name in NAMED or (len(name) == 1 and name.isprintable())))
        or (held == "shift" and name in SHIFTABLE)
        or (held == "ctrl" and len(name) == 1 and name.isascii() and name.isalpha())
    ):
        return ""
    if not key:
        return 'must be a key in quotes, such as "w", or a list of them'
    return (
        f"has the unknown key `{plain(key, 20)}`; use one character, a name such as `space`, "
        "`ctrl+` and a letter, or `shift+` and an arrow or `tab`"
    )


def _clashes(bindings: Bindings) -> Iterator[str]:
    """Two actions clash if one world has both, and one key would start both in the same mode."""

    def kept(action: Action) -> tuple[str, ...]:
        first = set.intersection(*(_FIRST_DEFAULTS[mode] for mode in action.modes))
        return bindings.get(action.setting_name, tuple(key for key in action.keys if key in first))

    for table in action_tables():
        for (one, keys), (other, others) in combinations([(a, kept(a)) for a in table.values()], 2):
            for key in (key for key in keys if key in others and one.meets(other)):
                both = (
                    f"`{one.setting_name}` and `{other.setting_name}` are both on the key `{key}`"
                )
                yield f"{both}; give one of them another"
