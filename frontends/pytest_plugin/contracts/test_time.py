"""Seeking, undo, rewind and the outlook, in every registered world."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from frontends.pytest_plugin.contracts.games import (
    MOVES,
    SEEDS,
    actions,
    level_for,
    perform,
    seeded,
)
from td_rules import Game, Refusal
from td_rules.bots.outlook import Outlook
from td_rules.commands import StartWave
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.timeline import Timeline


@seeded()
@given(SEEDS, MOVES, st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 3)), min_size=5))
def test_any_walk_of_seeks_equals_straight_play(world, seed, moves, walk):
    game = RecordedGame(level_for(world, seed), seed)
    straight = [(game.snapshot().state, 0)]
    for action in actions(game, moves):
        before = game.ticks, len(game.orders)
        perform(game, action)
        if (game.ticks, len(game.orders)) != before:
            straight.append((game.snapshot().state, len(game.events)))
    game.mark()
    timeline = Timeline(read_replay(game.content()))
    assert timeline.end == len(straight) - 1
    walker = timeline.new_game()
    for number, steps in walk:
        moment = number % len(straight)
        timeline.seek(walker, moment)
        for _ in range(steps := min(steps, timeline.end - moment)):
            timeline.step(walker)
        state, events = straight[moment + steps]
        assert (walker.snapshot().state, walker.events) == (state, game.events[:events])
    walker.mark()
    verdict = verify(read_replay(walker.content()))
    assert (verdict.fault, verdict.game.view()) == (None, walker.view())


@seeded()
@given(SEEDS, MOVES, st.lists(st.sampled_from(["", "", "z", "z z", "b enter", "o"]), min_size=12))
def test_after_any_commands_undos_and_rewinds_the_file_replays_to_the_screen(
    world, seed, moves, thoughts
):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "run.jsonl"
        c = Controller(Setup(level_for(world, seed), seed, record=path))
        c.start()
        for move, keys in zip(moves[:20], thoughts, strict=False):
            given_now = list(actions(c.mode.game, [move]))
            for command in filter(None, given_now):
                c.command(command)
            c.mode.step(given_now.count(None))
            for key in keys.split():
                c.press(key)
        c.close()
        verdict = verify(load_replay(path))
        assert (verdict.fault, verdict.game.view()) == (None, c.view)
        assert all(verify(load_replay(kept)).fault is None for kept in Path(folder).iterdir())


@seeded()
@given(SEEDS, MOVES)
def test_undo_restores_the_very_state_before_the_command(world, seed, moves):
    game = RecordedGame(level_for(world, seed), seed)
    for action in actions(game, moves[:20]):
        before = (game.snapshot(), game.content()) if game.phase == "build" and action else None
        accepted = before and not isinstance(game.preview(action), Refusal)
        events = perform(game, action)
        if accepted and game.phase == "build":
            game.go_to(game.last_turn()[0])
            assert (game.snapshot(), game.content()) == before
            assert perform(game, action) == events


@seeded()
@given(SEEDS, MOVES)
def test_with_nothing_hidden_the_outlook_is_what_then_happens(world, seed, moves):
    game = Game(level_for(world, seed), seed)
    for action in actions(game, moves[:15]):
        perform(game, action)
    if game.view().over:
        return
    before, view, outlook = game.snapshot(), game.view(), Outlook(game)
    while not outlook.done:
        outlook.play(50)
    assert game.snapshot() == before
    events = perform(game, StartWave())
    while game.phase == "wave":
        events += game.tick()
    if not outlook.hidden:
        kinds = {e.id: e.kind for e in view.enemies}
        kinds |= {e.enemy: e.kind for e in events if e.type == "spawn"}
        assert outlook.leaks == Counter(kinds[e.enemy] for e in events if e.type == "leak")
        assert [p.id for p in outlook.lost] == [e.tower for e in events if e.type == "destroyed"]
        assert outlook.lives_lost == view.lives - game.view().lives
        assert outlook.defeat == (game.phase == "defeat")
