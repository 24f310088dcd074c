import pytest

from frontends.common.storage.files import load_replay
from td_rules import BadInput
from td_rules.replay.checking.accept import record_again
from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.audit import audit
from td_rules.replay.results.standing import Standing
from tests.corpus import CORPUS
from tests.levels import build, do
from tests.td_rules.replay.runs import lines_of, read, recorded, swapped, without
from tests.td_rules.worlds.farm.plot import line, plot

HIT, KILL, SPAWN = (
    [1, "hit", 2, 1, 6, 24],
    [31, "kill", 2, 1, 1550, 1000],
    [1, "spawn", 2, "walker"],
)
BUILT = [0, "built", 1, "arrow", 0, 0]
FIELDS = recorded()[0]["events"]


@pytest.mark.parametrize("name", ["island/defeat", "seaside/defeat", "farm/harvest-and-expansion"])
def test_the_recorded_events_give_the_accounts_that_playing_does(name):
    replay = load_replay(CORPUS / f"{name}.jsonl")
    found, game = audit(replay), record_again(replay)[0]
    assert (found.ledger.waves, found.ledger.pieces) == (game.ledger.waves, game.ledger.pieces)
    assert found.end == Standing.of(game.view())
    assert found.ledger.waves[-1].purse == game.view().meters


def test_a_price_goes_to_the_pieces_that_it_was_for():
    game = RecordedGame(plot())
    line(game, "fence", (5, 5), (6, 5))  # Ids 6 and 7, at 4 each.
    do(game, "unlock", kind="cobblestone")
    build(game, "cobblestone", (5, 5))  # For 8, less 3 for the fence under it.
    build(game, "hive", (10, 10))
    build(game, "hive", (12, 12))
    do(game, "feed")  # For 6 each.
    do(game, "expand")
    costs = audit(read(lines_of(game))).costs
    assert {n: cost["coins"] for n, cost in costs.items()} == {6: 4, 7: 4, 8: 5, 9: 66, 10: 66}


@pytest.mark.parametrize("gap", [*FIELDS, *(f"{t}.{f}" for t in FIELDS for f in FIELDS[t])])
def test_a_missing_type_or_field_spoils_only_what_rests_on_it(gap):
    found = audit(read(without(recorded(), gap)))
    first, _ = found.ledger.waves
    assert first.ticks == 31
    assert first.damage == (0 if gap in ("hit", "hit.damage") else 30)
    assert first.killed.total() == (gap != "kill")
    if gap.split(".")[0] in ("hit", "kill", "spawn", "built", "wave_end"):
        assert found.unrecorded == (gap,)


def test_unknown_types_and_fields_are_passed_over():
    header, *lines = swapped(recorded(), SPAWN, [*SPAWN, "blue"], [1, "taunt", {"deep": [1]}])
    lines = [[*x, "red"] if x == [32, "spawn", 3, "walker"] else x for x in lines]
    events = FIELDS | {"spawn": ["enemy", "kind", "hat"], "taunt": ["tower"]}
    found = audit(read([header | {"events": events}, *lines]))
    assert (found.unrecorded, found.ledger.waves) == ((), audit(read(recorded())).ledger.waves)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (HIT, [[1, "hit", 2, 9, 6, 24]], "names tower 9, which was never built"),
        (HIT, [[1, "hit", 9, 1, 6, 24]], "names enemy 9, which never spawned"),
        (HIT, [[1, "hit", 2, 1, "much", 24]], "has a bad value"),
        (HIT, [[1, "hit", [2], 1, 6, 24]], "has a bad value"),
        (HIT, [[0, "hit", 2, 1, 6, 24]], "comes after one of tick 1"),
        (HIT, [[1, "wave_start", 2]], "comes before wave 1 has ended"),
        (HIT, [[1, "leak", 2, 21]], "leaves -1 lives"),
        (HIT, [[1, "spend", "gold", 961]], "leaves -1 gold"),
        (KILL, [KILL, [31, "leak", 2, 1]], "ends enemy 2, which is gone already"),
        (SPAWN, [SPAWN, SPAWN], "spawns enemy 2 a second time"),
        (BUILT, [BUILT, BUILT], "builds tower 1 a second time"),
        (BUILT, [[0, "wave_end", 1]], "comes before wave 1 has started"),
        ([31, "wave_end", 1], [[31, "wave_end", 3]], "names wave 3, and the run is at wave 1"),
    ],
)
def test_a_contradiction_is_named_with_its_line(old, new, told):
    with pytest.raises(BadInput) as caught:
        audit(read(swapped(recorded(), old, *new)))
    number, (tick, tag, *_) = recorded().index(old) + len(new), new[-1]
    assert f"run.jsonl, line {number}: the `{tag}` event of tick {tick} {told}" in str(caught.value)
