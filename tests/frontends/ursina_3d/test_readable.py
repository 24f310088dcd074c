"""What keeps a busy game readable: the camera, hues, bars, panels, the log and dialogs."""

from collections import Counter
from colorsys import rgb_to_hsv
from itertools import combinations
from math import cos, dist, sin, tau

import pytest
from msgspec.structs import replace

from frontends.common.presenters.buttons import Button
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.hud import Hud
from frontends.ursina_3d.hud.on_board.scene_labels import with_bars
from frontends.ursina_3d.mesh.portrait import portrait
from frontends.ursina_3d.scene.actors import figure
from frontends.ursina_3d.scene.ground_marks import CURSOR, OVERLAY_COLOURS
from frontends.ursina_3d.scene.mark_meshes import HAZARD, line_mesh
from td_rules import Game, Level
from td_rules.commands import Build
from td_rules.view import Edge, EnemyView
from tests.levels import tiers_of


def hues(mesh):
    """Returns the hue of each strongly coloured pixel of its portrait, in degrees."""
    pixels = portrait(mesh, 32, -52, 47).get_flattened_data()
    colours = (rgb_to_hsv(*pixel[:3]) for pixel in pixels if pixel[3] == 255)
    return [360 * hue for hue, strength, light in colours if strength > 0.4 and light > 90]


def box_of(p, word):
    return next(box for card, box, _ in p.app.layout.placed if word in card.words)


def lightness(p, pixel):
    return sum(p.picture().getpixel(pixel))


def test_on_the_farm_bugs_are_red_to_purple_and_no_piece_is():
    art, kinds = art_for("farm"), tiers_of(Level.bundled("farm"))

    def hot_share(mesh):
        hot = Counter(hue > 255 or hue < 8 for hue in hues(mesh))
        return hot[True] / max(20, hot.total())

    assert min(hot_share(look.walk(0)) for look in art.enemies.values()) > 0.8
    forms = [(kind, tier) for kind in kinds.keys() - {"flowers"} for tier in range(kinds[kind])]
    assert [f for f in forms if hot_share(art.piece(f[0], Form(f[1])).whole) > 0.15] == []


@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
def test_marks_on_the_ground_are_blue_or_have_no_hue_and_no_enemy_or_piece_is_that_blue(world):
    art, kinds = art_for(world), tiers_of(Level.bundled(world))
    inks = {**OVERLAY_COLOURS, **art.overlay_colours}.values()
    colours = (rgb_to_hsv(*ink.to_bytes(3)) for ink in (*inks, CURSOR, HAZARD))
    assert all(215 < 360 * hue < 235 or strength < 0.3 for hue, strength, _ in colours)
    meshes = {kind: look.walk(0) for kind, look in art.enemies.items()} | {
        (kind, tier): art.piece(kind, Form(tier)).whole
        for kind in kinds
        for tier in range(kinds[kind])
    }
    blue = {name: sum(210 < hue < 245 for hue in hues(mesh)) for name, mesh in meshes.items()}
    assert [name for name, pixels in blue.items() if pixels > 20] == []


@needs_a_screen
def test_the_outlooks_tide_line_is_striped_and_named():
    p = playing(Level.bundled("seaside"), seed=1)
    p.press("d", "enter", "shift+Down", "shift+left", "enter", "o")
    p.wait(3)
    (line,) = (mark for mark in p.app.screen.scene.assist_marks if isinstance(mark, Edge))
    striped = p.shows(line_mesh(p.controller.view.board.height, HAZARD))
    assert [pose.at[0] for pose in striped] == [line.column - 0.5]
    assert "tide will reach here" in p.text


@pytest.mark.parametrize("kind", ["runner", "soldier", "brute"])
def test_frost_is_a_clear_blue_whatever_lies_under_it(kind):
    art = art_for("island")
    plain, iced = (hues(figure(art.enemy(kind), 0, tint)) for tint in (None, art.frost))
    assert sum(185 < hue < 215 for hue in iced) > len(plain) / 4
    assert not any(185 < hue < 215 for hue in plain)


def test_in_a_crowd_the_toughest_and_the_one_pointed_at_keep_their_bars():
    file = [EnemyView(n, "ant", (300 * n, 0), (0, 0), 5, 10, 0, False) for n in range(20)]
    assert with_bars(file[:5], None) == file[:5]
    file[7] = replace(file[7], max_hp=99)
    kept = with_bars(file, 13)
    assert [enemy.id for enemy in kept] == [13, 7, 0, 18]
    assert min(dist(a.at, b.at) for a, b in combinations(kept, 2)) > 1300


@needs_a_screen
def test_the_camera_closes_in_on_the_yard_for_a_wave_and_draws_back_for_the_farmer():
    p = playing(Level.bundled("farm"))

    def yard():
        return dist(p.pixel((3, 3)), p.pixel((12, 12)))

    whole = yard()
    p.click_button("start_wave")
    assert yard() > 1.1 * whole
    p.go((4, 14))
    p.press("down")
    assert yard() == whole, "the keys have taken the cursor out past the frog"
    p.go((4, 10))
    assert yard() > 1.1 * whole
    p.click(p.pixel((4, 14)))
    assert p.app.layout.button("send"), "the frog is in the mouse's reach"


@needs_a_screen
@pytest.mark.parametrize("pad", [(6, 4), (3, 2), (10, 5)])
def test_a_panel_covers_none_of_the_range_and_stays_put_through_an_upgrade(pad):
    p = playing(Level.bundled().at("easy"))

    def covered(panel, reach):
        ways = (tau * n / 60 for n in range(60))
        ring = ((pad[0] + reach * cos(way), pad[1] + reach * sin(way)) for way in ways)
        return [spot for spot in (pad, *ring) if panel.holds(*p.pixel(spot))]

    p.click(p.pixel(pad))
    assert covered(box_of(p, "Build here"), 2.5) == []
    p.click_button("choose_1")
    p.click(p.pixel(pad))
    before = box_of(p, "Sell")
    p.click_button("upgrade")
    (tower,) = p.defense.get_towers()
    assert ("Tier 2" in p.text, box_of(p, "Sell")[:2]) == (True, before[:2])
    assert covered(box_of(p, "Sell"), tower["range"]) == []


@needs_a_screen
def test_the_log_fades_but_not_in_a_pause():
    p = playing()
    p.type_command(Build("arrow", (6, 4)))
    p.press("p")
    p.app.update(9)
    assert "Arrow built" in p.text
    p.press("p")
    p.app.update(4)
    assert [o for card, _, o in p.app.layout.placed if card.words == ["Arrow built"]] == [0.5]
    p.app.update(1)
    assert "Arrow built" not in p.text


@needs_a_screen
def test_rare_buttons_wait_behind_pause_and_any_number_of_them_has_room():
    p = playing()
    assert [p.app.layout.button(action) for action in ("rewind", "mute", "quit")] == [None] * 3
    p.press("p")
    app, more = p.app, [Button(f"extra_{n}", "K", f"Another option {n}") for n in range(12)]
    panels = replace(app.screen.panels, assists=(*app.screen.panels.assists, *more[:4]))
    screen = replace(app.screen, toolbar=(*more[4:], *app.screen.toolbar), panels=panels)
    layout = Hud().lay_out(screen, p.art, app.viewpoint, app.pointer, 0)
    assert all(layout.button(button.action) for button in (*more, *app.screen.toolbar))
    boxes = [box for card, box, _ in layout.placed if card.hits and card.words != ["Paused"]]
    assert min(box.x for box in boxes) > 0
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@needs_a_screen
@pytest.mark.parametrize("keys", [("?",), ("space", "b")], ids=["help", "question"])
def test_help_and_a_question_dim_the_scene_and_the_hud(keys):
    p = playing(reduced_motion=True)
    spots = (60, 22), (120, 450)
    before = [lightness(p, spot) for spot in spots]
    p.press(*keys)
    assert all(lightness(p, spot) < 0.7 * was for spot, was in zip(spots, before, strict=True))
    actions = {hit.action.partition(":")[0] for hit in p.app.layout.hits}
    assert actions <= {"", "confirm", "cancel", "help_page", "about"}


@needs_a_screen
def test_the_mouse_switches_an_option_behind_pause():
    p = playing()
    p.click_button("pause")
    p.click_button("options")
    p.click_button(p.app.screen.options.switches[1].button.action)
    assert ("Reduced motion: on" in p.text, p.app.screen.scene.timing.calm) == (True, True)
    p.click_button("cancel")
    assert p.app.screen.options is None


@needs_a_screen
def test_a_hint_leaves_its_tile_bright_and_uncovered():
    p = playing(reduced_motion=True)
    before = p.picture()
    p.press("a")
    while not p.controller.mode.search.hint.done:
        p.app.update(0)
    x, y = p.controller.mode.search.hint.move.tiles[0]
    beside, far = p.pixel((x + 0.9, y)), (1150, 450)
    assert lightness(p, beside) > 0.95 * sum(before.getpixel(beside))
    assert lightness(p, far) < 0.7 * sum(before.getpixel(far))


@needs_a_screen
def test_an_unlock_is_asked_over_its_card_and_no_name_in_the_shop_is_cut():
    p = playing(Level.bundled("farm"))
    p.resize((900, 600))
    locked = None
    for _ in p.controller.mode.offers.pages():
        assert [word for card, _, _ in p.app.layout.placed for word in card.cut] == []
        locked = locked or next((b for b in p.app.screen.panels.shop.buttons if b.lock), None)
        if locked and not p.controller.cursor.tool:
            card = p.app.layout.button(locked.action).box
            p.click_button(locked.action)
            asked = box_of(p, f"Unlock {locked.label}?")
            assert (asked.x <= card.x < asked.right, 0 < card.y - asked.bottom < 20) == (True, True)
        p.click_button("page")
    assert locked


@needs_a_screen
def test_a_second_click_on_an_answer_does_not_reach_the_tile_under_it():
    p = playing()
    p.press("space", "b")
    cell = p.controller.cursor.cell
    p.click_button("cancel")
    p.mouse("click", 1)
    assert p.controller.cursor.cell == cell
    p.wait(0.7)
    p.mouse("click", 1)
    assert p.controller.cursor.cell != cell


@needs_a_screen
def test_a_double_click_on_start_wave_queues_no_second_wave():
    p = playing()
    p.click_button("start_wave")
    p.controller.mode.step(40)
    p.mouse("click", 1)
    assert (p.state["phase"], p.controller.mode.queued) == ("wave", False)
    p.wait(0.7)
    p.mouse("click", 1)
    assert p.controller.mode.queued


@needs_a_screen
def test_the_length_of_a_maze_is_said_over_the_fence_that_changes_it():
    p = playing(Level.bundled("farm"))
    p.click_button("choose_1")
    p.drag(p.pixel((5, 5)), p.pixel((5, 10)))
    (stat,) = (s for s in p.app.screen.panels.selection.stats if s.name == "Route")
    assert int(stat.after) > int(stat.before)
    assert 0 < box_of(p, "Confirm").y - box_of(p, f"Route {stat.before}").bottom < 10


@needs_a_screen
def test_the_route_and_the_meters_on_the_screen_follow_a_fence_though_both_are_kept_as_a_picture():
    p = playing(Level.bundled("farm"), reduced_motion=True)
    p.picture()
    p.defense.command({"do": "build", "kind": "fence", "at": (5, 5), "to": (5, 10)})
    p.settle()
    kept = p.picture()
    p.app.pointer.orbiting = True
    direct = p.picture()
    p.app.pointer.orbiting = False
    coarse = [picture.reduce(10).tobytes() for picture in (kept, direct)]
    assert max(abs(a - b) for a, b in zip(*coarse, strict=True)) < 45


@needs_a_screen
def test_the_tide_lines_name_lies_in_front_of_the_beach():
    p = playing(level := Level.bundled("seaside"))
    lanes = Game(level).view().board.height
    assert box_of(p, "tide line").y > p.pixel((14, lanes - 0.6))[1]


@needs_a_screen
def test_a_burrow_that_is_out_of_sight_in_a_wave_has_a_chip_at_the_edge():
    p = playing(Level.bundled("farm"), reduced_motion=True)
    p.press("space")
    assert "Way in" not in p.text
    p.app.orbit.wheel(5, (12, -8))
    p.settle()
    start = next(o.cells[0] for o in p.controller.view.overlays if o.role == "path")
    x, y = p.pixel(start)
    chip = box_of(p, "Way in")
    assert x < 0 < chip.x < 20
    assert abs(chip.y - y) < 10
