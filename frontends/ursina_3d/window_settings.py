"""Changes the window's size and volume, and remembers them in the settings file."""

from functools import partial

from frontends.common.controller import Controller
from frontends.common.line import Line
from frontends.ursina_3d.sound import Sound
from frontends.ursina_3d.window import LEAST_SIZE, Window

_VOLUME_STEP = 10


class WindowSettings:
    def __init__(self, window: Window, sound: Sound, controller: Controller) -> None:
        self._window, self._sound, self._controller = window, sound, controller
        self._opened_at = window.windowed_size
        controller.window_actions |= {
            "full_screen": self._switch_full_screen,
            "louder": partial(self._change_volume, _VOLUME_STEP),
            "quieter": partial(self._change_volume, -_VOLUME_STEP),
        }

    def remember_size(self) -> None:
        """A size that the player never changed is left to suit whatever screen comes next."""
        if (size := self._window.windowed_size) != self._opened_at:
            self._controller.preferences.save(window_size=tuple(map(max, size, LEAST_SIZE)))

    def _switch_full_screen(self) -> None:
        self._window.set_full_screen(not self._window.full_screen)
        self._save("", full_screen=self._window.full_screen)

    def _change_volume(self, step: int) -> None:
        """Whoever turns it up wants to hear it, so that ends a mute."""
        preferences = self._controller.preferences
        volume = max(0, min(100, preferences.now.volume + step))
        preferences.change(sound=preferences.now.sound or step > 0)
        self._sound.sample()
        self._save(f"Volume {volume}%.", volume=volume)

    def _save(self, said: str, **values: object) -> None:
        if trouble := self._controller.preferences.save(**values):
            self._controller.mode.notice = Line(f"{said} Not saved. {trouble}".strip(), "warning")
        elif said:
            self._controller.mode.notice = Line(said)
