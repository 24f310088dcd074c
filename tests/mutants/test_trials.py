"""Mutants that are made by hand stand in for mutmut's, so these tests do not need it."""

import inspect
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

pytest.importorskip("resource", reason="trials are forked")

from td_rules.mechanics import purse
from tests.corpus import CORPUS
from tests.mutants.mutant import Mutant
from tests.mutants.results import Results
from tests.mutants.tally import COLUMNS, Tally
from tests.mutants.trials import CRASHES, DIFFERS, HANGS, witnesses

ACCEPTING, REFUSING = (CORPUS / "island" / f"{name}.jsonl" for name in ("arrow-reload", "refusals"))


def mutant(function, old, new, is_wording=False):
    lines, first = inspect.getsourcelines(function)
    line = first + next(number for number, text in enumerate(lines) if old in text)
    before, place = "".join(lines), range(line, line + 1)
    after = before.replace(old, new)
    return Mutant(function.__module__, function.__name__, before, after, place, is_wording)


MISREPORTS = mutant(purse.settle, "abs(preview.price)", "0")
FREE = mutant(purse.cannot_pay, "preview.price <= 0", "True")
CRASHING = mutant(purse.settle, "preview.price == 0", "preview.nothing")
ENDLESS = mutant(purse.settle, "preview.price == 0", "any(x for x in iter(int, 1))")


def passes(cache, planted, *corpora):
    fates = []
    for paths in corpora:
        results = Results(cache)
        fates.append(results.how_caught(planted, witnesses(paths)))
        results.save()
    return fates


@pytest.fixture(scope="module")
def fates():
    """A test's own process has threads, and so must not fork."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        yield lambda *arguments: pool.submit(passes, *arguments).result()


@pytest.mark.parametrize(
    ("planted", "how"), [(MISREPORTS, DIFFERS), (CRASHING, CRASHES), (ENDLESS, HANGS)]
)
def test_each_way_of_being_caught(fates, tmp_path, planted, how):
    assert fates(tmp_path / "cache", planted, [ACCEPTING]) == [how]


def test_a_rule_that_permits_too_much_is_caught_only_while_a_replay_asserts_it(fates, tmp_path):
    corpora = [ACCEPTING], [ACCEPTING, REFUSING], [ACCEPTING]
    assert fates(tmp_path / "cache", FREE, *corpora) == ["", DIFFERS, ""]


def test_a_name_outlasts_edits_to_other_lines_but_a_digest_does_not():
    edited = FREE._replace(before=f"{FREE.before}    pass\n", after=f"{FREE.after}    pass\n")
    assert edited.name == FREE.name
    assert FREE.name.startswith("purse.cannot_pay: if True or")
    assert edited.digest != FREE.digest


def test_the_shares():
    worded = mutant(purse.cannot_pay, "Not enough", "No", is_wording=True)
    fates = {MISREPORTS: DIFFERS, CRASHING: CRASHES, FREE: "", ENDLESS: "", worded: CRASHES}
    tally = Tally("shared", fates, {ENDLESS.name, CRASHING.name})
    assert dict(zip(COLUMNS, tally.row, strict=True)) == {
        **{"Rules": "shared", "Mutants": 5, "Caught": 3, "Raw": "60.0%"},
        **{"Wording": 1, "Listed": 1, "Survive": 1, "Share": "66.7%", "No crash": "50.0%"},
    }
    assert (tally.survivors, tally.wrongly_listed) == ([FREE], [CRASHING.name])
