import re

import pytest

from td_rules import BadInput, Game, Level
from td_rules.levels.level import read_level
from tests.levels import build, group, island, island_data, of, run, to_toml

TEXT = Level.bundled().file.read_text(encoding="utf-8")


def error(content):
    with pytest.raises(BadInput) as caught:
        Level.parse(content, "my.toml")
    assert str(caught.value).startswith("my.toml: ")
    return str(caught.value)


def line_of(text):
    return TEXT[: TEXT.index(text)].count("\n") + 1


def first_wave(level):
    game = Game(level)
    build(game, "arrow", (3, 2))
    return run(game), game.view()


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        ("# caf\xe9\n" + TEXT).encode("cp1252"),
        TEXT.replace("\n", "  \n\n  "),
        TEXT.replace('"island"', '"ISLAND"').replace("s.arrow", "s.Arrow"),
        TEXT.replace("s.runner", "s.Runner").replace('"runner"', '"RUNNER"'),
        re.sub(r"= (\d+)(?=[,\n ])", r"= \1.0", TEXT),
    ],
    ids=["bom", "notepad", "utf16be", "cp1252", "spaces", "case", "kinds", "decimals"],
)
def test_a_level_reads_the_same_however_it_was_saved(content):
    assert first_wave(Level.parse(content)) == first_wave(Level.bundled())


@pytest.mark.parametrize(("reload", "ticks"), [(0.125, 3), (0.124, 2), (1.025, 21), (0.01, 1)])
def test_decimals_convert_exactly_and_half_up(reload, ticks):
    game = Game(island(arrow={"reload": reload, "range": 2.0005}))
    build(game, "arrow", (0, 0))
    assert of(run(game, 30), "shot", "tick")[:2] == [1, 1 + ticks]
    assert game.view().pieces[0].range == 2001


def test_a_typo_is_one_problem_with_a_suggestion():
    assert error(TEXT.replace("damage = 6", "damge = 6")) == (
        f"my.toml: line {line_of('damage = 6')}: "
        "unknown key `damge` in towers.arrow.tiers[1]; did you mean `damage`?"
    )


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("gold = 100", "gold = -1", "`start.gold` must be from 0"),
        ("gold = 100", "gold = 1.5", "whole number, not 1.5"),
        ("gold = 100", 'gold = "lots"', 'must be a number, not the text "lots"'),
        ("gold = 100", "gold = true", "must be a number, not true"),
        ("gold = 100", "gold = nan", "finite"),
        ("gold = 100", "gold = inf", "finite"),
        ("gold = 100", "gold = 0x" + "f" * 5000, "a number that large"),
        ("gold = 100", "", "missing key `gold` in start; it must be a number from 0"),
        ("gold = 100", "gold = ", "not valid TOML: Invalid value (at line"),
        ("lives = 20", "lives = 0", "`start.lives` must be from 1"),
        ("format = 2", "format = 3", "format 3, and this Polyhold reads formats up to 2"),
        ('"island"', '"iland"', "did you mean `island`?"),
        ('world = "island"', "", "missing key `world`"),
        ("towers.cannon", "towers.canon", "did you mean `cannon`?"),
        ("enemies.brute", "enemies.Runner", "defined twice"),
        ('enemy = "boss"', 'enemy = "bos"', "`waves[10].groups[1].enemy` names the unknown `bos`"),
        ("refund = 0.75", "refund = 1.1", "`refund` must be from 0 to 1"),
        ("slow = 0.35", "slow = 35", "from 0 to 0.95"),
        ("[start]", "[[start]]", "`start` must be a table, not a list"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_its_place_and_what_would_be_right(old, new, told):
    assert told in error(TEXT.replace(old, new))


def test_all_problems_are_told_at_once_in_the_order_of_their_lines():
    slips = {
        "refund = 0.75": "refund = 2",
        "T.####o.#": "T.####x.#",
        "~^#######o": "~^######o",
        "[start]\ngold = 100": "[start]\n",
        "leak = 3": "leak = []",
        "count = 26": "count = 0",
    }
    text = TEXT
    for old, new in slips.items():
        text = text.replace(old, new)
    head, *problems = error(text).splitlines()
    assert head == "my.toml: 6 problems"
    assert [p.split(":")[0] for p in problems] == [f"  line {line_of(old)}" for old in slips]
    assert "`enemies.brute.leak` must be a number" in problems[4]


def test_a_broken_path_is_told_with_the_line_of_its_row():
    message = error(TEXT.replace("~^#######o", "~^###.###o"))
    assert f"line {line_of('~^#######o')}: `map` has a path that breaks off at (4, 7)" in message


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ("P#.#H", "breaks off at (1, 0)"),
        ("P##H\n.#..", "forks at (1, 0)"),
        ("P#H.#", "path tile at (4, 0)"),
        ("P##", "one heart `H`, but has none"),
        ("P#H\n..P", "one at (0, 0) and one at (2, 1)"),
        ("P#H\n.x.", "unknown sign 'x' at (1, 1)"),
        ("P#H\n..", "2 tiles in the row y = 1"),
        ("", "is empty"),
        ("P" + "#" * 127 + "H", "128 x 128"),
    ],
)
def test_a_bad_map_names_the_tile(rows, told):
    assert told in error(to_toml(island_data(map=rows)))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (TEXT + "#" * 1_000_000, "1 MB"),
        (to_toml(island_data(waves=1001)), "1,000"),
        (to_toml(island_data(group(count=6000), group(count=6000))), "10,000"),
        ("a = " + "[" * 40 + "]" * 40, "limit of 32"),
        ("a = " + "[" * 100_000, "limit of 32"),
        ("a." * 400_000 + "a = 1", "limit of 32"),
    ],
    ids=["size", "waves", "enemies", "nesting", "recursion", "dotted"],
)
def test_limits_are_named(content, limit):
    assert limit in error(content)


def test_text_from_a_file_has_no_control_characters():
    assert Level.parse(TEXT.replace("Skyheart", r"[/x]\u001b[2J\u202e!")).name == "[/x][2J!"
    assert "\x1b" not in error('"\\u001b[2J" = 1\n' + TEXT)


def test_an_accent_reads_the_same_whether_or_not_it_is_a_character_of_its_own():
    assert Level.parse(TEXT.replace("Skyheart", "Cafe\u0301")).name == "Caf\xe9"


def test_a_hint_replaces_the_worlds_first_steps_and_names_no_key():
    assert Level.bundled().first_steps == Level.bundled().world.first_steps
    ((verb, text),) = Level.parse('hint = "Mind {the} \\u001bgap {"\n' + TEXT).first_steps
    assert (verb, text.format_map({})) == ("start_wave", "Mind {the} gap {")


def test_a_level_may_have_fewer_kinds():
    data = island_data()
    del data["towers"]["arrow"], data["towers"]["frost"]
    assert [offer.label for offer in Game(Level.parse(to_toml(data))).offers()] == [
        "Cannon",
        "Start wave",
    ]


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"towers": {"cannon": None}}, "towers.cannon"),
        ({"towers": {"arrow": {"tiers": [None]}}}, "towers.arrow.tiers[1]"),
        ({"waves": [None]}, "waves[1]"),
    ],
)
def test_a_null_in_a_replays_copy_of_a_level_is_no_table(change, place):
    with pytest.raises(BadInput) as caught:
        read_level({**Level.bundled().data, **change}, "copy")
    assert str(caught.value) == f"copy: `{place}` must be a table, not null"


def test_a_key_of_the_level_that_was_typed_at_the_end_is_sent_to_the_top():
    text = Level.bundled().file.read_text(encoding="utf-8") + 'season = "winter"\n'
    with pytest.raises(BadInput, match=r"unknown key `season` in .* above the first \[table\]"):
        Level.parse(text)
