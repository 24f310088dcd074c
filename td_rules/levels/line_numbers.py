"""Finds the line of each key in valid TOML, which `tomllib` reads without keeping that.

A place is spelt as in a level's errors: `waves[2].groups[1].count`. The rows of a text in triple
quotes count as its entries, so `map[1]` is the first row of a map.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator

from td_rules.text import plain

_LONGEST_PLACE = 100  # No level has longer, and keeping them would let a file fill the memory.
_TOKEN = re.compile(
    r"""
    [ \t]++ | \#[^\n]*+
    | ( \"{3} (?: [^"\\] | \\. | "(?!"") )*+ "{3,5} | '{3} .*? '{3,5}
      | " (?: [^"\\] | \\. )*+ " | '[^']*+'
      | [^\s\#"'=,.\[\]{}]++ | . )
    """,
    re.S | re.X,
)


class Lines:
    def __init__(self, toml: str) -> None:
        self._lines: dict[str, int] = {}
        self._entries = Counter[str]()  # This counts the entries of each list of tables.
        self._tokens = _tokens(toml)
        self._line, self._token = next(self._tokens)
        table = ""
        while self._token:
            if self._token == "\n":
                self._take()
            elif self._token == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, place: str) -> int | None:
        """Returns the line of a place, or else that of the nearest table or list that holds it."""
        while place and place not in self._lines:
            place = place[: max(0, place.rfind("."), place.rfind("["))]
        return self._lines.get(place)

    def _take(self) -> str:
        taken = self._token
        self._line, self._token = next(self._tokens, (self._line, ""))
        return taken

    def _note(self, place: str, line: int | None = None) -> str:
        if len(place) <= _LONGEST_PLACE:
            self._lines.setdefault(place, line or self._line)
        return place

    def _heading(self) -> str:
        self._take()
        if is_list := self._token == "[":
            self._take()
        place = self._key("")
        if is_list:
            self._entries[place] += 1
            place = self._note(f"{place}[{self._entries[place]}]")
        while self._token == "]":
            self._take()
        return place

    def _key(self, table: str) -> str:
        while True:
            name = self._take()
            name = plain(tomllib.loads(f"key = {name}")["key"] if name[0] in "\"'" else name)
            place = self._note(f"{table}.{name}" if table else name)
            if self._token != ".":
                return place
            self._take()
            table = f"{place}[{self._entries[place]}]" if place in self._entries else place

    def _pair(self, table: str) -> None:
        place = self._key(table)
        self._take()
        self._value(place)

    def _value(self, place: str) -> None:
        if self._token in ("[", "{"):
            self._contents(place, is_list=self._take() == "[")
            return
        rows = enumerate(self._token[3:-3].split("\n"), self._line) if "\n" in self._token else ()
        for number, line in enumerate((line for line, row in rows if row.strip()), 1):
            self._note(f"{place}[{number}]", line)
        while self._token not in ("", "\n", ",", "]", "}"):
            self._take()

    def _contents(self, place: str, is_list: bool) -> None:
        entries = 0
        while self._token not in ("", "]", "}"):
            if self._token in (",", "\n"):
                self._take()
            elif is_list:
                entries += 1
                self._value(self._note(f"{place}[{entries}]"))
            else:
                self._pair(place)
        self._take()


def _tokens(toml: str) -> Iterator[tuple[int, str]]:
    line = 1
    for token in _TOKEN.findall(toml + "\n"):
        if token:
            yield line, token
            line += token.count("\n")
