"""A generated level's code, such as `island-1n-kaabaxgc`. It gives everyone the same level.

After the world come the generator's version and the difficulty's first letter, and then the seed
in base 32 with three check digits.
"""

import re

from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.levels.difficulty import DIFFICULTIES, difficulty_named
from td_rules.text import name_of, plain
from td_rules.world import find_world

PLAY_SEED = 1  # Every generated level is played with this seed.
MAX_LEVEL_SEED = 2**63 - 1

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
# The letters that are left out of the digits are read as those that they look like, and a chat
# may have changed the hyphens.
_LOOK_ALIKES = str.maketrans("oil", "011")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_CHECK_DIGITS = 3
_PRIME = 32749  # With a prime, any one wrong digit or any swap of two changes the check digits.
_SHAPE = re.compile(r"([a-z0-9_]+)-([0-9]{1,3})([a-z])-([a-z0-9]{1,40})")


class Code(Struct, frozen=True):
    world: str
    version: int
    difficulty: str
    seed: int

    def __str__(self) -> str:
        check = _digits(self._check()).rjust(_CHECK_DIGITS, "0")
        return f"{self.world}-{self.version}{self.difficulty[0]}-{_digits(self.seed)}{check}"

    @staticmethod
    def newest(world: str, seed: int, difficulty: str) -> "Code":
        found = find_world(world)
        if not found.generators:
            raise BadInput(f"the {found.name} has no generator of levels")
        if not 0 <= seed <= MAX_LEVEL_SEED:
            raise BadInput(f"the seed must be a whole number from 0 to {MAX_LEVEL_SEED}")
        return Code(found.name, len(found.generators), difficulty_named(difficulty), seed)

    @staticmethod
    def daily(world: str, day: tuple[int, int, int], difficulty: str) -> "Code":
        """`day` is a year, a month and a day. The seed is that date as a number."""
        year, month, date = day
        return Code.newest(world, year * 10_000 + month * 100 + date, difficulty)

    @staticmethod
    def has_shape(typed: str) -> bool:
        return _SHAPE.fullmatch(_tidied(typed)) is not None

    @staticmethod
    def parse(typed: str) -> "Code":
        if not (match := _SHAPE.fullmatch(_tidied(typed))):
            example = Code("island", 1, "normal", 20261226)
            raise BadInput(f"`{plain(typed)}` is not a level's code, such as `{example}`")
        world, version, letter, digits = match.groups()
        code = _read(find_world(world).name, int(version), letter, digits.translate(_LOOK_ALIKES))
        if code is None:
            raise BadInput(f"the code `{plain(typed)}` is mistyped: its check digits do not agree")
        if not 1 <= code.version <= len(find_world(world).generators):
            raise BadInput(f"the code `{code}` needs a newer Polyhold, or a newer {world}")
        return code

    def _check(self) -> int:
        check = 0
        for byte in f"{self.world}{self.version}{self.difficulty[0]}{_digits(self.seed)}".encode():
            check = (check * 131 + byte) % _PRIME
        return check


def _tidied(typed: str) -> str:
    """A code that is copied from a shared line may bring the punctuation beside it."""
    return name_of(typed[:200]).translate(_DASHES).strip("`'\":.,")


def _read(world: str, version: int, letter: str, digits: str) -> Code | None:
    difficulty = next((name for name in DIFFICULTIES if name[0] == letter), None)
    if difficulty is None or not set(digits) <= set(_DIGITS):
        return None
    seed = 0
    for digit in digits[:-_CHECK_DIGITS]:
        seed = seed * len(_DIGITS) + _DIGITS.index(digit)
    code = Code(world, version, difficulty, seed)
    return code if seed <= MAX_LEVEL_SEED and str(code).endswith(f"-{digits}") else None


def _digits(number: int) -> str:
    rest, last = divmod(number, len(_DIGITS))
    return (_digits(rest) if rest else "") + _DIGITS[last]
