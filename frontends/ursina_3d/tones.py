"""The sounds, made from sine waves: soft, short, and all in one pentatonic scale."""

import wave
from array import array
from io import BytesIO
from math import exp, sin, tau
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


# A tone's key is the type of the event that it is for.
TONES: dict[str, tuple[Note, ...]] = {
    "shot": (Note(A5, 0.06, loudness=0.06, slide=0.5),),
    "splash": (Note(130, 0.22, loudness=0.35, slide=0.4),),
    "bounty": (Note(C6, 0.1, loudness=0.1), Note(E6, 0.18, 0.05, loudness=0.1)),
    "leak": (Note(220, 0.4, slide=0.7), Note(233, 0.4, slide=0.7)),
    "destroyed": (Note(180, 0.25, slide=0.5),),
    "built": (Note(G4 / 2, 0.1, loudness=0.35), Note(G4, 0.2, 0.06)),
    "upgraded": _run(C5, E5, A5, gap=0.07, seconds=0.25),
    "sold": _run(G5, C5, gap=0.07, seconds=0.18),
    "wave_start": _run(C4, G4, gap=0.16, seconds=0.45),
    "wave_end": _run(G4, C5, E5, gap=0.1, seconds=0.35),
    "victory": _run(C5, E5, G5, C6, G5, C6, gap=0.16, seconds=0.6),
    "defeat": _run(A4, E4, C4, A4 / 2, gap=0.26, seconds=0.7),
    "refusal": (Note(165, 0.09), Note(147, 0.12, 0.09)),
}


def wav_of(notes: tuple[Note, ...]) -> bytes:
    mixed = [0.0] * (max(int((note.after + note.seconds) * _RATE) for note in notes) + 1)
    for note in notes:
        first, count, phase = int(note.after * _RATE), int(note.seconds * _RATE), 0.0
        for n in range(count):
            share = n / count
            phase += tau * note.pitch * note.slide**share / _RATE
            swell = min(1, n / 90) * exp(-3 * share) * (1 - share)  # Neither end clicks.
            mixed[first + n] += note.loudness * swell * (sin(phase) + 0.2 * sin(2 * phase))
    content = BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(array("h", (int(32_000 * level) for level in mixed)).tobytes())
    return content.getvalue()
