"""Names what an editor or a chat did to a file that no longer parses.

A character is blamed only if mending it gets the parser further, so one that stands harmlessly in
a name or a comment never is. Nothing is mended for good: the user is told what to change.
"""

import re
import unicodedata
from collections import deque
from collections.abc import Callable
from html import unescape
from itertools import islice
from typing import NamedTuple

# A parser gives the offset of the first error in a text, or None if there is none.
type Parser = Callable[[str], int | None]


class Damage(NamedTuple):
    line: int
    cause: str


class _Slip(NamedTuple):
    pattern: str
    mended: str | Callable[[re.Match[str]], str]
    cause: str  # `{}` stands for the text that was found.


def _same_in_ascii(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", found[0])


_SAVE_AGAIN = "save it as plain text"
_WRONG_KINDS = (
    (r"\s*\{\\rtf", f"it was saved as rich text (RTF); {_SAVE_AGAIN}"),
    (r"PK\x03\x04", f"it is a word processor's document or a zip archive; {_SAVE_AGAIN}"),
    (r"%PDF-", f"it is a PDF; {_SAVE_AGAIN}"),
    (r"(?i)\s*<(!doctype|html|\?xml|head|meta|pre)\b", f"it is a web page or XML; {_SAVE_AGAIN}"),
    (r"[^\x00-\x7f]{4}|[^\x00]{0,200}\x00", "it is not text in a known encoding; save it as UTF-8"),
)
_FENCE = re.compile(r"^[ \t]*(```|~~~)[A-Za-z]*[ \t]*$", re.M)
_SLIPS = (
    _Slip("[“”„‟«»″]", '"', 'it has curly quotes ({}); type straight ones (")'),
    _Slip("[‘’‚‛′]", '"', 'it has curly quotes ({}); type straight ones (")'),
    _Slip("[\xa0\u2007\u202f]", " ", "it has a non-breaking space ({}); type an ordinary one"),
    _Slip("[\u2000-\u200a\u205f\u3000]", " ", "it has a special space ({}); type an ordinary one"),
    _Slip(
        "[\x0b\x0c\x85\u2028\u2029]", "\n", "it has a special line break ({}); press Enter there"
    ),
    _Slip(
        "[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]",
        "",
        "it has an invisible character ({}); delete that",
    ),
    _Slip("[\u2010-\u2015\u2212]", "-", "it has a long dash ({}); type a hyphen (-)"),
    _Slip("[\uff01-\uff5e]", _same_in_ascii, "it has a full-width sign ({}); type the ASCII one"),
    _Slip(r"&#?\w+;", lambda found: unescape(found[0]), "it has an HTML code ({}); type the sign"),
    _Slip(r"\\(?=[][_*#{}])", "", "it has a backslash that Markdown added; delete that"),
    _Slip(r"^ *(> ?)+", "", "it starts with the `>` of a quoted message; delete that"),
    _Slip(r"^ *\d+[.:|]?[ \t]+(?=\S)", "", "it starts with a line number; delete that"),
    _Slip(r"^`+|`+ *$", "", "it is in Markdown's backticks; delete them"),
    _Slip(r"^(<{7}|={7}|>{7}).*", "", "it marks a merge conflict; keep one side of that"),
    _Slip(r"\b(True|False|TRUE|FALSE)\b", "true", "it has {}; write that in lower case"),
    _Slip(r"^( *\w+ *= *\d+),(?=\d+ *$)", r"\1.", "it has a comma in a number; write 2.5 or 2500"),
    _Slip(r"^(…|\.\.\.) *$", "", "it stands for lines that were left out; copy the whole file"),
)
_JSON_SLIPS = (
    _Slip("'", '"', 'it has single quotes; JSON takes double ones (")'),
    _Slip(r",(?= *([]}]|$))", "", "it has a comma with nothing after it; delete that"),
    _Slip(r"(^| )(#|//).*", "", "it has a comment, which JSON does not allow"),
    _Slip(r'^"|"$|(?<=")"', "", "it was quoted by a spreadsheet; save it from a text editor"),
)
_SHORTEST_WRAPPED = 50  # No program wraps lines that are shorter than this.


def wrong_kind(text: str) -> Damage | None:
    """Finds what is wrong with a file as a whole."""
    for pattern, cause in _WRONG_KINDS:
        if re.match(pattern, text[:1000]):
            return Damage(1, cause)
    if fence := _FENCE.search(text):
        cause = f"it is a Markdown fence ({fence[1]}); keep only what is between the fences"
        return Damage(line_at(text, fence.start()), cause)
    return None


def damaged_line(text: str, error: int, parse: Parser, json: bool = False) -> Damage | None:
    """Finds the character that causes the error at this offset."""
    for slip in (*_SLIPS, *_JSON_SLIPS) if json else _SLIPS:
        pattern = re.compile(slip.pattern, re.M)
        # A spoilt closing quote is noticed only later, so the line may be an earlier one.
        found = pattern.finditer(text, 0, _line_end(text, error))
        for suspect in reversed([*islice(found, 1), *deque(found, maxlen=1)]):
            start, end = _line_start(text, suspect.start()), _line_end(text, suspect.start())
            first = pattern.search(text, start, end) or suspect
            line = pattern.sub(slip.mended, text[start:end])
            if _gets_further(text, text[:start] + line + text[end:], error, parse):
                return Damage(line_at(text, start), slip.cause.format(_shown(first[0])))
    return None


def wrapped_line(text: str, error: int, parse: Parser) -> Damage | None:
    """Finds a long line that was broken in two, just before or just after the error."""
    for cut in (_line_end(text, error), _line_start(text, error) - 1):
        if not 0 <= cut < len(text):
            continue
        first, second = text[_line_start(text, cut) : cut], text[cut + 1 : _line_end(text, cut + 1)]
        # Any line would parse as the end of a comment, so it must not look like a key.
        if len(first) < _SHORTEST_WRAPPED or ("#" in first and re.search(r"^\s*\[|=", second)):
            continue
        if _gets_further(text, f"{text[:cut]} {text[cut + 1 :]}", error, parse):
            line = line_at(text, cut)
            return Damage(line, f"it seems to have been wrapped; join line {line + 1} to it")
    return None


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _gets_further(text: str, mended: str, error: int, parse: Parser) -> bool:
    """Mending may change the length, so the error must move on as counted from either end."""
    later = parse(mended)
    return later is None or (later > error and len(mended) - later < len(text) - error)


def _line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def _line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def _shown(found: str) -> str:
    return found[:12] if found.isprintable() else f"U+{ord(found[0]):04X}"
