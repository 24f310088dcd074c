"""What must hold in every registered world, whatever the player does."""

from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from frontends.pytest_plugin.contracts.games import (
    MOVES,
    SEEDS,
    actions,
    level_for,
    offer_for,
    perform,
    seeded,
)
from td_rules import BadInput, Game, Level, Refusal
from td_rules.bots.runner import find_bot, play_out
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame

ENDINGS = ("kill", "leak", "retreat")


@seeded()
@given(SEEDS, MOVES)
def test_currencies_and_lives_are_conserved_at_every_step(world, seed, moves):
    game = Game(level_for(world, seed), seed)
    purse, lives = Counter(game.view().meters), game.view().lives
    spent, refunded = Counter(), Counter()
    for action in actions(game, moves):
        for event in perform(game, action):
            match event.type:
                case "bounty":
                    purse[game.level.world.bounty_currency] += event.amount
                case "spend":
                    purse[event.currency] -= event.amount
                    spent[event.currency] += event.amount
                case "refund":
                    purse[event.currency] += event.amount
                    refunded[event.currency] += event.amount
                case "income":
                    purse[event.currency] += event.amount
                case "leak" | "loss":
                    lives -= event.lives
                case "lives":
                    lives += event.change
        assert (dict(game.view().meters), game.view().lives) == (dict(purse), lives)
        assert min(lives, *purse.values()) >= 0
        assert refunded <= spent


@seeded()
@given(SEEDS, MOVES)
def test_offers_preview_and_apply_agree_and_a_refusal_changes_nothing(world, seed, moves):
    game = Game(level_for(world, seed), seed)
    for kind, a, b in moves:
        for action in actions(game, [(kind, a, b)]) if kind in ("wait", "bot") else ():
            perform(game, action)
        before, meters = game.snapshot(), game.view().meters
        offer = offer_for(game, kind, a, b)
        preview = game.preview(offer.command)
        assert game.snapshot() == before
        result = game.apply(offer.command)
        if offer.refusal:
            assert preview == result == Refusal(offer.refusal, offer.preview, offer.discreet)
            assert game.snapshot() == before
        else:
            assert preview == offer.preview
            assert not isinstance(result, Refusal)
            paid = {name: meters[name] - now for name, now in game.view().meters.items()}
            assert paid == {name: preview.price * (name == preview.currency) for name in paid}


@seeded()
@given(SEEDS, MOVES, st.integers(1, 50))
def test_restoring_a_snapshot_at_any_tick_plays_on_identically(world, seed, moves, every):
    game, twin = Game(level_for(world, seed), seed), Game(level_for(world, seed), seed)
    for step, action in enumerate(actions(game, moves)):
        if step % every == 0:
            twin = Game.restore(twin.snapshot())
            assert twin.view() == game.view()
        assert perform(twin, action) == perform(game, action)


@seeded()
@given(SEEDS, MOVES)
def test_a_recording_verifies_and_replays_to_the_same_state(world, seed, moves):
    game = RecordedGame(level_for(world, seed), seed)
    events = [event for action in actions(game, moves) for event in perform(game, action)]
    game.mark()
    verdict = verify(read_replay(game.content()))
    assert (verdict.fault, verdict.events) == (None, len(events))
    assert verdict.game.snapshot().state == game.snapshot().state


@seeded()
@given(SEEDS, MOVES)
def test_every_wave_ends_and_every_enemy_exactly_once(world, seed, moves):
    game = Game(level_for(world, seed), seed)
    events = [event for action in actions(game, moves) for event in perform(game, action)]
    for _ in range(20 * 60 * 5):
        events += game.tick()
    assert game.phase != "wave"
    ends = [event.enemy for event in events if event.type in ENDINGS]
    spawned = {event.enemy for event in events if event.type == "spawn"}
    standing = spawned - set(ends)
    assert len(set(ends)) == len(ends) == len(spawned) - len(standing)
    assert {enemy.id for enemy in game.view().enemies} <= standing
    assert game.phase == "defeat" or not standing
    assert sum(event.type in ("victory", "defeat") for event in events) == game.view().over


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3),
)


@seeded()
@given(st.data())
def test_any_command_at_all_is_carried_out_or_changes_nothing(world, data):
    game = Game(Level.bundled(world))
    before = game.snapshot()
    for kind in game.level.world.commands:
        values = JSON | st.lists(st.integers(-2, 200), min_size=2, max_size=2)
        command = {name: data.draw(values) for name in kind.__struct_fields__}
        trial, result = Game.restore(before), None
        with suppress(BadInput):
            result = trial.apply({"do": kind.__struct_config__.tag, **command})
        assert (trial.snapshot() != before) == isinstance(result, list)


def test_a_whole_run_spawns_what_was_forecast(world):
    game = RecordedGame(Level.bundled(world))
    play_out(game, find_bot(game.level.world, "good", 1))
    assert game.phase == "victory"
    assert [dict(account.spawned) for account in game.ledger.fought] == [
        {arrival.kind: arrival.count for arrival in wave} for wave in game.view().forecast
    ]
