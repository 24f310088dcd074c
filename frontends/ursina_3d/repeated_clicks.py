"""Keeps a second click from pressing what has just taken the place of the first one's button."""

from math import dist

from frontends.common.input.actions import SEEK
from frontends.common.modes.mode import Mode
from frontends.ursina_3d.viewpoint import Pixel

CLICK_SLOP = 6  # A click may slip by this many pixels before it is a drag.
_REPEAT_SECONDS = 0.6  # A click on the same spot within this time repeats the last one.


class RepeatedClicks:
    def __init__(self) -> None:
        self._at: Pixel | None = None  # The clicks are here, until the mouse moves or rests.
        self._target: tuple[type[Mode], bool, str] | None = None  # The first of them was for this.
        self._seconds_since = 0.0

    def age(self, seconds: float) -> None:
        self._seconds_since += seconds
        if self._seconds_since > _REPEAT_SECONDS:
            self._at = None

    def move_to(self, at: Pixel | None) -> None:
        if self._at and (at is None or dist(at, self._at) > CLICK_SLOP):
            self._at = None

    def is_for_what_has_gone(self, at: Pixel | None, mode: Mode, action: str | None) -> bool:
        """Notes a click. The answer stays true for as long as such a click is repeated."""
        button = SEEK if action and action.startswith(SEEK) else action or ""
        if button == "start_wave":  # Once the wave runs, this button queues the next.
            button += mode.phase
        self._seconds_since, target = 0.0, (type(mode), mode.playing, button)
        if mode.grace:  # The fight has only just ended.
            self._at, self._target = at, None
        elif self._at is None:
            self._at, self._target = at, target
        return self._target != target
