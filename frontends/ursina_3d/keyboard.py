"""Gives the controller each key under the name that the terminal gives it."""

from typing import TYPE_CHECKING

from frontends.common.input.key_map import NAMED
from frontends.common.modes import mode

if TYPE_CHECKING:
    from frontends.ursina_3d.app import App

_RENAMED = {
    **{f"arrow_{way}": way for way in ("left", "right", "up", "down")},
    **{"page_up": "pageup", "page_down": "pagedown"},
}
_REPEATING = ("arrow_", "tab")


class Keyboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        base = app.window.base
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
            self._give("shift+" * shifted + key)

    def _held(self, button: str) -> None:
        if button.split("-")[-1].startswith(_REPEATING):
            self._pressed(button)

    def _give(self, key: str) -> None:
        app = self._app
        app.stir()
        c, before = app.controller, app.controller.phase
        cell, dismissed = c.cursor.cell, app.pointer.dismissed
        app.pointer.forget()
        mode.press(c, key)
        if c.cursor.cell != cell:
            app.show_cursor()
        started = before == "build" and c.phase == "wave"
        app.pointer.dismissed = c.cursor.cell if started or dismissed == c.cursor.cell else None
