"""What counts as the rules is worked out from the source."""

import ast
from functools import cache

import pytest

from td_rules.world import find_world
from tests.mutants.scope import rules_of

scope_of = cache(rules_of)


def texts(nodes):
    return {ast.unparse(node) for node in nodes if isinstance(node, ast.expr)}


@pytest.mark.parametrize("world", ["island", "farm", "seaside"])
def test_bots_generators_shortcuts_and_the_view_are_left_out(world):
    parts = {part for f in scope_of(world).functions for part in f.module.split(".")[3:]}
    assert {"rules", "level", "state"} <= parts
    assert parts.isdisjoint({"bots", "generator", "search_rules", "view"})


@pytest.mark.parametrize("world", ["island", "farm", "seaside"])
def test_every_event_that_the_rules_make_is_in_scope(world):
    """An event that a kept function makes in a dropped statement would be a hole in the scope."""
    scope, events = scope_of(world), {kind.__name__ for kind in find_world(world).events}
    made = [
        node
        for function in scope.functions
        for node in ast.walk(function.node)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in events
    ]
    assert [ast.unparse(node) for node in made if node not in scope.kept] == []
    assert events - texts(scope.kept) == set()


def test_a_price_is_a_rule_but_an_overlay_is_not_and_a_reason_is_wording():
    scope = scope_of("island")
    rules, wording = texts(scope.kept - scope.wording), texts(scope.wording)
    assert "then.cost" in rules
    assert not any(text.startswith("Disc(") for text in rules | wording)
    assert "'This pad is taken.'" in wording - rules
