"""Every line of `public_names.txt` is a promise. Adding passes; removing or renaming fails.

To promise more, copy the new lines from `python -m tests.public_names`.
"""

from importlib import import_module
from pathlib import Path

import pytest

from td_rules import Offer, View
from td_rules.plugin import Badge
from td_rules.world import find_world
from tests.public_names import MODULES, held_by, public_names


def keeps(promised, now):
    """Whether each call that the promised parameters allowed still works."""

    def by_position(words):
        return [word.strip("?") for word in words if not word.startswith("*")]

    def names(words):
        return {word.strip("*?") for word in words}

    def required(words):
        return names(word for word in words if not word.endswith("?"))

    order = by_position(promised)
    return (
        by_position(now)[: len(order)] == order
        and names(promised) <= names(now)
        and required(now) <= required(promised)
    )


def test_every_promise_is_kept():
    today, broken = public_names(), {}
    lines = Path(__file__).with_name("public_names.txt").read_text().splitlines()
    assert lines
    for line in lines:
        name, _, promised = line.partition(":")
        if name not in today or not keeps(promised.split(), today[name]):
            broken[line] = today.get(name, "gone")
    assert broken == {}


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("level seed? *quiet?", True),
        ("level seed? more? *quiet? *loud?", True),
        ("level? seed? quiet?", True),
        ("level seed?", False),
        ("level luck? *quiet?", False),
        ("level more? seed? *quiet?", False),
        ("level *seed? *quiet?", False),
        ("level seed *quiet?", False),
        ("level seed? *quiet? *loud", False),
    ],
)
def test_only_a_change_that_breaks_a_caller_breaks_a_promise(now, kept):
    assert keeps(["level", "seed?", "*quiet?"], now.split()) == kept


def test_every_class_of_an_event_or_of_a_view_is_public():
    modules = map(import_module, MODULES)
    public = [getattr(module, name) for module in modules for name in module.__all__]
    events = [kind for world in ("island", "seaside", "farm") for kind in find_world(world).events]
    assert Badge in (held := set(held_by(View)))
    assert [kind for kind in (*held, *held_by(Offer), *events) if kind not in public] == []
