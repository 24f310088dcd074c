import json
import textwrap

import pytest

from td_rules import BadInput, Level
from td_rules.replay.file.reader import read_replay
from tests.td_rules.replay.runs import recorded, text

LEVEL = """format = 1
world = "island"
name = "A “quoted” – name"
# This comment, with its “harmless” signs – all of them – is a long one that may wrap
hint = "Build on the one pad before you start the wave, or it leaks"
map = \"""
P##H
o...
\"""
[start]
gold = 100
lives = 5
[enemies.big_ant]
hp = 18
speed = 2.5
bounty = 4
leak = 1
boss = true
[[waves]]
groups = [{ enemy = "big_ant", count = 6 }]
"""
TYPED = """{"format": 1, "world": "island"}
{"do": "build", "kind": "arrow", "at": [3, 2]}
{"do": "start_wave"}
"""


def error(read, content):
    with pytest.raises(BadInput) as caught:
        read(content, "mine")
    return str(caught.value)


def test_odd_signs_in_names_and_comments_are_fine_and_never_blamed():
    assert Level.parse(LEVEL).name == "A “quoted” – name"
    for old, new in (("gold = 100", "gold = "), ('name"', 'name" x'), ("hint =", "hint = =")):
        assert error(Level.parse, LEVEL.replace(old, new)).startswith("mine: not valid TOML: ")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"island"', "“island”", 2, "curly quotes (“)"),
        ('"island"', '"island”', 2, "curly quotes (”)"),
        ('"island"', "‘island’", 2, "curly quotes (‘)"),
        ('...\n"""', "...\n”””", 9, "curly quotes (”)"),
        ("gold = ", "gold\xa0= ", 11, "non-breaking space (U+00A0)"),
        ("gold = ", "gold =\u3000", 11, "special space (U+3000)"),
        ("100\n", "100\u2028", 11, "special line break (U+2028)"),
        ("[start]", "\u200b[start]", 10, "invisible character (U+200B)"),
        ("100", "–100", 11, "long dash (–)"),
        ("gold =", "gold ＝", 11, "full-width sign (＝)"),
        ('"island"', "&quot;island&quot;", 2, "HTML code (&quot;)"),
        ("s.big_ant", "s.big\\_ant", 13, "backslash"),
        ("\n", "\n> ", 2, "quoted message"),
        ("format", "1  format", 1, "line number"),
        ("[start]", "<<<<<<< HEAD\n[start]", 10, "merge conflict"),
        ("true", "True", 18, "lower case"),
        ("2.5", "2,5", 15, "comma in a number"),
        ("format = 1", "Here it is:\n\n```toml\nformat = 1", 3, "Markdown fence"),
        ("6 }]\n", "6 }]\n```", 21, "Markdown fence"),
        ("format = 1", r"{\rtf1\ansi format = 1", 1, "rich text (RTF)"),
        ("format = 1", "<!DOCTYPE html>", 1, "web page"),
        (" that may", "\nthat may", 4, "wrapped; join line 5"),
        (" or it", "\nor it", 5, "wrapped; join line 6"),
        ("o...", "o…", 8, "three dots"),
        ("o...", "o.\xa0.", 8, "no-break space"),
    ],
)
def test_a_damaged_level_is_told_with_its_cause_and_line(old, new, line, cause):
    told = error(Level.parse, LEVEL.replace(old, new).encode())
    assert any(f"line {line}: " in part and cause in part for part in told.splitlines()), told


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (TYPED.replace('"arrow"', "“arrow”"), 2, "curly quotes"),
        (TYPED.replace('"', "'"), 1, "single quotes"),
        (TYPED.replace("3, 2", "3,\xa02"), 2, "non-breaking space"),
        (TYPED.replace("3, 2", "3, −2"), 2, "long dash"),
        (TYPED.replace("}\n", "},\n"), 1, "comma with nothing after"),
        (TYPED + "// The end\n", 4, "comment"),
        (TYPED.replace("\n", " "), 1, "run together"),
        (f"```json\n{TYPED}```", 1, "Markdown fence"),
        (r"{\rtf1\ansi " + TYPED, 1, "rich text"),
        ('"' + TYPED.splitlines()[0].replace('"', '""') + '"', 1, "spreadsheet"),
        (TYPED.replace(' "at"', '\n  "at"'), 2, "pretty-printed"),
        ("\n".join(json.dumps(line, indent=2) for line in recorded()), 1, "pretty-printed"),
        (textwrap.fill(text(recorded()[:1]), 72), 1, "wrapped"),
        (json.dumps(recorded(), indent=2), 1, "in a list"),
        (LEVEL, 1, "TOML, as a level is"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_damaged_replay_is_told_with_its_cause_and_line(content, line, cause):
    told = error(read_replay, content.encode())
    assert told.startswith(f"mine, line {line}: ")
    assert cause in told


def test_a_replay_is_no_level():
    assert error(Level.parse, TYPED) == "mine: not valid TOML: it is JSON, as a replay is"
