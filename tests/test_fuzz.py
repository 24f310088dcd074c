"""A short run of the fuzzer, which `python -m tests.fuzz COUNT` runs at length."""

import pytest

from tests import fuzz


@pytest.mark.parametrize("kind", [fuzz.level, fuzz.replay, fuzz.settings, fuzz.profile])
def test_a_changed_file_is_refused_in_plain_words_or_else_works(kind):
    assert {fuzz.attempt(kind, seed) for seed in range(40)} == {"accepted", "refused"}


@pytest.mark.parametrize("seed", range(8))
def test_an_extreme_level_plays(seed):
    assert fuzz.attempt(fuzz.extreme_level, seed) == "accepted"
