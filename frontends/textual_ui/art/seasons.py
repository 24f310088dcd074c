"""The four seasons. Art is drawn in summer's colours, and a season repaints what it covers."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from msgspec import Struct

from frontends.common.presenters.colour_grading import luma
from frontends.common.presenters.palette import Colour, blend
from frontends.textual_ui.picture import Sprite, noise, sheet

type Cover = Literal["grass", "lawn", "woods", "soil", "sand", "path", "leaves"]

SNOW, ICE = 0xF4F9FF, 0xBFE8F5
_EVERGREEN = 0x2A6B5A, 0x174538  # A crown has a lit side, and one in shade.
_TULIPS, _PUMPKIN, _SNOWMAN = sheet(
    {
        "P": 0xFF8FB8, "Y": 0xFFE066, "G": 0x1F6E3F, "O": 0xFF8A24, "o": 0xC2500F, "W": 0xFFFFFF,
        "w": 0x8FA6CC, "K": 0x2A3350,
    },
    """
    ....  ....  .KK.
    ....  ....  .Ww.
    P..Y  .G..  .OO.
    G.PG  OOOo  WWWw
    .GG.  OOoo  wwww
    """,
)  # fmt: skip


class Season(Struct, frozen=True, eq=False):
    """What is left out stays as it is in summer."""

    covers: Mapping[Cover, tuple[Colour, int]] = {}  # Each takes on a colour, by so many percent.
    crowns: tuple[tuple[Colour, Colour] | None, ...] = ()  # With None, a tree keeps its green.
    specks: tuple[Colour, ...] = ()  # These are flowers, fallen leaves or glints on the grass.
    showpiece: Sprite | None = None  # This prop tells the season at a glance.
    snowy: bool = False
    cold: bool = False  # Nobody bathes.

    def colour(self, cover: Cover | None, in_summer: Colour) -> Colour:
        return (
            blend(in_summer, *self.covers[cover]) if cover and cover in self.covers else in_summer
        )

    def speck(self, x: int, y: int) -> Colour | None:
        """Returns what lies on a pixel of grass. Specks gather in patches, and leave the rest."""
        if self.specks and noise(x, y, 2) < (9 if noise(x // 5, y // 4, 3) < 30 else 1):
            return self.specks[noise(y, x) % len(self.specks)]
        return None

    def tree(self, sprite: Sprite, variant: int) -> Sprite:
        crown = self.crowns[variant % len(self.crowns)] if self.crowns else None
        return self.snowed_on(_recrowned(sprite, *crown) if crown else sprite)

    def snowed_on(self, sprite: Sprite) -> Sprite:
        return _snowed_on(sprite) if self.snowy else sprite

    def paving(self, sprite: Sprite) -> Sprite:
        """Pale stone would be lost in snow, so it darkens."""
        return _darkened(sprite) if self.snowy else sprite


SUMMER = Season()
SEASONS = {
    "summer": SUMMER,
    "spring": Season(
        covers={
            "grass": (0x5CCB7A, 26),
            "lawn": (0x9AE07A, 38),
            "woods": (0x2C7A4B, 40),
            "leaves": (0xFFB3D0, 100),
        },
        crowns=((0xFFA6C8, 0xDE6C9E), None, (0xFF8FB8, 0xCC5490), (0xCF9CFA, 0x9866D4), None),
        specks=(0xFFC2D6, 0xFFF0F5, 0xFFE98A, 0xA5E88A),
        showpiece=_TULIPS,
    ),
    "autumn": Season(
        covers={
            "grass": (0xA8923A, 75),
            "lawn": (0xA0B854, 72),
            "woods": (0x4D3418, 80),
            "leaves": (0x9C2A14, 100),
        },
        crowns=((0xF0543C, 0xA82A22), (0xFFC53D, 0xD18A1F), None, (0xFF8F33, 0xBF5416)),
        specks=(0xD9772A, 0xB5501F, 0xD9A832),
        showpiece=_PUMPKIN,
        cold=True,
    ),
    "winter": Season(
        covers={
            "grass": (0xD6E4FC, 93),
            "lawn": (0x72AC9C, 85),
            "woods": (0x93AACF, 90),
            "sand": (0xE4EDFC, 88),
            "path": (0xE8AC5C, 45),
            "leaves": (0x1F5548, 100),
        },
        crowns=(_EVERGREEN, (0xA9C4DC, 0x4F7F80), _EVERGREEN),
        specks=(SNOW, SNOW, 0xB4C8E6),
        showpiece=_SNOWMAN,
        snowy=True,
        cold=True,
    ),
}


def _is_trunk(colour: Colour) -> bool:
    red, green, _ = colour.to_bytes(3)
    return red > green and luma(colour) < 105


@cache
def _recrowned(tree: Sprite, lit: Colour, shade: Colour) -> Sprite:
    darkest = min((c for _, _, c in tree.pixels if not _is_trunk(c)), key=luma)
    pixels = (
        (x, y, c if _is_trunk(c) else shade if c == darkest else lit) for x, y, c in tree.pixels
    )
    return Sprite(tree.width, tree.height, tuple(pixels))


@cache
def _darkened(pad: Sprite) -> Sprite:
    """Its inlay, which is its second lightest colour, turns gold, or it would pass for a rock."""
    inlay = sorted({colour for _, _, colour in pad.pixels}, key=luma, reverse=True)[1:2]
    pixels = ((x, y, 0xE8CF94 if c in inlay else blend(c, 0x222C58, 76)) for x, y, c in pad.pixels)
    return Sprite(pad.width, pad.height, tuple(pixels))


@cache
def _snowed_on(sprite: Sprite) -> Sprite:
    """Snow lies on each pixel that is open to the sky, unless that would leave nothing else."""
    body = {(x, y) for x, y, _ in sprite.pixels}
    pixels = (
        (x, y, SNOW if (x, y - 1) not in body and (x, y + 1) in body else colour)
        for x, y, colour in sprite.pixels
    )
    return Sprite(sprite.width, sprite.height, tuple(pixels))
