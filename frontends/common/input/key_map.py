"""Which keys start which actions. A key is the character typed, in either case, or a key's name."""

from collections.abc import Collection, Mapping
from copy import copy

from frontends.common.input.actions import DIRECTIONS, JUMPS, Action
from frontends.common.input.layouts import latin_shortcut

type Bindings = Mapping[str, tuple[str, ...]]  # The keys that a player chose, by action.

SHIFTABLE = ("left", "right", "up", "down", "tab")
NAMED = (
    *SHIFTABLE,
    *("enter", "escape", "space", "backspace", "home", "end", "pageup", "pagedown"),
    *("insert", "delete", *(f"f{number}" for number in range(1, 13))),
)


class KeyMap:
    """One world's action table with the player's bindings. It never changes."""

    def __init__(self, table: Mapping[str, Action], bindings: Bindings) -> None:
        self.table = table
        chosen = [
            (row, bindings[row.setting_name])
            for row in table.values()
            if row.setting_name in bindings
        ]

        def defaults_left(action: Action) -> tuple[str, ...]:
            """A key that the player gave to one action is no longer another's default."""
            taken = {key for other, keys in chosen if other.meets(action) for key in keys}
            return tuple(key for key in action.keys if key not in taken)

        self._keys = {
            name: bindings.get(action.setting_name, defaults_left(action))
            for name, action in table.items()
        }

    def without(self, busy: Collection[str]) -> "KeyMap":
        """No button should name a key while that key is wanted for something else."""
        rest = copy(self)
        rest._keys = {a: tuple(k for k in keys if k not in busy) for a, keys in self._keys.items()}
        return rest

    def keys(self, action: str) -> tuple[str, ...]:
        return self._keys.get(action, ())

    def actions(self, key: str) -> list[str]:
        """A key may mean one thing in one mode or on one tile, and another elsewhere."""
        name = "space" if key == " " else latin_shortcut(key.lower())
        if name == "ctrl+c":  # It quits whatever else was rebound.
            return ["quit"]
        return [action for action, keys in self._keys.items() if name in keys]

    def label(self, action: str) -> str:
        """The key that help, advice and buttons show for the action."""
        row = self.table.get(action)
        keys = self.keys(row.shows or action) if row else ()
        return keys[0].replace("escape", "esc").title() if keys else ""

    @property
    def moves(self) -> str:
        return self._together(list(DIRECTIONS), "Arrows")

    @property
    def jumps(self) -> str:
        return self._together(list(JUMPS), "Shift+arrow")

    @property
    def all_moves(self) -> str:
        """The letters are named too, unless the player has changed any of these keys."""
        usual = all(self._keys[way] == self.table[way].keys for way in DIRECTIONS)
        return f"{self.moves} hjkl" if usual else self.moves

    def _together(self, actions: list[str], usual: str) -> str:
        if all(self._keys[action][:1] == self.table[action].keys[:1] for action in actions):
            return usual
        return " ".join(map(self.label, actions))
