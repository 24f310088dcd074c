"""What a search relies on, in every registered world: copies, pickles and the legal commands."""

import copy
import pickle

from hypothesis import given

from frontends.pytest_plugin.contracts.games import (
    MOVES,
    SEEDS,
    actions,
    level_for,
    perform,
    positions,
    seeded,
)
from td_rules import Game, Level, Preview, Refusal
from td_rules.commands import Build, StartWave
from td_rules.game import as_seen
from td_rules.grid import rectangle
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import read_replay
from td_rules.replay.recording import RecordedGame


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def played(game, moves):
    for action in actions(game, moves):
        perform(game, action)
    return game


def rest_of_wave(game):
    game.apply(StartWave())
    return [game.tick() for _ in range(200)]


def tiles(game):
    board = game.view().board
    return rectangle((0, 0), (board.width - 1, board.height - 1))


@seeded(4)
@given(SEEDS, MOVES)
def test_every_kind_of_copy_goes_on_alike_and_alone(world, seed, moves):
    game = played(Game(level_for(world, seed), seed), moves)
    before = game.view()
    copies = [game.copy(), copy.deepcopy(game), pickled(game)]
    copies += [Game.restore(clone(game.snapshot())) for clone in (copy.deepcopy, pickled)]
    futures = [rest_of_wave(each) for each in copies]
    assert Game.restore(game.snapshot()).view() == before
    assert futures == [rest_of_wave(game)] * len(copies)


@seeded(2)
@given(SEEDS, MOVES)
def test_a_copy_of_a_recorded_game_keeps_a_recording_of_its_own(world, seed, moves):
    game = played(RecordedGame(level_for(world, seed), seed), moves)
    before = game.content(), list(game.events), list(game.orders), copy.deepcopy(game.ledger.waves)
    copies = [game.copy(), copy.deepcopy(game), pickled(game)]
    for each in copies:
        rest_of_wave(each)
        assert each.ledger.fought
    assert (game.content(), game.events, game.orders, game.ledger.waves) == before
    rest_of_wave(game)
    for each in copies:
        assert (each.content(), each.ledger.waves) == (game.content(), game.ledger.waves)
        each.go_to(each.before_wave())
        assert each.phase == "build"
    assert verify(read_replay(copies[-1].content(), "copy")).fault is None


def test_a_level_survives_copying(world):
    bundled, own = Level.bundled(world), level_for(world, 1)
    assert pickled(bundled) is bundled
    for clone in (copy.deepcopy, pickled):
        assert (clone(own).data, clone(own).name, clone(own).file) == (own.data, own.name, None)
        assert Game(clone(own)).view() == Game(own).view()


@seeded(3)
@given(SEEDS, MOVES)
def test_the_legal_commands_are_just_those_that_would_be_accepted(world, seed, moves):
    check_legal_commands(played(Game(level_for(world, seed), seed), moves))


def test_they_are_so_late_in_a_good_run(world):
    for game in positions(world)[-4:-2]:
        check_legal_commands(game)


def check_legal_commands(game):
    legal = game.legal_commands()
    assert legal == as_seen(game)[0].legal_commands()
    assert len(set(legal)) == len(legal)
    offers = [offer for cell in (None, *tiles(game)) for offer in game.offers(cell)]
    kinds = {offer.command.kind for offer in offers if isinstance(offer.command, Build)}
    builds = (Build(kind, cell) for kind in kinds for cell in tiles(game))
    for command in {*legal, *builds, *(offer.command for offer in offers)}:
        if game.accepts(command):
            assert command in legal
        elif command in legal:
            assert game.preview(command).discreet
    for offer in offers:
        assert game.accepts(offer.command) == (offer.refusal is None)
    for command in legal[::17]:
        answer = game.preview(command)
        assert isinstance(game.copy().apply(command), Refusal) != isinstance(answer, Preview)
