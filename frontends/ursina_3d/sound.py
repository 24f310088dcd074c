"""Plays a tone for what the player hears of. Without a sound card it does nothing."""

from typing import Any

from panda3d import core

from frontends.ursina_3d.tones import TONES, wav_of
from frontends.ursina_3d.window import Window
from td_rules.events import Event

_FOLDER = "/polyhold-sounds"  # In memory: Panda3D loads sounds only by path.


class Sound:
    def __init__(self, window: Window, *, audible: bool) -> None:
        manager = window.base.sfxManagerList[0] if audible else None
        self._manager = manager if manager and manager.isValid() else None
        self._sounds: dict[str, Any] = {}
        self._due: set[str] = set()
        self._files = core.VirtualFileSystem.getGlobalPtr()
        self._files.mount(core.VirtualFileMountRamdisk(), _FOLDER, 0)

    def hear(self, events: list[Event]) -> None:
        self._due.update(event.type for event in events if event.type in TONES)

    def refuse(self) -> None:
        self._due.add("refusal")

    def play(self, *, muted: bool) -> None:
        due, self._due = self._due, set()
        if self._manager is None:
            return
        for sound in map(self._sound, () if muted else due):
            # A crowd is one sound, and not a buzz.
            if sound.status() != sound.PLAYING or sound.getTime() > 0.09:
                sound.play()
        self._manager.update()

    def _sound(self, name: str) -> Any:
        if self._manager and name not in self._sounds:
            path = f"{_FOLDER}/{name}.wav"
            self._files.writeFile(path, wav_of(TONES[name]), False)
            self._sounds[name] = self._manager.getSound(path)
        return self._sounds[name]
