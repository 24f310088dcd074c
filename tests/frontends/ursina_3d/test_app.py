"""The mouse, the camera, sound, and one run in both front ends."""

from math import dist

import pytest
from PIL import Image, ImageChops

from frontends.common.controller import Controller
from frontends.common.input.actions import SEEK
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from frontends.pytest_plugin.contracts.players.terminal import playing as playing_in_terminal
from frontends.pytest_plugin.contracts.players.window import Player, needs_a_screen, playing
from frontends.ursina_3d.viewpoint import YAW
from td_rules import Level
from td_rules.commands import Build
from tests.corpus import CORPUS

from ursina import Audio

pytestmark = needs_a_screen


def test_hover_inspects_a_tower_and_leaves_the_cursor_alone():
    p = playing()
    p.type_command(Build("cannon", (6, 4)))
    p.go((9, 4))
    assert "Splash" not in p.text
    p.mouse("mousemove", *p.pixel((6, 4), 0.4))
    assert ("Splash" in p.text, "Sell" in p.text) == (True, False)
    assert p.controller.cursor.cell == (9, 4)


def test_a_panel_opens_near_its_pad_and_a_right_click_puts_it_away():
    p = playing()
    p.click(pad := p.pixel((10, 5)))
    assert "Arrow 40 Damage 6" in p.text
    (panel,) = (box for card, box, _ in p.app.layout.placed if "Build here" in card.words)
    gap = max(panel.x - pad[0], pad[0] - panel.right, panel.y - pad[1], pad[1] - panel.bottom)
    assert 20 < gap < 240
    p.mouse("click", 3)
    assert "Build here" not in p.text


def test_a_second_click_on_a_shop_card_puts_it_back():
    p = playing()
    p.click_button("choose_1")
    assert p.controller.cursor.chosen == "arrow"
    p.click_button("choose_1")
    assert p.controller.cursor.chosen is None


def test_a_drag_orbits_a_little_the_wheel_zooms_and_clicks_still_land():
    p = playing()
    start, span = p.controller.cursor.cell, p.pixel((9, 4))[0] - p.pixel((6, 4))[0]
    p.drag((300, 400), (1200, 400))
    assert (p.app.viewpoint.yaw - YAW, p.controller.cursor.cell) == (14, start)
    p.mouse("mousemove", *p.pixel((10, 5)))
    for _ in range(5):
        p.mouse("click", 4)
    assert p.pixel((9, 4))[0] - p.pixel((6, 4))[0] > 1.7 * span
    p.click(p.pixel((10, 5)))
    assert p.controller.cursor.cell == (10, 5)
    p.press("shift+left")
    assert p.controller.cursor.cell == (0, 5)
    assert p.pixel((0, 5))[0] > 0, "the view follows the cursor"


def test_a_drag_with_a_tool_marks_out_ground_and_the_check_mark_digs_it():
    p = playing(Level.bundled("seaside"), reduced_motion=True)
    p.click_button("dig")
    before = p.picture().getpixel(p.pixel((13, 3)))
    p.drag(p.pixel((14, 2)), p.pixel((13, 3)))
    assert (p.app.viewpoint.yaw, p.defense.get_board()[3][13]) == (YAW, "wet")
    p.click_button("place")
    p.mouse("click", 3)
    assert p.defense.get_board()[3][13] == "channel"
    red, _, blue = p.picture().getpixel(p.pixel((13, 3)))
    assert (before[0] > before[2], blue > red) == (True, True)


def test_help_covers_the_buttons_and_any_size_can_be_drawn():
    p = playing()
    p.press("?")
    assert "Towers go on pads" in p.text
    assert p.app.layout.button("start_wave") is None
    for size in ((1, 1), (90, 900), (333, 77)):
        p.resize(size)
        assert p.picture().size == size
    p.resize((1280, 800))
    p.click_button("cancel")
    assert not p.controller.helping


def test_building_is_heard_until_the_mute_key(monkeypatch):
    p, heard = playing(), []
    monkeypatch.setattr(Audio, "playing", False)
    monkeypatch.setattr(Audio, "play", lambda audio: heard.append((audio.name, audio.length)))
    p.press("m", "1", "enter")
    assert not heard
    p.press("m", "x")
    assert heard == [("sold", pytest.approx(0.25, abs=0.01))]


def test_frames_start_from_the_still_picture_which_looks_like_the_scene_drawn_directly():
    p = playing()
    root, pictured = p.app.game_scene.root, p.picture()
    assert root.cache.works
    p.app.pointer.orbiting = True
    direct = p.picture()
    p.app.pointer.orbiting = False
    assert not root.cache.shown
    coarse = [picture.reduce(40).tobytes() for picture in (pictured, direct)]
    assert max(abs(a - b) for a, b in zip(*coarse, strict=True)) < 8
    assert len(set(pictured.get_flattened_data())) > 1.5 * len(set(direct.get_flattened_data()))


def test_a_new_still_picture_is_drawn_in_bands_that_add_up_to_the_whole():
    p = playing(reduced_motion=True)
    cache, whole, smooth = p.app.game_scene.root.cache, p.picture(), []
    p.app.orbit.drag(100, 0)
    p.picture()
    p.app.orbit.reset()
    for _ in range(7):
        p.app.wake()
        p.app.frame(0)
        smooth.append(not cache.has_much_to_draw())
        if len(smooth) == 1:
            sketch = p.app.window.base.win.getScreenshot()
            spots = [(x, y) for x in range(5, 1280, 40) for y in range(5, 800, 40)]
            image = Image.frombytes(
                "RGB", whole.size, bytes(sketch.getRamImageAs("RGB")), "raw", "RGB", 0, -1
            )
            alike = sum(dist(image.getpixel(at), whole.getpixel(at)) < 30 for at in spots)
            assert alike > 0.9 * len(spots), "the first frame has all of it, with hard edges"
    assert (smooth[:4], smooth[-1]) == ([False] * 4, True)
    differing = ImageChops.difference(p.app.window.picture(), whole).convert("L").tobytes()
    by_row = [1280 - differing[y * 1280 : (y + 1) * 1280].count(0) for y in range(800)]
    assert sum(by_row) < 300
    assert max(by_row) < 20, "faces that cross may swap a few pixels, but a seam would be a row"


def test_a_recording_is_watched_with_pause_and_speed_and_takes_no_commands():
    controller = Controller(Setup(Level.bundled()))
    controller.watch(load_replay(CORPUS / "island/win.jsonl"))
    p = Player(controller)
    p.press("1", "u")
    assert (p.state["phase"], p.defense.get_towers()) == ("build", [])
    p.wait(2)
    tick = p.state["tick"]
    p.press("f")
    p.wait(1)
    p.click_button("pause")
    p.wait(1)
    assert (tick > 0, p.state["tick"] - tick) == (True, 40)
    p.click_button(f"{SEEK}{controller.mode.player.timeline.ticks // 2}")
    p.click_button("tick_on")
    assert f"Tick {controller.mode.player.timeline.ticks // 2 + 1}" in p.text


def test_the_level_is_chosen_with_the_mouse():
    p = playing(start=False)
    p.click_button("down")
    assert (p.defense.game.level.name, p.state["phase"]) == ("Ironback Pass", "start")


def test_undo_and_rewind_have_buttons():
    p = playing()
    p.click_command(Build("arrow", (6, 4)))
    p.click_button("undo")
    assert (p.state["gold"], p.app.game_scene.static.bodies) == (100, [])
    p.click_button("start_wave")
    p.wait(1)
    p.click_button("pause")
    p.click_button("rewind")
    assert "Go back to before wave 1?" in p.text
    p.click_button("confirm")
    assert (p.state["phase"], p.state["tick"]) == ("build", 0)


async def test_the_same_keys_give_the_same_file_in_both_front_ends(tmp_path):
    script = [
        ("n", "1", "enter", "tab", "tab", "enter", "escape", "t", "space"),
        ("x", "shift+tab", "shift+tab", "T", "f"),
        ("p", "down", "l", "2", "enter", "3", "tab", "enter", "p"),
    ]
    async with playing_in_terminal(start=False, record=tmp_path / "terminal.jsonl") as terminal:
        for keys in script:
            await terminal.type(*keys)
            terminal.wait(3)
    p = playing(start=False, record=tmp_path / "window.jsonl")
    for keys in script:
        p.press(*keys)
        p.wait(3)
    p.controller.close()
    recorded = (tmp_path / "window.jsonl").read_text()
    assert recorded == (tmp_path / "terminal.jsonl").read_text()
    assert recorded.count('"do"') >= 6


async def test_a_run_goes_from_the_terminal_to_the_window_and_back():
    async with playing_in_terminal() as terminal:
        await terminal.type("1", "enter", "space")
        terminal.wait(2)
        left = terminal.controller.view
    p = playing()
    assert p.controller.view == left
    p.press("p")
    p.wait(2)
    p.controller.close()
    async with playing_in_terminal() as terminal:
        assert terminal.controller.view == p.controller.view != left


def test_start_stays_put_while_worlds_and_levels_change():
    p, places = playing(start=False), set()
    for key in ("down", "right", "down", "right", "down"):
        p.press(key)
        places.add(p.app.layout.button("new_run").box)
    assert len(places) == 1
