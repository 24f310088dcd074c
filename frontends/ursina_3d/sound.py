"""Plays a tone for what the player hears of. Without a sound card, Ursina's `Audio` is silent."""

from collections.abc import Hashable, Iterator

from frontends.common.presenters.messages.moments import STAR_LANDS
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.panda_adapters.memory_files import memory_file
from frontends.ursina_3d.tones import EVENT_TONES, TONES, samples_of, wav_of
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
        self._heard: set[tuple[str, Hashable]] = set()
        self._unmade = [note for notes in TONES.values() for note in notes]

    def on_events(self, events: list[Event]) -> None:
        self._due.update(event.type for event in events if event.type in EVENT_TONES)

    def follow(self, screen: Screen) -> None:
        """A moment sounds when it is first seen, which may be well after its event."""
        before, self._heard = self._heard, set(_cues(screen))
        self._due.update(tone for tone, _ in self._heard - before)
        # Making a long tone would stall its moment, so notes are made between fights, one a frame.
        if self._audible and self._unmade and not screen.hud.progress:
            samples_of(self._unmade.pop())

    def sample(self) -> None:
        self._due.add("bounty")

    def refuse(self) -> None:
        self._due.add("refusal")

    def play(self, *, muted: bool, volume: int = 100) -> None:
        due, self._due = self._due, set()
        if muted or not self._audible:
            return
        for audio in map(self._audio, due):
            # The time is read first, because that is what brings `playing` up to date.
            if audio.time > _LEAST_GAP or not audio.playing:
                audio.volume = (volume / 100) ** 2  # Then each step sounds about as large.
                audio.play()

    def _audio(self, name: str) -> Audio:
        if name not in self._sounds:
            path = memory_file(f"{name}.wav", wav_of(TONES[name]))
            self._sounds[name] = Audio(path, autoplay=False, name=name)
        return self._sounds[name]


def _cues(screen: Screen) -> Iterator[tuple[str, Hashable]]:
    """Gives the tone of each moment that shows, with what tells it from others of its kind."""
    moments = screen.scene.moments
    for moment in moments.begun:
        yield (
            moment.kind,
            (moment.tick, moment.subject if moment.kind == "taken" else moment.number),
        )
    for n, age in enumerate(moments.stars[: screen.end.stars if screen.end else 0]):
        if STAR_LANDS <= age < 1:
            yield f"star_{n + 1}", None
