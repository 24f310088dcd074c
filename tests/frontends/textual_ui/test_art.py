import pytest

from frontends.textual_ui.art import art_for
from frontends.textual_ui.colour_modes import _to_ascii
from td_rules import Game, Level
from td_rules.world import world_names
from tests.levels import tiers_of


@pytest.mark.parametrize("world", world_names())
def test_every_kind_and_tier_in_a_bundled_level_has_a_look_of_its_own(world):
    art, level = art_for(world), Level.bundled(world)
    pieces = [(art.pieces[kind], tier) for kind, n in tiers_of(level).items() for tier in range(n)]
    kinds = {arrival.kind for wave in Game(level).view().forecast for arrival in wave}
    enemies = [art.enemies[kind] for kind in kinds]
    signs = [look.sign(tier) for look, tier in pieces] + [look.sign for look in enemies]
    sprites = [look.sprite(tier, 6) for look, tier in pieces] + [e.sprites[6][0] for e in enemies]
    assert len(set(signs)) == len({sprite.pixels for sprite in sprites}) == len(signs)
    assert "?" not in "".join(map(_to_ascii, "".join(signs)))
