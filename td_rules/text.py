"""Text that people typed: read as they save it, and shown back without harm."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from math import inf
from string import punctuation

# Left free to choose among all encodings, the library misreads short files. Latin-1 reads any
# bytes, so there is always a match.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# The library takes a map's rows of signs for damage, so it is shown spaces in their place.
_BLANK_SIGNS = bytes.maketrans(punctuation.encode(), b" " * len(punctuation))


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
