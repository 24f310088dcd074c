"""Text is measured, cut and wrapped by terminal cells, and a letter always keeps its marks."""

import textwrap
import unicodedata
from functools import lru_cache

from rich.cells import cell_len, split_graphemes

_JOINER, _EMOJI_STYLE = "\u200d", "\ufe0f"


@lru_cache(maxsize=1024)
def clusters(text: str) -> tuple[tuple[str, int], ...]:
    """Splits text into letters with their marks, each with the most cells that it may take."""
    spans, _ = split_graphemes(text)
    found = ((text[start:end], width) for start, end, width in spans)
    return tuple((cluster, width + _extra_cells(cluster)) for cluster, width in found)


def _extra_cells(cluster: str) -> int:
    """Rich gives no cell to a spacing mark, or to a letter after a joiner. Many terminals do."""
    categories = map(unicodedata.category, cluster if cell_len(cluster[0]) == 0 else cluster[1:])
    return sum(1 for category in categories if category == "Mc" or category[0] == "L")


def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(width for _, width in clusters(text))


def is_disputed(text: str) -> bool:
    """Whether terminals disagree about how many cells the text takes."""
    return _JOINER in text or _EMOJI_STYLE in text or text_width(text) != cell_len(text)


def crop(text: str, room: int) -> str:
    if text.isascii():
        return text[: max(0, room)]
    kept = ""
    for cluster, width in clusters(text):
        if (room := room - width) < 0:
            break
        kept += cluster
    return kept


def first_word(text: str, room: int) -> str:
    return crop(text.strip().partition(" ")[0], room)


def pad(text: str, room: int) -> str:
    return text + " " * (room - text_width(text))


def wrap(text: str, room: int) -> list[str]:
    if all(len(cluster) == width == 1 for cluster, width in clusters(text)):
        return textwrap.wrap(text, room)
    lines, rest = [], text.strip()
    while rest:
        line = crop(rest, room) or clusters(rest)[0][0]
        if rest[len(line) : len(line) + 1].strip():  # The cut fell within a word.
            line = line.rpartition(" ")[0] or line
        lines.append(line)
        rest = rest[len(line) :].lstrip()
    return lines
