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
ALLOWED, REFUSED = 0x1E9E57, 0xD4143C

# What stands in for each colour that signals by being green or red. Blue and orange stay apart
# under every common kind of colour blindness, and these differ in lightness too.
COLOUR_BLIND: dict[Colour, Colour] = {
    ALLOWED: 0x0060C8,
    REFUSED: 0xE06C00,
    MINT: 0x6EC1FF,
    CORAL: 0xFFA424,
    HEALTH[0]: 0xD04A00,
    HEALTH[1]: 0xFFE94D,
    HEALTH[2]: 0x2E9BFF,
}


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
