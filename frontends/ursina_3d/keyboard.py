"""Passes on each key under the name that the terminal gives it.

One key press can come as three events: the key's place on the keyboard, the character typed, and
the button. The character can come before the button, so it waits to see if it is in a shortcut.
"""

from collections.abc import Callable

from frontends.common.input.key_map import NAMED
from frontends.ursina_3d.window import Window

_RENAMED = {
    **{f"arrow_{way}": way for way in ("left", "right", "up", "down")},
    **{"page_up": "pageup", "page_down": "pagedown"},
}
_REPEATING = ("arrow_", "tab")
_CTRL_C = "\x03"


class Keyboard:
    def __init__(self, window: Window, give: Callable[[str], None]) -> None:
        self._give = give
        self._waiting = ""  # This character was typed, and is not yet passed on.
        self._place = ""  # The last key has this letter on a US keyboard.
        self._control_is_down = False
        self._has_button = False  # The character's key has come as a button too.
        base = window.base
        base.buttonThrowers[0].node().setRawButtonDownEvent("rawButtonDown")
        base.accept("keystroke", self._typed)
        base.accept("buttonDown", self._pressed)
        base.accept("buttonHold", self._held)
        base.accept("buttonUp", self._released)
        base.accept("rawButtonDown", self._pressed_at_place)

    def flush(self) -> None:
        """Passes on the waiting character. Letters go by what was typed, whatever the layout."""
        character, self._waiting = self._waiting, ""
        # A letter of another script has no button, so with Ctrl it goes by its key's place.
        if character and self._control_is_down and not self._has_button:
            letter, self._place = "c" if character == _CTRL_C else self._place, ""
            if letter:
                self._give(f"ctrl+{letter}")
        elif character.strip() and character.isprintable():
            self._give(character)

    def _typed(self, character: str) -> None:
        self.flush()
        self._waiting = character

    def _pressed(self, button: str) -> None:
        held, name = self._settle_character(button)
        if name == "control":
            self._control_is_down = True
        self._has_button = len(name) == 1
        if "alt" in held:  # Such keys are the desktop's; and AltGr comes as Ctrl and Alt.
            return
        if "control" in held and len(name) == 1:
            self._give(f"ctrl+{name}")
        elif (key := _RENAMED.get(name, name)) in NAMED:
            shifted = "shift" in held and name.startswith(_REPEATING)
            self._give(f"shift+{key}" if shifted else key)

    def _held(self, button: str) -> None:
        _, name = self._settle_character(button)
        if name.startswith(_REPEATING):
            self._pressed(button)

    def _released(self, button: str) -> None:
        self.flush()
        self._has_button = False
        if button == "control":
            self._control_is_down = False

    def _pressed_at_place(self, place: str) -> None:
        self.flush()
        self._place = place if len(place) == 1 and place.isalpha() else ""

    def _settle_character(self, button: str) -> tuple[list[str], str]:
        """Returns the modifiers and the key. A shortcut's letter, which macOS types, is dropped."""
        *held, name = button.split("-")
        if "alt" not in held and ("control" in held or "meta" in held):
            self._waiting = ""
        self.flush()
        return held, name
