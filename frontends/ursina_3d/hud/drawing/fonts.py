"""Chooses the font for each part of a text.

The font that comes with Ursina has Latin, Greek and Cyrillic. Other scripts are drawn with a font
of the system's, where fontconfig can name one.
"""

import subprocess
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

_NO_SUCH_LETTER = "\U0010ffff"


def is_attached(character: str) -> bool:
    """Says whether this is a mark or a joiner, which belongs to the letter before it."""
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


@lru_cache(maxsize=1024)
def runs_of(text: str) -> tuple[str, ...]:
    """Splits a text into what is drawn at once: a letter, or some words of another script.

    The letters of such words change their shapes and their order by what stands beside them.
    """
    if text.isascii():
        return tuple(text)
    runs: list[str] = []
    for character in text:
        script = _foreign_script(character)
        if runs and (is_attached(character) or (script and script == _foreign_script(runs[-1][0]))):
            runs[-1] += character
        elif (
            script and len(runs) > 1 and runs[-1] == " " and script == _foreign_script(runs[-2][0])
        ):
            runs[-2:] = [f"{runs[-2]} {character}"]
        else:
            runs.append(character)
    return tuple(runs)


def font_for(run: str, pixels: float) -> tuple[ImageFont.FreeTypeFont, str]:
    """Returns a font, and the run as that font is to draw it."""
    if all(map(_is_bundled, run)):
        return _bundled_font(pixels), run
    letters = "".join(sorted({c for c in run if unicodedata.category(c) != "Cf"}))
    if not all(map(_is_bundled, letters)) and (found := _system_font(letters, pixels)):
        return found, run
    # A letter that no font has is a box. A mark or a joiner gets no box of its own.
    return _bundled_font(pixels), "".join(c for c in run if _is_bundled(c) or not is_attached(c))


def _foreign_script(character: str) -> str:
    """Returns a word such as ARABIC, or nothing for a character that the bundled font has."""
    return "" if _is_bundled(character) else unicodedata.name(character, "UNNAMED").split()[0]


@cache
def _bundled_font(pixels: float) -> ImageFont.FreeTypeFont:
    """Loads the font that comes with Ursina, without importing Ursina."""
    spec = find_spec("ursina")
    path = Path(spec.origin if spec and spec.origin else "").parent / "fonts/OpenSans-Regular.ttf"
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _is_bundled(character: str) -> bool:
    """Pillow cannot list a font's letters, but it draws the same box for each that is missing."""
    if character.isascii():
        return True
    font = _bundled_font(16)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_LETTER))


@lru_cache(maxsize=64)
def _system_font(letters: str, pixels: float) -> ImageFont.FreeTypeFont | None:
    if not (path := _system_font_file(letters)):
        return None
    try:
        return ImageFont.truetype(path, pixels)
    except OSError:  # A font of coloured pictures comes in one size only.
        return None


@lru_cache(maxsize=256)
def _system_font_file(letters: str) -> str:
    codes = " ".join(f"{ord(letter):x}" for letter in letters)
    command = "fc-list", "--format=%{file}\n", f":charset={codes}:slant=0:weight=80"
    try:
        found = subprocess.run(command, capture_output=True, timeout=5, check=True)
    except (OSError, subprocess.SubprocessError):  # Windows and macOS have no fontconfig.
        return ""
    return min(found.stdout.decode(errors="replace").splitlines(), key=len, default="")
