"""The sounds, made from sine waves: soft, short, and all in one pentatonic scale."""

import wave
from array import array
from functools import cache
from io import BytesIO
from math import exp, sin, tau
from operator import add
from typing import NamedTuple

_RATE = 22_050
C4, E4, G4, A4, C5, E5, G5, A5, C6, E6 = 262, 330, 392, 440, 523, 659, 784, 880, 1047, 1319


class Note(NamedTuple):
    pitch: float
    seconds: float
    after: float = 0
    loudness: float = 0.25
    slide: float = 1  # By the end, the pitch has been multiplied by this.


def _run(*pitches: float, gap: float, seconds: float) -> tuple[Note, ...]:
    return tuple(Note(pitch, seconds, n * gap) for n, pitch in enumerate(pitches))


def _chime(pitch: float) -> tuple[Note, ...]:
    return Note(pitch, 0.45, loudness=0.2), Note(2 * pitch, 0.3, loudness=0.08)


def _drum(after: float) -> Note:
    return Note(C4 / 2, 0.4, after, loudness=0.4, slide=0.4)


# Such a tone's key is the type of the event that it is for.
EVENT_TONES: dict[str, tuple[Note, ...]] = {
    "shot": (Note(A5, 0.06, loudness=0.06, slide=0.5),),
    "splash": (Note(130, 0.22, loudness=0.35, slide=0.4),),
    "bounty": (Note(C6, 0.1, loudness=0.1), Note(E6, 0.18, 0.05, loudness=0.1)),
    "built": (Note(G4 / 2, 0.1, loudness=0.35), Note(G4, 0.2, 0.06)),
    "upgraded": _run(C5, E5, A5, gap=0.07, seconds=0.25),
    "sold": _run(G5, C5, gap=0.07, seconds=0.18),
    "victory": _run(C5, E5, G5, C6, G5, C6, gap=0.16, seconds=0.6),
    "defeat": _run(A4, E4, C4, A4 / 2, gap=0.26, seconds=0.7),
}
# Such a tone's key is the kind of the moment.
_MOMENT_TONES: dict[str, tuple[Note, ...]] = {
    "wave": _run(C4, G4, gap=0.16, seconds=0.45),
    "last_wave": _run(C4, G4, C4, G4, C5, gap=0.14, seconds=0.45),
    "cleared": _run(G4, C5, E5, gap=0.1, seconds=0.35),
    "survived": _run(A4, G4, gap=0.16, seconds=0.35),
    "sweep": tuple(Note(C4 / 2, 0.6, 0.2 * n, loudness=0.18, slide=1.4 + n / 5) for n in range(5)),
    "boss": (
        _drum(0),
        _drum(0.6),
        _drum(1.2),
        Note(A4 / 4, 0.9, 0.15, 0.2),
        Note(E4 / 2, 0.9, 0.7),
    ),
    "boss_down": (Note(A4 / 2, 0.8, slide=3), _drum(0.8), Note(G5, 0.7, 0.9, 0.15)),
    "newcomer": (Note(E5, 0.14, 0.3, 0.15), Note(A4, 0.14, 0.42, 0.15), Note(E5, 0.3, 0.54, 0.15)),
    "unlock": _run(C5, G5, C6, E6, gap=0.06, seconds=0.25),
    "leak": (Note(220, 0.4, slide=0.7), Note(233, 0.4, slide=0.7)),
    "breach": _run(A5, E5, A5, E5, gap=0.15, seconds=0.2),
    "lost": (Note(180, 0.25, slide=0.5),),
    "taken": (Note(G4, 0.16, slide=0.4), Note(C4, 0.12, 0.08, 0.15, slide=2)),
    "star_1": _chime(G5),
    "star_2": _chime(C6),
    "star_3": _chime(E6),
}
TONES = {**EVENT_TONES, **_MOMENT_TONES, "refusal": (Note(165, 0.09), Note(147, 0.12, 0.09))}


@cache
def samples_of(note: Note) -> "array[int]":
    count, phase, samples = int(note.seconds * _RATE), 0.0, array("h")
    for n in range(count):
        share = n / count
        phase += tau * note.pitch * note.slide**share / _RATE
        swell = min(1, n / 90) * exp(-3 * share) * (1 - share)  # Neither end clicks.
        samples.append(int(32_000 * note.loudness * swell * (sin(phase) + 0.2 * sin(2 * phase))))
    return samples


def wav_of(notes: tuple[Note, ...]) -> bytes:
    mixed = array("h", [0]) * (max(int((note.after + note.seconds) * _RATE) for note in notes) + 1)
    for note in notes:
        first, samples = int(note.after * _RATE), samples_of(note)
        part = slice(first, first + len(samples))
        mixed[part] = array("h", map(add, mixed[part], samples))
    content = BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(mixed.tobytes())
    return content.getvalue()
