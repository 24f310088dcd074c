from td_rules import Game
from td_rules.commands import Build
from td_rules.grid import tile_of
from tests.levels import run
from tests.td_rules.worlds.seaside.beach import beach, burst


def tile_under_critter(kind):
    """Both kinds walk alike, so the tile is taken from a crab, which can be seen."""
    game, shown = Game(beach(burst(kind))), Game(beach(burst("crab")))
    run(game, 60)
    run(shown, 60)
    return game, tuple(map(tile_of, shown.view().enemies[0].at))


def test_a_tile_under_a_hidden_crab_is_listed_though_it_is_refused():
    game, tile = tile_under_critter("sand_crab")
    assert Build("wall", tile) in game.legal_commands()
    assert not game.accepts(Build("wall", tile))


def test_a_tile_under_a_crab_that_is_seen_is_not_listed():
    game, (x, y) = tile_under_critter("crab")
    assert Build("wall", (x, y)) not in game.legal_commands()
    assert Build("wall", (x - 1, y)) in game.legal_commands()
