"""Reads the keys of the settings file, and names any two actions that one key would start."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations

from frontends.common.input.key_map import KEYS, NAMED, TWINS
from td_rules.levels.table import Problem
from td_rules.text import name_of, plain, suggest

ACTIONS = tuple(action for action in KEYS if action not in TWINS)
_SPELLINGS = {"esc": "escape", "return": "enter", " ": "space"}
_TAKEN_BY_TERMINALS = ("ctrl+c", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m", "ctrl+z")

# An action that is not listed means something on every screen.
_IN_PLAY = ("page", "start_wave", "upgrade", "sell", "target", "dig", "feed", "repair_all", "send")
_SCREENS = {
    **dict.fromkeys((*_IN_PLAY, "expand", "undo", "outlook"), frozenset({"play"})),
    **{action: frozenset({"play"}) for action in KEYS if action.startswith("choose_")},
    **dict.fromkeys(
        ("tick_back", "event_back", "wave_back", "wave_on", "go_to"), frozenset({"watch"})
    ),
    "new_run": frozenset({"menu"}),
}
_EVERYWHERE = frozenset({"play", "watch", "menu"})


def read_bindings(
    table: Mapping[str, object], problems: list[str], settings: Collection[str]
) -> dict[str, tuple[str, ...]]:
    """One of the other `settings` that is added at the file's end lands among the keys."""
    changes: dict[str, tuple[str, ...]] = {}
    for typed, value in table.items():
        action, place = name_of(typed), f"keys.{plain(typed)}"
        listed = value if isinstance(value, list) else [value]
        keys = tuple(dict.fromkeys(map(_spelt, listed)))
        if action in settings:
            faults = ["is no action; move it above the line `[keys]`"]
        elif action not in ACTIONS:
            faults = [f"is no action; {suggest(typed, ACTIONS)}"]
        elif action in changes:
            faults = ["is given twice; letter case does not count"]
        elif not keys:
            faults = ["needs at least one key"]
        elif not (faults := list(filter(None, map(_fault, keys)))):
            changes[action] = keys
        problems += (Problem(place, f"`{place}` {fault}") for fault in faults)
    problems += _clashes({action: changes.get(action, KEYS[action]) for action in ACTIONS})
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
        or (held == "shift" and name in NAMED[:5])
        or (held == "ctrl" and len(name) == 1 and name.isascii() and name.isalpha())
    ):
        return ""
    if not key:
        return 'must be a key in quotes, such as "w", or a list of them'
    return (
        f"has the unknown key `{plain(key, 20)}`; use one character, a name such as `space`, "
        "`ctrl+` and a letter, or `shift+` and an arrow or `tab`"
    )


def _clashes(keys: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    for one, other in combinations(keys, 2):
        if _SCREENS.get(one, _EVERYWHERE) & _SCREENS.get(other, _EVERYWHERE):
            for key in (key for key in keys[one] if key in keys[other]):
                yield f"`{one}` and `{other}` are both on the key `{key}`; give one of them another"
