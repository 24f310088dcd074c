from contextlib import suppress
from itertools import combinations
from string import ascii_lowercase, digits

import pytest
from msgspec.structs import force_setattr

from td_rules import BadInput
from td_rules.levels.code import MAX_LEVEL_SEED, Code
from td_rules.replay.generation import generate
from td_rules.world import Draft, find_world
from tests.levels import island_data

pytestmark = pytest.mark.usefixtures("generator")

DAILY, TYPED = Code("island", 1, "normal", 20261226), "island-1n-kaabaxgc"


def test_a_days_code_never_changes():
    assert (Code.daily("island", (2026, 12, 26), "Normal"), str(DAILY)) == (DAILY, TYPED)


@pytest.mark.parametrize("seed", [0, 1, 31, 32, 10**9, MAX_LEVEL_SEED])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_it_holds_the_world_the_version_the_difficulty_and_the_seed(seed, difficulty):
    code = Code.newest("island", seed, difficulty)
    assert Code.parse(str(code)) == code == Code("island", 1, difficulty, seed)


@pytest.mark.parametrize("typed", [" ISLAND-1N-KAABAXGC ", "`island\u20131n\u2011kaabaxgc`."])
def test_what_a_chat_does_to_it_does_no_harm(typed):
    assert Code.parse(typed) == DAILY


def slips(typed):
    for n in range(len(typed) + 1):
        yield typed[:n] + typed[n + 1 :]
        for char in ascii_lowercase + digits:
            yield from (typed[:n] + char + typed[n + 1 :], typed[:n] + char + typed[n:])
    for a, b in combinations(range(len(typed)), 2):
        yield typed[:a] + typed[b] + typed[a + 1 : b] + typed[a] + typed[b + 1 :]


def test_no_single_slip_names_another_level():
    read = set()
    for typed in slips(TYPED):
        with suppress(BadInput):
            read.add(Code.parse(typed))
    assert read == {DAILY}


def test_a_later_generators_code_asks_for_a_newer_polyhold():
    with pytest.raises(BadInput, match="needs a newer Polyhold"):
        Code.parse(str(Code("island", 2, "normal", 5)))


def test_a_level_whose_proof_loses_is_never_given_out():
    def unsound(seed, difficulty):
        yield 0
        return Draft(island_data(lives=1), ())

    force_setattr(find_world("island"), "generators", (unsound,))
    with pytest.raises(BadInput, match=f"the proof of `{TYPED}` does not win"):
        generate(DAILY)
