"""The first screen's little islands."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from frontends.common.presenters.screens.campaign_row import LevelTile
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.art.miniature import miniature
from frontends.ursina_3d.hud import Hud
from frontends.ursina_3d.mesh.portrait import painting
from td_rules import Game, Level
from tests.levels import island


def picture(level, art):
    return painting(miniature(art, Game(level).view().board, level.ambience), (58, 46), 30)


@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
def test_no_two_levels_of_a_campaign_have_islands_that_look_alike(world):
    pictures = [picture(level, art_for(world)).tobytes() for level in Level.campaign(world)]
    for one, other in combinations(pictures, 2):
        assert sum(abs(a - b) > 32 for a, b in zip(one, other, strict=True)) > 150


@pytest.mark.parametrize("land", ["PH\no.", "P\n#\n#\nH\no", "P" + "#" * 126 + "H\n" + "o" * 128])
@pytest.mark.parametrize("art", ["island", "no_such_world"])
def test_a_map_of_any_shape_has_an_island_even_without_art(land, art):
    left, _, right, _ = picture(island(map=land), art_for(art)).getbbox()
    assert right - left > 25


@needs_a_screen
def test_a_click_on_an_island_makes_it_the_diorama():
    p = playing(start=False)
    third, before = p.app.screen.first.row[2], p.app.game_scene.static.scenery
    p.click_button(third.action)
    assert (p.defense.game.level.name, p.state["phase"]) == (third.name, "start")
    scenery = p.app.game_scene.static.scenery
    assert scenery is not before
    p.press("c")
    assert p.app.game_scene.static.scenery is scenery, "another difficulty has the same land"


@needs_a_screen
def test_a_long_row_with_daily_and_random_is_paged_and_its_islands_keep_apart():
    p = playing(start=False)
    app, own = p.app, p.app.screen.first.row[1]
    row = [replace(own, action=f"own_{n}", number=n + 1) for n in range(20)]
    row.append(LevelTile("daily", None, "Daily", 2, True, False, True))
    row.append(LevelTile("random", None, "Random", 0, False, True, False))
    screen = replace(app.screen, first=replace(app.screen.first, row=tuple(row)))
    layout = Hud().lay_out(screen, p.art, app.viewpoint, app.pointer, 0)
    actions = (*(tile.action for tile in row), "up", "down")
    shown = {action: hit.box for action in actions if (hit := layout.button(action))}
    assert ({"daily", "random", "own_19"} <= shown.keys(), "own_0" in shown) == (True, False)
    assert not any(a.overlaps(b) for a, b in combinations(shown.values(), 2))
    assert max(box.right for box in shown.values()) < layout.width
