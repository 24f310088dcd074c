"""The HUD's colours: warm paper and dark ink."""

from frontends.common.line import Tone
from frontends.common.presenters.palette import Colour

PAPER, WELL, LINE = 0xFFFCF5, 0xF1ECE2, 0xDDD7CE
INK, SOFT, NIGHT = 0x272C4A, 0x666C8A, 0x232844
GO, FOCUS, PRICE = 0xEE5340, 0x2F5BFF, 0xA86A00
GOOD, WARNING, BAD, BOSS = 0x17945A, 0xB87400, 0xD92E45, 0xE0248C
SUNNY = 0xFFC531

TONES: dict[Tone, Colour] = {"plain": INK, "good": GOOD, "warning": WARNING, "bad": BAD}
TONES_ON_DARK: dict[Tone, Colour] = {
    "plain": PAPER,
    "good": 0x9CF2BE,
    "warning": 0xFFDD7A,
    "bad": 0xFFB0A8,
}
EDGE, GAP = 16, 8  # Cards keep so far from the window's edge, and from each other.
