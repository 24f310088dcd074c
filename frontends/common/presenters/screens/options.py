"""The card of options."""

from msgspec import Struct

from frontends.common.input.key_map import KeyMap
from frontends.common.line import Line
from frontends.common.modes.preferences import SWITCHES, Preferences
from frontends.common.presenters.buttons import Button, button

_WORDS = {
    "sound": ("Sound", "In the 3D window. The terminal has none."),
    "reduced_motion": ("Reduced motion", "No bursts, flashes, bobbing or moving water."),
    "colour_blind": ("Colour-blind", "Blue and orange signals, for green and red."),
}


class Option(Struct, frozen=True):
    button: Button  # Its label says whether it is on, too.
    name: str
    on: bool
    note: str


class Options(Struct, frozen=True):
    switches: tuple[Option, ...]
    back: Button
    notice: Line

    @property
    def buttons(self) -> tuple[Button, ...]:
        return *(switch.button for switch in self.switches), self.back


def present_options(preferences: Preferences, keys: KeyMap) -> Options:
    def switch(action: str, setting: str) -> Option:
        (name, note), on = _WORDS[setting], bool(getattr(preferences.now, setting))
        return Option(button(keys, action, f"{name}: {'on' if on else 'off'}"), name, on, note)

    return Options(
        tuple(switch(*each) for each in SWITCHES.items()),
        button(keys, "cancel", "Back"),
        preferences.notice or Line("Each change is saved to your settings file."),
    )
