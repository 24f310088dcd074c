"""The settings that a player can change in the game, and the card on which that is done."""

from contextlib import suppress

from msgspec.structs import replace

from frontends.common.input.actions import CHOICES, DIRECTIONS, TAB_STEPS
from frontends.common.line import Line
from frontends.common.modes.options import Setup
from frontends.common.storage.settings import Settings, load_settings
from frontends.common.storage.settings_writer import save_settings
from td_rules.errors import BadInput

# The action of each switch on the card, and the setting that it turns.
SWITCHES = dict(zip(CHOICES, ("sound", "reduced_motion", "colour_blind"), strict=False))
_BUTTONS = (*SWITCHES, "cancel")


class Preferences:
    def __init__(self, setup: Setup) -> None:
        self._path = setup.home.settings if setup.home else None
        stored = Settings()
        with suppress(BadInput):  # A damaged file is reported at the start, and by each save.
            stored = load_settings(self._path) if self._path else stored
        self.now = replace(stored, sound=not setup.muted, reduced_motion=setup.reduced_motion)
        self.showing = False
        self.focus = _BUTTONS[0]
        self.notice: Line | None = None  # It tells how the last save went.

    def change(self, **values: object) -> None:
        """The change holds until the game is closed."""
        self.now = replace(self.now, **values)

    def save(self, **values: object) -> str:
        """The change holds at once. If it cannot be saved too, this returns why."""
        self.change(**values)
        if not self._path:
            return "This game has no settings file."
        try:
            save_settings(self._path, values)
        except BadInput as error:
            return str(error)
        return ""

    def show(self) -> None:
        self.showing, self.focus, self.notice = True, _BUTTONS[0], None

    def handle(self, action: str) -> None:
        action = self.focus if action == "confirm" else action
        if name := SWITCHES.get(action):
            self.focus, trouble = action, self.save(**{name: not getattr(self.now, name)})
            self.notice = (
                Line(f"Not saved. {trouble}", "bad") if trouble else Line("Saved.", "good")
            )
        elif action in TAB_STEPS or action in DIRECTIONS:
            steps = TAB_STEPS.get(action) or sum(DIRECTIONS[action])
            self.focus = _BUTTONS[(_BUTTONS.index(self.focus) + steps) % len(_BUTTONS)]
        elif action in ("cancel", "options", "pause"):
            self.showing = False
