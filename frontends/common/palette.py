"""Colours that the front ends share, as 0xRRGGBB."""

from functools import cache

type Colour = int

WHITE = 0xFFFFFF
BLACK = 0x000000

NIGHT = 0x121726
SLATE = 0x1E2540
STEEL = 0x39436B
MIST = 0x939DC0
PAPER = 0xECEFF8

GOLD = 0xFFD257
ROSE = 0xFF5C84
MINT = 0x6FE39A
CORAL = 0xFF8A7A
ICE = 0xA8ECFF
EMBER = 0xFF7A1F

HEALTH = (0xF2402F, 0xFFC933, 0x35DB5E)  # From nearly dead to whole.


@cache
def blend(under: Colour, over: Colour, percent: int) -> Colour:
    return sum(
        ((under >> shift & 255) * (100 - percent) + (over >> shift & 255) * percent) // 100 << shift
        for shift in (16, 8, 0)
    )


@cache
def is_light(colour: Colour) -> bool:
    return (colour >> 16) * 299 + (colour >> 8 & 255) * 587 + (colour & 255) * 114 > 160_000


def health(hp: int, max_hp: int) -> Colour:
    return HEALTH[min(2, hp * 3 // max_hp)]
