"""`legal_commands()` beside asking `offers()` at every tile, on each world's main level.

Each call gets a fresh copy of its position, so neither side finds the other's work cached.
"""

from functools import partial

from frontends.pytest_plugin.contracts.games import positions
from td_rules import Game
from td_rules.grid import rectangle
from td_rules.world import world_names
from tests.benchmarks.figures import compare, cpu


def milliseconds(games, ask):
    copies = [game.copy() for game in games]
    return 1000 * cpu(lambda: [len(ask(game)) for game in copies])[0] / len(games)


def from_offers(cells, game):
    return [offer.command for cell in cells for offer in game.offers(cell) if not offer.refusal]


def main():
    for world in world_names():
        games = positions(world)
        board = games[0].view().board
        cells = [None, *rectangle((0, 0), (board.width - 1, board.height - 1))]
        offers = partial(milliseconds, games, partial(from_offers, cells))
        legal = partial(milliseconds, games, Game.legal_commands)
        compare(
            f"{world}: offers at every tile / legal commands", "ms", offers, legal, "target 10", 5
        )
