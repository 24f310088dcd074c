import ast
import re
import string
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

import frontends.common
from frontends.common.input.actions import action_table, settable_actions
from frontends.common.input.key_map import KeyMap
from td_rules import BadInput
from td_rules.plugin import WorldAction
from td_rules.world import find_world, world_names

WORLD_WORDS = re.compile(r"\b(dig|digs|digging|feed|hives?|farmer|fish|tide|island|seaside|farm)\b")


@pytest.mark.parametrize(
    ("verb", "key", "owner"),
    [("dig", "d", "seaside"), ("feed", "e", "farm"), ("send", "g", "farm")],
)
def test_a_worlds_own_row_is_in_its_table_alone(verb, key, owner):
    assert [w for w in ("island", "seaside", "farm") if verb in action_table(w)] == [owner]
    row = action_table(owner)[verb]
    assert (row.keys, row.modes, settable_actions()[verb]) == ((key,), ("play",), row)


@pytest.mark.parametrize("world", world_names())
def test_a_worlds_rows_bring_their_keys_and_help(world):
    table, rows = action_table(world), find_world(world).actions
    assert [(table[row.verb].keys, table[row.verb].help) for row in rows] == [
        (row.keys, row.help) for row in rows
    ]


@pytest.mark.parametrize("world", world_names())
def test_no_default_key_starts_two_actions_in_one_mode(world):
    pairs = combinations(action_table(world).values(), 2)
    assert [(a.name, b.name) for a, b in pairs if a.meets(b) and {*a.keys} & {*b.keys}] == []


def test_the_shared_code_has_no_worlds_words():
    """Docstrings may give examples, so only names and other strings are searched."""
    found = []
    for path in Path(frontends.common.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in (node for node in nodes if node not in docstrings):
            texts = (value for _, value in ast.iter_fields(node) if isinstance(value, str))
            words = WORLD_WORDS.findall(" ".join(texts).replace("_", " ").lower())
            found += [(path.name, word) for word in words]
    assert found == []


@pytest.mark.parametrize("key", ["k", "q", "M", "1", " ", "enter", ""])
def test_a_world_cannot_take_a_key_that_would_not_work_or_that_play_needs(key):
    with pytest.raises(BadInput, match="`stoke` cannot have the key"):
        WorldAction("stoke", (key,), "stoke a stove")


@pytest.mark.parametrize("key", string.ascii_lowercase + string.punctuation + string.digits)
def test_any_key_that_a_world_may_take_reaches_its_command_first(key, monkeypatch):
    try:
        row = WorldAction("stoke", (key,), "stoke a stove")
    except BadInput:
        assert KeyMap(action_table("island"), {}).actions(key)
    else:
        world = replace(find_world("island"), actions=(row,), commands=())
        monkeypatch.setattr("frontends.common.input.actions.find_world", lambda name: world)
        assert KeyMap(action_table.__wrapped__("island"), {}).actions(key)[0] == "stoke"
