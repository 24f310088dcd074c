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
    "quit": ("q", "ctrl+c", "ctrl+q"),
}


class KeyMap:
    def __init__(self, keys: Mapping[str, tuple[str, ...]] = KEYS) -> None:
        self._keys = keys

    def actions(self, key: str) -> list[str]:
        """A key may mean one thing on one screen or in one world, and another elsewhere."""
        name = "space" if key == " " else key.lower()
        return [action for action, keys in self._keys.items() if name in keys]

    def label(self, action: str) -> str:
        keys = self._keys.get(action)
        return keys[0].replace("escape", "esc").title() if keys else ""
