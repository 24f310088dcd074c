"""Draws the small smooth pictures that cards are put together from. Sizes here are pixels."""

from functools import cache, lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFilter

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.hud.drawing.fonts import font_for, runs_of
from frontends.ursina_3d.signal_colours import shown

_FINE = 4
_SHADOW = 0x1F2250


def coloured(mask: Image.Image, colour: Colour) -> Image.Image:
    """The colour's top byte is how clear it is."""
    image = Image.new("RGBA", mask.size, f"#{shown(colour) & 0xFFFFFF:06X}")
    clear = colour >> 24
    image.putalpha(mask.point([v * (255 - clear) // 255 for v in range(256)]) if clear else mask)
    return image


def _tracking(pixels: float, bold: bool) -> float:
    return pixels * 0.035 if bold else 0


@lru_cache(maxsize=4096)
def _advance(run: str, pixels: float, bold: bool) -> float:
    font, letters = font_for(run, pixels * _FINE)
    return font.getlength(letters) / _FINE + _tracking(pixels, bold)


def text_width(text: str, pixels: float, bold: bool) -> float:
    return sum(_advance(run, pixels, bold) for run in runs_of(text))


@lru_cache(maxsize=1024)
def _run_mask(run: str, pixels: float, weight: float) -> Image.Image:
    """A run is drawn large, to be placed to a fraction of a pixel. The font has no bold."""
    em = pixels * _FINE
    font, letters = font_for(run, em)
    mask = Image.new("L", (ceil(font.getlength(letters) + em * 0.75), ceil(em * 1.6)))
    baseline = em / 4, round(pixels * 1.15) * _FINE
    ImageDraw.Draw(mask).text(baseline, letters, 255, font, "ls", stroke_width=em * weight)
    return mask


@lru_cache(maxsize=512)
def text_image(
    text: str, pixels: float, colour: Colour, bold: bool, halo: float = 0
) -> Image.Image:
    """The text begins a quarter of an em in, and the middle of its capitals is half-way down."""
    width = ceil(text_width(text, pixels, bold) + pixels / 2)
    mask, x = Image.new("L", (width * _FINE, ceil(pixels * 1.6) * _FINE)), 0.0
    weight = halo + (0.03 if bold else 0.008)
    for run in runs_of(text):
        mask.paste(255, (round(x * _FINE), 0), _run_mask(run, pixels, weight))
        x += _advance(run, pixels, bold)
    return coloured(mask.reduce(_FINE), colour)


@cache
def _disc(radius: int) -> Image.Image:
    mask = Image.new("L", (2 * radius * _FINE,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(_FINE)


def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask, r = Image.new("L", (width, height), 255), min(radius, width // 2, height // 2)
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)) if r else ():
        corner = _disc(r).crop((right * r, low * r, right * r + r, low * r + r))
        mask.paste(corner, (right * (width - r), low * (height - r)))
    return mask


@lru_cache(maxsize=64)
def rounded_rect(width: int, height: int, radius: int, colour: Colour, rim: int = 0) -> Image.Image:
    """A rectangle with a `rim` is hollow, unless it is too small to have a hole."""
    mask = _rounded(width, height, radius)
    if 0 < 2 * rim < min(width, height):
        mask.paste(0, (rim, rim), _rounded(width - 2 * rim, height - 2 * rim, max(0, radius - rim)))
    return coloured(mask, colour)


@lru_cache(maxsize=32)
def shadow(width: int, height: int, radius: int, margin: int) -> Image.Image:
    mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
    mask.paste(70, (margin, margin + margin // 4), _rounded(width, height, radius))
    return coloured(mask.filter(ImageFilter.GaussianBlur(margin / 3)), _SHADOW)


type Outline = tuple[tuple[float, float], ...]


@lru_cache(maxsize=64)
def symbol(outlines: tuple[Outline, ...], pixels: int, colour: Colour) -> Image.Image:
    """The outlines are on a grid of ten by ten."""
    mask, zoom = Image.new("L", (pixels * _FINE,) * 2), pixels * _FINE / 10
    for outline in outlines:
        ImageDraw.Draw(mask).polygon([(x * zoom, y * zoom) for x, y in outline], 255)
    return coloured(mask.reduce(_FINE), colour)
