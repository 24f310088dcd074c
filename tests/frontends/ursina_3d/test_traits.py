"""Traits and looks, as the window shows them."""

from itertools import combinations

from frontends.ursina_3d.art.island import ART
from frontends.ursina_3d.mesh.portrait import portrait
from td_rules import Game, Level


def test_each_trait_has_an_emblem_of_its_own_shape_that_tops_any_look():
    levels = Level.campaign("island")
    arrivals = [a for level in levels for wave in Game(level).view().forecast for a in wave]
    assert {trait.name for a in arrivals for trait in a.details.traits} == set(ART.traits)
    shapes = [
        portrait(make(), 24, -52, 26).getchannel("A").tobytes() for make in ART.traits.values()
    ]
    for one, other in combinations(shapes, 2):
        assert sum(abs(a - b) > 128 for a, b in zip(one, other, strict=True)) > 20
    for arrival in (a for a in arrivals if a.details.traits):
        bare = ART.enemies[arrival.details.look or arrival.kind].walk(0)
        assert ART.enemy(arrival.kind, arrival.details).walk(0).height > bare.height
