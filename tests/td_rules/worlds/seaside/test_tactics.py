"""How the tactics that the planner and the hint use answer fish."""

from td_rules import Game
from td_rules.bots.hint import Hint
from td_rules.commands import Build
from td_rules.game import moves_in_style
from td_rules.worlds.seaside.bots.style import Style
from tests.levels import build, of, run
from tests.td_rules.worlds.seaside.beach import beach, burst


def mortar_lanes(game, **style):
    for command in moves_in_style(game, Style(depth=0, bait=0, **style)):
        game.apply(command)
    return [piece.cell[1] for piece in game.view().pieces if piece.kind == "mortar"]


def test_one_mortar_goes_between_two_lanes_of_fish():
    fish = burst("flying_fish", lane=2), burst("flying_fish", lane=4, after=5)
    assert mortar_lanes(Game(beach(*fish, lanes=7))) == [3]


def test_sand_for_one_mortar_goes_to_the_lane_with_the_most_fish():
    fish = burst("flying_fish", lane=0), burst("flying_fish", 3, lane=6, every=2)
    assert mortar_lanes(Game(beach(*fish, lanes=7, sand=8))) in ([5], [6])


def test_a_hint_sells_a_castle_in_an_empty_lane_to_pay_for_a_mortar():
    game = Game(beach(burst("flying_fish", 3, lane=0, every=5), sand=28, wet=0))
    build(game, "archer", (1, 2))
    build(game, "archer", (2, 2))
    assert not game.accepts(Build("mortar", (3, 0)))
    hint = Hint(game)
    while not hint.done:
        hint.play()
    assert hint.move.what == "sell, build 1 mortar"
    for command in hint.move.commands:
        game.apply(command)
    assert of(run(game), "leak", "enemy") == []
