import tomllib

import pytest

from td_rules import Level
from td_rules.levels.line_numbers import Lines
from td_rules.world import world_names

AWKWARD = '''# [not.a.table] = "
note = """
[fake]

  rows = \\""" # still text"""
'a.b'."c\\u0064" = 1979-05-27 07:32:00.5
[ "towers" . arrow ]  # it's ]
tiers = [ # [
  { cost = 1.5, names = ["]", '}', ""] },

  { cost = 2, deep = { more = [[1],
    [2]] } },
]
[[waves]]
[[waves.groups]]
[[waves]]
[[waves.groups]]
[[waves.groups]]
count = 3
[waves.extra]
empty = {}'''


@pytest.mark.parametrize(
    ("place", "line"),
    [
        ("note", 2),
        ("note[1]", 3),
        ("note[2]", 5),
        ("fake", None),
        ("a.b.cd", 6),
        ("towers.arrow.absent", 7),
        ("towers.arrow.tiers[1].names[3]", 9),
        ("towers.arrow.tiers[2].cost", 11),
        ("towers.arrow.tiers[2].deep.more[2][1]", 12),
        ("waves[1].groups[1].count", 15),
        ("waves[2].groups[2].count", 19),
        ("waves[2].extra.empty", 21),
        ("", None),
    ],
)
def test_a_place_has_its_own_line_or_that_of_what_holds_it(place, line):
    assert tomllib.loads(AWKWARD)
    assert Lines(AWKWARD).of(place) == line


def test_an_absurdly_long_place_is_not_kept():
    lines = Lines(f"[{'a' * 50}.{'b' * 40}]\n{'c' * 20} = 1\nd = 1")
    assert [lines.of(f"{'a' * 50}.{'b' * 40}.{key}") for key in ("c" * 20, "d")] == [1, 3]


def keys_in(data, place=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield (inner := f"{place}.{key}" if place else key), key
            yield from keys_in(value, inner)
    elif isinstance(data, list):
        for number, value in enumerate(data, 1):
            yield from keys_in(value, f"{place}[{number}]")


@pytest.mark.parametrize("world", world_names())
def test_every_key_of_a_bundled_level_stands_on_the_line_given(world):
    level = Level.bundled(world)
    text = level.file.read_text(encoding="utf-8")
    lines, rows = Lines(text), text.splitlines()
    assert [p for p, key in keys_in(level.data) if key not in rows[lines.of(p) - 1]] == []
