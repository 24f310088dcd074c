"""Plays a tone for what the player hears of. Without a sound card, Ursina's `Audio` is silent."""

from frontends.ursina_3d.panda_adapters.memory_files import memory_file
from frontends.ursina_3d.tones import TONES, wav_of
from frontends.ursina_3d.window import Window
from td_rules.events import Event

from ursina import Audio

_LEAST_GAP = 0.09  # A tone restarts only after so many seconds, so that a crowd is not a buzz.


class Sound:
    def __init__(self, window: Window, *, audible: bool) -> None:
        """The window must be open, since an `Audio` is an entity in its scene."""
        Audio.volume_multiplier = 1  # Each tone has its own loudness.
        self._audible = audible
        self._sounds: dict[str, Audio] = {}
        self._due: set[str] = set()

    def on_events(self, events: list[Event]) -> None:
        self._due.update(event.type for event in events if event.type in TONES)

    def refuse(self) -> None:
        self._due.add("refusal")

    def play(self, *, muted: bool) -> None:
        due, self._due = self._due, set()
        if muted or not self._audible:
            return
        for audio in map(self._audio, due):
            # The time is read first, because that is what brings `playing` up to date.
            if audio.time > _LEAST_GAP or not audio.playing:
                audio.play()

    def _audio(self, name: str) -> Audio:
        if name not in self._sounds:
            path = memory_file(f"{name}.wav", wav_of(TONES[name]))
            self._sounds[name] = Audio(path, autoplay=False, name=name)
        return self._sounds[name]
