"""Text that people typed: read as they save it, and shown back without harm."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from math import inf
from string import punctuation

from td_rules.errors import BadInput

# Left free to choose among all encodings, the library misreads short files. Latin-1 reads any
# bytes, so there is always a match. Only with ASCII listed does sound UTF-8 win outright.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# The library takes a map's rows of signs for damage, so it is shown spaces in their place.
_BLANK_SIGNS = bytes.maketrans(punctuation.encode(), b" " * len(punctuation))
_JOINERS = "\u200c\u200d"  # They shape Persian and Indic words, and join emoji.
_FLAG = "\U0001f3f4"  # Tag characters after it spell the flag of a region.
_TAGS = range(0xE0020, 0xE0080)


def file_content(content: object) -> bytes | str:
    """Checks what a script gave as the content of a file."""
    if isinstance(content, bytes | str):
        return content
    if isinstance(content, bytearray | memoryview):
        return bytes(content)
    raise BadInput(f"a file's content must be text or bytes, not {type(content).__name__}")


def decode(content: bytes | str, sample: bytes | None = None) -> str:
    """Returns the text with Unix line ends and no byte-order mark.

    The encoding is judged from `sample`, where the content as a whole may be damaged.
    """
    if not isinstance(content, str):
        from charset_normalizer import from_bytes  # It is slow to import, and seldom needed.

        matches = from_bytes(
            (sample or content).translate(_BLANK_SIGNS),
            cp_isolation=_ENCODINGS,
            threshold=inf,
            steps=1,
            chunk_size=1024,
            language_threshold=inf,
            preemptive_behaviour=False,
        )
        content = content.decode(matches[0].encoding, "replace")
    return content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def plain(text: object, limit: int = 60) -> str:
    """Returns one short line without control characters.

    A letter keeps its marks and joiners, which do not count toward the limit.
    """
    letters: list[str] = []
    for char in unicodedata.normalize("NFC", str(text)[: 4 * limit]):
        if char.isspace():
            letters.append(" ")
        elif letters and _belongs_to(letters[-1], char):
            letters[-1] += char
        elif not unicodedata.category(char).startswith("C"):
            letters.append(char)
    return "".join(letters if len(letters) <= limit else [*letters[: limit - 3], "..."])


def _belongs_to(letter: str, char: str) -> bool:
    if char.isascii() or letter == " ":
        return False
    if ord(char) in _TAGS:
        return letter.startswith(_FLAG)
    return char in _JOINERS or unicodedata.category(char).startswith("M")


def name_of(typed: str) -> str:
    """Returns a name as it is looked up, whatever its case and however its accents are stored."""
    if not isinstance(typed, str):
        raise BadInput(
            f"a name must be text, not {type(typed).__name__} ({plain(repr(typed), 30)})"
        )
    return unicodedata.normalize("NFC", typed.strip().lower())


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def hyphenated(name: str) -> str:
    """Returns a name of several words as it is typed on a command line."""
    return "-".join(name_of(name).replace("_", " ").split())


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def plural(name: str) -> str:
    """A level names its own kinds, so their plurals follow from their endings."""
    if name.endswith(("fish", "es", "ers", "wheat")):
        return name
    if name.endswith(("s", "x", "ch", "sh")):
        return f"{name}es"
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return f"{name[:-1]}ies"
    return f"{name}s"


def counted_kind(count: int, kind: str) -> str:
    name = kind.replace("_", " ")
    return counted(count, name, plural(name))


def listed(phrases: Iterable[str]) -> str:
    """Joins phrases as in "a, b and c"."""
    *others, last = [*phrases] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def suggest(typed: str, known: Iterable[str]) -> str:
    """Returns the end of a sentence about a name that is not among `known`."""
    names = list(known)
    if close := get_close_matches(name_of(typed[:60]), names, n=1):
        return f"did you mean `{close[0]}`?"
    return expected(names)


def expected(known: Iterable[str]) -> str:
    return "expected " + (", ".join(f"`{name}`" for name in islice(known, 12)) or "nothing here")
