"""Long work on a replay shows its progress on stderr, and leaves the results as they are."""

import itertools
import re
import sys

import pytest


@pytest.fixture
def slow(monkeypatch):
    """The engine reports at every step, and each report finds that ten seconds have passed."""
    monkeypatch.setattr("td_rules.progress._WORK_PER_REPORT", 1)
    monkeypatch.setattr("frontends.cli.progress.perf_counter", itertools.count(step=10).__next__)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("verify good.jsonl --json", r"good.jsonl: verifying, tick 1 of \d+"),
        ("verify typed.jsonl", r"typed.jsonl: verifying, tick 1"),
        ("accept good.jsonl", r"good.jsonl: recording, tick 1 of \d+"),
        ("report good.jsonl", r"good.jsonl: adding up, tick 1 of \d+"),
        ("diff good.jsonl typed.jsonl", r"typed.jsonl: playing, tick 1"),
        ("events good.jsonl", r"good.jsonl: reading, line 2 of \d+"),
        ("events typed.jsonl", r"typed.jsonl: playing, tick 1"),
    ],
)
def test_only_slow_work_shows_its_progress(polyhold, request, line, told):
    polyhold("replay accept good.jsonl")
    *quick, silence = polyhold(f"replay {line}")
    request.getfixturevalue("slow")
    *results, err = polyhold(f"replay {line}")
    assert (results, silence) == (quick, "")
    assert re.search(f"^polyhold: {told}$", err, re.MULTILINE)


def test_a_terminal_gets_one_line_that_is_erased_at_the_end(polyhold, monkeypatch, slow):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    *_, last, erased, rest = (err := polyhold("replay verify good.jsonl")[2]).split("\r")
    assert last.startswith("verifying, tick ")
    assert (erased, rest, "\n" in err) == (" " * len(last), "", False)
