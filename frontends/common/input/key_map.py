"""The one table of keys. A key is the character typed, in either case, or a key's name."""

from collections.abc import Mapping

KEYS: Mapping[str, tuple[str, ...]] = {
    "left": ("left", "h"),
    "down": ("down", "j"),
    "up": ("up", "k"),
    "right": ("right", "l"),
    "far_left": ("shift+left",),
    "far_down": ("shift+down",),
    "far_up": ("shift+up",),
    "far_right": ("shift+right",),
    "next": ("tab",),
    "previous": ("shift+tab",),
    **{f"choose_{number}": (str(number),) for number in range(1, 10)},
    "page": ("c",),
    "confirm": ("enter",),
    "cancel": ("escape",),
    # These are named after the commands that they give.
    "start_wave": ("space",),
    "unlock": ("u",),
    "upgrade": ("u",),
    "sell": ("x",),
    "target": ("t",),
    "aim": ("t",),
    "dig": ("d",),
    "feed": ("e",),
    "repair_all": ("r",),
    "send": ("g",),
    "expand": ("n",),
    "undo": ("z",),
    "rewind": ("b",),
    "outlook": ("o",),
    # While watching; the debugger has those that go forward in play too.
    "tick_back": (",",),
    "tick_on": (".",),
    "event_back": ("<",),
    "event_on": (">",),
    "wave_back": ("[",),
    "wave_on": ("]",),
    "go_to": ("g",),
    "filter": ("/",),
    "debugger": ("i",),
    "speed": ("f",),
    "faster": ("+", "="),
    "slower": ("-",),
    "pause": ("p",),
    "new_run": ("n",),
    "restart": ("ctrl+r",),
    "first_screen": ("home",),
    "mute": ("m",),
    "help": ("?",),
    "quit": ("q", "ctrl+q"),
}


NAMED = (
    *("left", "right", "up", "down", "tab"),  # Only these take Shift.
    *("enter", "escape", "space", "backspace", "home", "end", "pageup", "pagedown"),
    *("insert", "delete", *(f"f{number}" for number in range(1, 13))),
)
# Two meanings of one key, of which a tile never offers both.
TWINS = {"unlock": "upgrade", "aim": "target"}
_WAYS = ("left", "down", "up", "right")


class KeyMap:
    def __init__(self, changes: Mapping[str, tuple[str, ...]] | None = None) -> None:
        keys = {**KEYS, **(changes or {})}
        self._keys = keys | {twin: keys[action] for twin, action in TWINS.items()}

    def actions(self, key: str) -> list[str]:
        """A key may mean one thing on one screen or in one world, and another elsewhere."""
        name = "space" if key == " " else key.lower()
        if name == "ctrl+c":  # Whatever else was rebound.
            return ["quit"]
        return [action for action, keys in self._keys.items() if name in keys]

    def label(self, action: str) -> str:
        keys = self._keys.get(action)
        return keys[0].replace("escape", "esc").title() if keys else ""

    @property
    def moves(self) -> str:
        return self._together("", "Arrows")

    @property
    def jumps(self) -> str:
        return self._together("far_", "Shift+arrow")

    @property
    def all_moves(self) -> str:
        """With the second keys, if they are as they came."""
        return self.moves + " hjkl" * all(self._keys[way] == KEYS[way] for way in _WAYS)

    def _together(self, prefix: str, usual: str) -> str:
        actions = [prefix + way for way in _WAYS]
        if all(self._keys[action][0] == KEYS[action][0] for action in actions):
            return usual
        return " ".join(map(self.label, actions))
