import random
from itertools import pairwise
from string import ascii_lowercase

import pytest

from frontends.common.controller import Controller
from frontends.common.input.jump_labels import labelled
from frontends.common.input.shapes import straight_runs
from frontends.common.input.trial import Trial
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present, present_buttons
from td_rules import Level, Refusal
from td_rules.commands import Build, StartWave
from td_rules.grid import rectangle, tile_of
from td_rules.replay.recording import RecordedGame


@pytest.mark.parametrize("count", [1, 26, 27, 700])
def test_each_place_has_a_label_that_starts_no_other(count):
    labels = sorted(labelled([(n, 0) for n in range(count)], ascii_lowercase))
    assert len(labels) == count
    assert not any(b.startswith(a) for a, b in pairwise(labels))


@pytest.mark.parametrize("seed", range(5))
def test_straight_runs_cover_each_tile_once(seed):
    tiles = random.Random(seed).sample(rectangle((0, 0), (7, 7)), 40)
    assert sorted(cell for run in straight_runs(tiles) for cell in rectangle(*run)) == sorted(tiles)


def test_a_trial_does_not_find_a_hidden_enemy_and_the_real_batch_is_all_or_none():
    game = RecordedGame(Level.bundled("seaside", "ghost-sands"))
    game.apply({"do": "dig", "at": [0, 0], "to": [30, 1]})
    game._run.lives = 999
    while game.phase != "victory":
        game.apply(StartWave())
        game.tick()
        seen = {(tile_of(e.at[0]), tile_of(e.at[1])) for e in game.view().enemies}
        hidden = {critter.cell for critter in game._run.critters} - seen
        answers = ((cell, game.preview(Build("wall", cell))) for cell in sorted(hidden))
        if cell := next(
            (c for c, a in answers if getattr(a, "discreet", False) and c[0] > 1), None
        ):
            break
    commands, trial = [Build("wall", (1, 0)), Build("wall", cell)], Trial(game)
    for command in commands:
        trial.give(command)
    batch = trial.batch("lay", ())
    assert (batch.refusal, len(batch.new_pieces)) == (None, 2)
    assert isinstance(game.apply_all(commands), Refusal)
    assert game.view().pieces == ()


@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
def test_under_random_keys_a_batch_costs_what_it_showed(world):
    keys = [*"hjkl" * 3, *"1122w*;0szyud[", *["enter"] * 6, "escape", "tab", "shift+down"]
    c, rng, laid = Controller(Setup(Level.bundled(world))), random.Random(1), 0
    c.start()
    c.mode.game._run.purse = dict.fromkeys(c.view.meters, 5000)
    c.mode.game._view = None
    for key in rng.choices(keys, k=1200):
        mode, before, given = c.mode, c.view.meters, len(c.mode.game.orders)
        placement = mode.offers.placement(c.cursor)
        batch = mode.shortcuts.proposal or (placement and placement.batch)
        assert present(c).focus in (None, *(b.action for b in present_buttons(c)))
        if key == "enter" and mode.focus and not mode.prompt:
            key = "escape"  # The button might end the run.
        c.press(key)
        if key == "enter" and batch and len(mode.game.orders) > given:
            currency, laid = batch.preview.currency, laid + 1
            assert tuple(order.command for order in mode.game.orders[given:]) == batch.commands
            assert before[currency] - c.view.meters[currency] == batch.preview.price
    assert laid
