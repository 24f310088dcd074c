"""Passes on each key under the name that the terminal gives it."""

from collections.abc import Callable

from frontends.common.input.key_map import NAMED
from frontends.ursina_3d.window import Window

_RENAMED = {
    **{f"arrow_{way}": way for way in ("left", "right", "up", "down")},
    **{"page_up": "pageup", "page_down": "pagedown"},
}
_REPEATING = ("arrow_", "tab")


class Keyboard:
    def __init__(self, window: Window, give: Callable[[str], None]) -> None:
        self._give = give
        base = window.base
        base.accept("keystroke", self._typed)
        base.accept("buttonDown", self._pressed)
        base.accept("buttonHold", self._held)

    def _typed(self, character: str) -> None:
        """Letters and digits go by what was typed, whatever the keyboard's layout."""
        if character.isprintable() and character != " ":
            self._give(character)

    def _pressed(self, button: str) -> None:
        *held, name = button.split("-")
        if "alt" in held:  # Such keys are the desktop's; and AltGr comes as Ctrl and Alt.
            return
        if "control" in held and len(name) == 1:
            self._give(f"ctrl+{name}")
        elif (key := _RENAMED.get(name, name)) in NAMED:
            shifted = "shift" in held and name.startswith(_REPEATING)
            self._give(f"shift+{key}" if shifted else key)

    def _held(self, button: str) -> None:
        if button.split("-")[-1].startswith(_REPEATING):
            self._pressed(button)
