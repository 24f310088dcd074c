"""Text that people typed: read as they save it, and shown back without harm."""

import codecs
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(content: bytes | str) -> str:
    """Text with Unix line ends and no byte-order mark."""
    text = content if isinstance(content, str) else _decode_bytes(content)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(content: bytes) -> str:
    for bom, encoding in _BOMS:
        if content.startswith(bom):
            return content.decode(encoding, "replace")
    if content[:2].count(0) == 1:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        # Only names and comments go beyond ASCII, so a wrong guess changes no rule.
        return content.decode("cp1252", "replace")


def plain(text: object, limit: int = 60) -> str:
    """One short line without control characters."""
    line = "".join(
        " " if char.isspace() else char
        # Composed, since the front ends draw a character at a time and would lose a loose accent.
        for char in unicodedata.normalize("NFC", str(text)[: 4 * limit])
        if char.isspace() or not unicodedata.category(char).startswith("C")
    )
    return line if len(line) <= limit else line[: limit - 3] + "..."


def name_of(typed: str) -> str:
    return typed.strip().lower()


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def hyphenated(name: str) -> str:
    """A name of several words, as it is typed on a command line."""
    return "-".join(name_of(name).replace("_", " ").split())


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def suggest(typed: str, known: Iterable[str]) -> str:
    """The end of a sentence about a name that is not among `known`."""
    names = list(known)
    if close := get_close_matches(name_of(typed[:60]), names, n=1):
        return f"did you mean `{close[0]}`?"
    return expected(names)


def expected(known: Iterable[str]) -> str:
    return "expected " + (", ".join(f"`{name}`" for name in islice(known, 12)) or "nothing here")
