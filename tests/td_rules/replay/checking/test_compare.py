from td_rules.replay.checking.accept import record_again
from td_rules.replay.checking.compare import Setting, compare
from tests.levels import island
from tests.td_rules.replay.runs import lines_of, read, recorded, swapped, without


def again(**how):
    return read(lines_of(record_again(read(recorded()), **how)[0]))


def test_a_changed_level_is_named_with_the_first_event_that_it_changed():
    found = compare(read(recorded()), again(level=island(waves=3, walker={"hp": 30, "bounty": 8})))
    assert found.settings == (Setting("enemies.walker.bounty", 7, 8),)
    assert (found.differs, found.orders) == (True, None)
    parted = found.events
    assert (parted.wave, parted.tick) == (1, 31)
    assert (parted.expected["amount"], parted.actual["amount"]) == (7, 8)
    assert [event["type"] for event in parted.before] == ["hit", "shot", "hit", "kill"]


def test_a_run_differs_from_its_own_beginning_either_way_round():
    whole, part = read(recorded()), again(until=31)
    assert compare(whole, again(until=15)).events.actual is None
    assert compare(part, whole).differs
    assert compare(whole, again(until=50)).differs  # No event falls in the ticks that are cut.
    assert not compare(whole, again()).differs


def test_a_later_difference_is_placed_in_its_wave():
    other = swapped(recorded(), [32, "spawn", 3, "walker"], [33, "spawn", 3, "walker"])
    parted = compare(read(other), read(recorded())).events
    assert (parted.wave, parted.tick) == (2, 32)


def test_only_what_both_record_is_compared_and_another_seed_is_no_difference():
    header, *lines = without(recorded(), "shot", "hit.damage")
    found = compare(read([header | {"seed": 5}, *lines]), read(recorded()))
    assert (found.differs, set(found.uncompared)) == (False, {"shot", "hit.damage"})
    assert found.settings == (Setting("seed", 5, 1),)
