"""Reads one table of a level into integers, and collects every problem on the way.

A bad value is noted and replaced by a harmless one, so that reading goes on and the user hears of
all mistakes at once. Decimals are converted here and nowhere else: once, exactly, half up.
"""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from decimal import ROUND_HALF_UP, Decimal
from itertools import islice
from math import isfinite

from td_rules.text import expected, name_of, plain, suggest
from td_rules.units import MILLI, TICKS_PER_SECOND

MAX_WHOLE = 1_000_000_000
MAX_MAP_SIDE = 128
MAX_SECONDS = 3600
_MAX_TILES = 256
_MAX_KINDS = 100
_LONGEST_NAME = 16
# Only this many problems get the closest name, which is slow to find. A file can hold 100,000.
_MOST_ADVISED = 200


class Problem(str):
    """A message that knows its place, such as `waves[2].groups`, by which its line is found."""

    place: str

    def __new__(cls, place: str, text: str) -> "Problem":
        problem = super().__new__(cls, text)
        problem.place = place
        return problem


class Table:
    def __init__(self, data: Mapping[str, object], place: str, problems: list[str]) -> None:
        self._data = data
        self._place = place
        self.problems = problems
        self._asked: list[str] = []
        self._missing: dict[str, str] = {}  # Each key maps to what it should hold.
        self._children: list[Table] = []
        self._newer: dict[str, int] = {}  # Each key maps to the format that has it.

    def complain(self, key: str, problem: str, row: int | None = None) -> None:
        """For a map, `row` is the y at fault."""
        place = self._path(key)
        spot = place if row is None else f"{place}[{row + 1}]"
        self.problems.append(Problem(spot, f"`{place}` {problem}"))

    def reserve(self, level_format: int, *keys: str) -> None:
        """These keys are of a later format than this level's. One that is given is told so."""
        self._newer |= dict.fromkeys(keys, level_format)

    def finish(self, top_keys: Collection[str] | None = None) -> None:
        """Notes the keys that nobody asked for and those never given, here and below."""
        top_keys = self._asked if top_keys is None else top_keys
        for key in self._data:
            if key not in self._asked and key in self._newer:
                self.complain(key, f"needs `format = {self._newer[key]}`")
            elif key not in self._asked:
                advice = self._suggest(key, dict.fromkeys(self._asked))
                if key in top_keys and not advice.startswith("did you mean"):
                    advice += ". If it is the level's own, put it above the first [table]"
                problem = f"unknown key `{plain(key)}`{self._where()}; {advice}"
                self.problems.append(Problem(self._path(plain(key)), problem))
                # A misspelt key is one mistake, not two.
                self._missing = {k: v for k, v in self._missing.items() if advice != _meant(k)}
        for key, wanted in self._missing.items():
            problem = f"missing key `{key}`{self._where()}; it must be {wanted}"
            self.problems.append(Problem(self._place, problem))
        for child in self._children:
            child.finish(top_keys)

    def whole(self, key: str, low: int, high: int = MAX_WHOLE, default: int | None = None) -> int:
        value = self._number(key, low, high, default)
        if value != int(value):
            self.complain(key, f"must be a whole number, not {value}")
        return int(value)

    def milli(self, key: str, low: float, high: float, default: float | None = None) -> int:
        return _half_up(self._number(key, low, high, default) * MILLI)

    def tiles(self, key: str, default: float | None = None) -> int:
        return self.milli(key, 0, _MAX_TILES, default)

    def ticks(self, key: str, default: float | None = None, most: int = MAX_SECONDS) -> int:
        return _half_up(self._number(key, 0, most, default) * TICKS_PER_SECOND)

    def speed(
        self, key: str, default: float | None = None, most: int = _MAX_TILES, least: float = 0.02
    ) -> int:
        """Reads tiles a second as thousandths of a tile a tick."""
        return _half_up(self._number(key, least, most, default) * MILLI / TICKS_PER_SECOND)

    def has(self, key: str) -> bool:
        """Tells whether a key is there, for one that may be left out and has no default."""
        self._asked.append(key)
        return key in self._data

    def wholes(self, key: str, low: int, high: int, default: list[int]) -> tuple[int, ...]:
        items = self._typed(key, list, "a list of whole numbers", default) or []
        if not items and self._data.get(key) == []:
            self.complain(key, "must not be empty")
        entries = Table(
            {f"{key}[{n}]": item for n, item in enumerate(items, 1)}, self._place, self.problems
        )
        return tuple(entries.whole(name, low, high) for name in entries._data) or (low,)

    def flag(self, key: str, default: bool) -> bool:
        return self._typed(key, bool, "true or false", default) or False

    def text(self, key: str, default: str | None = None) -> str:
        return self._typed(key, str, "text in quotes", default) or ""

    def choice(self, key: str, known: Iterable[str]) -> str | None:
        typed = self._typed(key, str, "a name in quotes", None)
        if typed is None:
            return None
        names = list(known)
        if name_of(typed) in names:
            return name_of(typed)
        self.complain(key, f"names the unknown `{plain(typed)}`; {self._suggest(typed, names)}")
        return None

    def table(self, key: str) -> "Table":
        data, place = self._value(key, None, "a table"), self._path(key)
        return Table({}, place, []) if data is None else self._child(data, place)

    def tables(self, key: str, most: int) -> list["Table"]:
        items = self._typed(key, list, "a list of tables", None)
        if items is None:
            return []
        if not 1 <= len(items) <= most:
            self.complain(key, f"must have 1 to {most:,} entries, not {len(items):,}")
            return []
        return [self._child(item, f"{self._path(key)}[{n}]") for n, item in enumerate(items, 1)]

    def kinds(self, key: str, known: Iterable[str] | None = None) -> dict[str, "Table"]:
        """Reads the tables under `key`, by lower-case name. With no `known`, any name will do."""
        default: dict[str, object] | None = None if known is None else {}
        found: dict[str, Table] = {}
        entries = self._typed(key, dict, "a table of kinds", default) or {}
        if len(entries) > _MAX_KINDS:
            self.complain(key, f"has {len(entries):,} kinds; the limit is {_MAX_KINDS}")
        for typed, data in islice(entries.items(), _MAX_KINDS):
            name, place = name_of(typed), f"{key}.{plain(typed)}"
            if known is not None and name not in known:
                self.complain(place, f"is no known kind; {self._suggest(typed, known)}")
            elif fault := _name_fault(name):
                self.complain(place, fault)
            elif name in found:
                self.complain(place, "is defined twice; letter case does not count")
            else:
                found[name] = self._child(data, self._path(place))
        return found

    def map[T](self, key: str, legend: Mapping[str, T]) -> tuple[tuple[T, ...], ...]:
        """Reads rows of equal length, or none if anything is wrong with them."""
        text = self._typed(key, str, "rows of tiles in triple quotes", None)
        if text is None:
            return ()
        rows = [row.strip() for row in text.splitlines() if row.strip()]
        if problems := list(_map_problems(rows, legend)):
            for problem, row in problems:
                self.complain(key, problem, row)
            return ()
        return tuple(tuple(legend[sign] for sign in row) for row in rows)

    def _suggest(self, typed: str, known: Iterable[str]) -> str:
        return suggest(typed, known) if len(self.problems) < _MOST_ADVISED else expected(known)

    def _path(self, key: str) -> str:
        return f"{self._place}.{key}" if self._place else key

    def _where(self) -> str:
        return f" in {self._place}" if self._place else ""

    def _value(self, key: str, default: object, wanted: str) -> object:
        self._asked.append(key)
        value = self._data.get(key)
        if value is None and default is None:
            self._missing[key] = wanted
        return default if value is None else value

    def _typed[T](self, key: str, kind: type[T], wanted: str, default: T | None) -> T | None:
        value = self._value(key, default, wanted)
        if value is None or isinstance(value, kind):
            return value
        self.complain(key, f"must be {wanted}, not {_shown(value)}")
        return None

    def _number(self, key: str, low: float, high: float, default: float | None) -> Decimal:
        value = self._value(key, default, f"a number from {low:,} to {high:,}")
        if isinstance(value, bool) or not isinstance(value, int | float):
            if value is not None:
                self.complain(key, f"must be a number, not {_shown(value)}")
        elif isinstance(value, float) and not isfinite(value):
            self.complain(key, f"must be a finite number, not {value}")
        elif not low <= value <= high:
            self.complain(key, f"must be from {low:,} to {high:,}, not {_shown(value)}")
        else:
            return Decimal(repr(value))  # This keeps the digits just as they were typed.
        return Decimal(repr(low))

    def _child(self, data: object, place: str) -> "Table":
        if not isinstance(data, dict):
            self.problems.append(Problem(place, f"`{place}` must be a table, not {_shown(data)}"))
            return Table({}, place, [])  # Its missing keys would only repeat that problem.
        self._children.append(Table(data, place, self.problems))
        return self._children[-1]


def _name_fault(name: str) -> str:
    """A kind may be named in any script."""
    if not 1 <= len(name) <= _LONGEST_NAME:
        return f"must be named with 1 to {_LONGEST_NAME} characters, not {len(name)}"
    for char in name:
        if not f"_{char}".isidentifier():
            return f"must be named with letters, digits or underscores, not {char!a}"
    return "" if name.isidentifier() else "must have a name that starts with a letter"


def _described(sign: str) -> str:
    """An editor may have put it in the place of other signs, and it may look just like them."""
    if sign == "…":
        return "'…' (an editor's stand-in for three dots)"
    name = "" if sign.isascii() else unicodedata.name(sign, "").lower()
    return f"{sign!a} ({name})" if name else ascii(sign)


def _meant(key: str) -> str:
    return f"did you mean `{key}`?"


def _half_up(value: Decimal) -> int:
    return int(value.to_integral_value(ROUND_HALF_UP))


def _shown(value: object) -> str:
    match value:
        case None:  # Only a replay's copy of a level can hold one.
            return "null"
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**18:
            return "a number that large"
        case str():
            return f'the text "{plain(value, 30)}"'
        case list():
            return "a list"
        case dict():
            return "a table"
    return plain(value, 30)


def _map_problems(rows: list[str], legend: Collection[str]) -> Iterator[tuple[str, int | None]]:
    """Yields each problem with its row. An unknown sign is told once, where it first stands."""
    if not rows:
        yield "is empty; it must be rows of tiles", None
        return
    width = max(map(len, rows))
    if max(width, len(rows)) > MAX_MAP_SIDE:
        yield f"is {width} x {len(rows)}; the limit is {MAX_MAP_SIDE} x {MAX_MAP_SIDE}", None
        return
    usual, told = Counter(map(len, rows)).most_common(1)[0][0], set(legend)
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign not in told:
                told.add(sign)
                known = " ".join(legend)
                yield f"has the unknown sign {_described(sign)} at ({x}, {y}); use {known}", y
        if len(row) != usual:
            yield f"has {len(row)} tiles in the row y = {y}, but {usual} in others", y
