"""A terminal shows any colour, 256, 16 or none, and perhaps only ASCII. Glyphs are made to fit."""

import colorsys
import unicodedata
from functools import cache
from itertools import groupby, product
from typing import Literal

from msgspec import Struct
from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style

from frontends.common.presenters.palette import COLOUR_BLIND, Colour
from frontends.textual_ui.canvas import BOLD, CHIP, FAINT, Glyph
from frontends.textual_ui.text_cells import clusters, text_width

type Depth = Literal["full", "256", "sixteen", "none"]

_STAND_INS = (
    "♥L ▲A ◉C ◆F ◎@ ♣^ ●o •* ·. ×x →> ←< ↑^ ↓v ◂< ▸> ‹< ›> «{ »} ╱/ ╲\\ "
    "┃| ▶> ◀< ▼v ═= ╥n ≈= ▒% ░: ─- ━= │| ╭+ ╮+ ╰+ ╯+ ┌+ ┐+ └+ ┘+ ▁_ ▂_ ▃- ▄- ▅= ▆= ▇# █# "
    "✓v ┬+ ┴+ ├+ ┤+ ┼+ ┏# ┓# ┗# ┛# ┳# ┻# ┣# ┫# ╋# ║H ╔H ╗H ╚H ╝H ╦H ╩H ╠H ╣H ╬H ■#"
    " ★* ☆."
)
_ASCII = {ord(pair[0]): pair[1] for pair in _STAND_INS.split()}
_CUBE = (0, 95, 135, 175, 215, 255)
_BLACK, _WHITE, _GREY, _BRIGHT = 0, 7, 8, 8
_HUES = ((20, 1), (70, 3), (165, 2), (200, 6), (255, 4), (335, 5), (361, 1))  # Up to these degrees.


class ColourMode(Struct, frozen=True):
    depth: Depth = "full"
    ascii: bool = False
    colour_blind: bool = False

    def signal(self, colour: Colour) -> Colour:
        return COLOUR_BLIND.get(colour, colour) if self.colour_blind else colour

    @property
    def tints(self) -> bool:
        """Whether a tint can be told from the colour under it."""
        return self.depth in ("full", "256")

    @property
    def pixel_art(self) -> bool:
        """Whether tints and block glyphs can be relied on."""
        return self.tints and not self.ascii


type Run = tuple[Segment, str]  # Like glyphs in a row, and the escape codes that draw them.


class StyleCache(dict[tuple[Glyph, int], Run]):
    """The styled text of a run of like glyphs is made once, and kept by glyph and length."""

    def __init__(
        self, colour_mode: ColourMode, system: ColorSystem = ColorSystem.TRUECOLOR
    ) -> None:
        self._colour_mode, self._system = colour_mode, system

    def runs(self, glyphs: list[Glyph]) -> list[Run]:
        if len(self) > 50_000:
            self.clear()
        return [self[glyph, len([*run])] for glyph, run in groupby(glyphs)]

    def __missing__(self, key: tuple[Glyph, int]) -> Run:
        (char, ink, ground, flags), length = key
        signal = self._colour_mode.signal
        text = (text_to_ascii(char) if self._colour_mode.ascii else char) * length
        style = _style(self._colour_mode.depth, signal(ink), signal(ground), flags)
        if char == " " and style.bgcolor:
            style = style.background_style  # Fewer bytes to write.
        # Textual measures a segment as Rich does, which may be less than the cells kept for it.
        slack = " " * (text_width(text) - cell_len(text))
        run = self[key] = (
            Segment(text + slack, style),
            style.render(text, color_system=self._system),
        )
        return run


def text_to_ascii(text: str) -> str:
    return "".join(_to_ascii(cluster).ljust(width, "?") for cluster, width in clusters(text))


def _to_ascii(char: str) -> str:
    bare = unicodedata.normalize("NFD", char.translate(_ASCII))[:1]
    return bare if bare and bare.isascii() else "?"


@cache
def _style(depth: Depth, ink: Colour, ground: Colour, flags: int) -> Style:
    bold = bool(flags & BOLD) or None
    if depth == "none":
        return Style(bold=bold, reverse=bool(flags & CHIP) or None, dim=bool(flags & FAINT) or None)
    if depth == "full":
        return Style(color=_rgb(ink), bgcolor=_rgb(ground), bold=bold)
    if depth == "256":
        return Style(color=_nearest_of_256(ink), bgcolor=_nearest_of_256(ground), bold=bold)
    front, back = sixteen(ink, as_ground=False), sixteen(ground, as_ground=True)
    if front == back or front == back + _BRIGHT != _GREY:
        front = _BLACK if back in (2, 3, 6, _WHITE) else _WHITE + _BRIGHT
    # Many terminals show bold black as grey.
    bold = None if front == _BLACK else bold
    return Style(color=Color.from_ansi(front), bgcolor=Color.from_ansi(back), bold=bold)


def _rgb(colour: Colour) -> Color:
    return Color.from_rgb(*colour.to_bytes(3))


@cache
def _nearest_of_256(colour: Colour) -> Color:
    """Rich rounds each channel by itself, which turns dark browns olive and dark blues teal."""
    red, green, blue = colour.to_bytes(3)

    def distance(index: int) -> int:
        r, g, b = (
            a - b
            for a, b in zip(Color.from_ansi(index).get_truecolor(), (red, green, blue), strict=True)
        )
        return 2 * r * r + 4 * g * g + 3 * b * b + (r - g) ** 2 + (b - g) ** 2

    levels = [
        sorted(range(6), key=lambda n: abs(_CUBE[n] - part))[:2] for part in (red, green, blue)
    ]
    cube = [16 + 36 * r + 6 * g + b for r, g, b in product(*levels)]
    return Color.from_ansi(min([*cube, *range(232, 256)], key=distance))


def sixteen(colour: Colour, *, as_ground: bool) -> int:
    """The hue decides, since the nearest of 16 colours would make one grey of sky and grass."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour.to_bytes(3)))
    if value < 0.33:
        return _BLACK
    if value < 0.45 and 0.6 < hue < 0.7:  # The slate of rules and empty bars.
        return _BLACK if as_ground else _GREY
    bright = _BRIGHT if value > 0.8 and not as_ground else 0
    if saturation < 0.28:
        return _WHITE + bright
    return next(ansi for limit, ansi in _HUES if hue * 360 < limit) + bright
