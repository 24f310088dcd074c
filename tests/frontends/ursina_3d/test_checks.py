"""The island's acceptance checks, with real keys and clicks in the real window.

Those that every world must pass are in the contract suite, and the twelfth is in the
benchmarks.
"""

from colorsys import rgb_to_hsv
from math import atan2, degrees

import pytest

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.art.looks import Form
from frontends.ursina_3d.hud.on_board.scene_labels import health_bar
from frontends.ursina_3d.scene.effect_poses import FLASH, SPLASH
from td_rules import Level
from td_rules.commands import Build
from td_rules.levels.level import read_level
from tests.corpus import cut, store
from tests.levels import group, island, island_data

pytestmark = needs_a_screen
_HUES = {20: "red", 60: "sand", 160: "green", 245: "blue", 300: "purple", 361: "red"}


def colour_at(picture, pixel):
    hue, saturation, _ = rgb_to_hsv(*picture.getpixel(pixel))
    return "stone" if saturation < 0.18 else next(n for top, n in _HUES.items() if hue * 360 < top)


def test_2_island_path_portal_heart_and_pads_each_look_their_own():
    p = playing()
    picture, board = p.picture(), p.defense.get_board()

    def colours(terrain, height=0.05):
        cells = [(x, y) for y, row in enumerate(board) for x, t in enumerate(row) if t == terrain]
        return [colour_at(picture, p.pixel(cell, height)) for cell in cells]

    assert (set(colours("path")), colours("pad")) == ({"sand"}, ["stone"] * 20)
    assert (colours("portal", 0.3), colours("heart", 1)) == (["purple"], ["red"])
    assert colours("grass").count("green") > 0.8 * len(colours("grass"))


def test_3_each_bad_tile_is_refused_with_its_reason():
    p = playing(island(gold=79))
    p.type_command(Build("arrow", (4, 2)))
    assert "Gold 39" in p.text
    p.press("1", "enter")
    assert "This pad is taken" in p.text
    reasons = {(4, 1): "path must", (5, 2): "Grass is", (6, 2): "A tree", (7, 2): "A rock"}
    for cell, reason in (reasons | {(8, 2): "on water", (9, 2): "Not enough gold"}).items():
        p.click(p.pixel(cell))
        assert reason in p.text
    assert (p.state["gold"], len(p.defense.get_towers())) == (39, 1)


def test_4_enemies_glide_between_ticks_and_a_tower_turns_to_fire_a_shot_that_is_seen():
    p = playing(island(arrow={"shot_speed": 6}))
    p.type_command(Build("arrow", (3, 2)))
    p.press("space")
    look, places, seen = p.art.piece("arrow"), [], set()
    for _ in range(100):
        p.app.update(1 / 30)
        seen |= {pose.mesh for pose in p.poses}
        places += [pose.at[0] for pose in p.poses if pose.at[2] == -1 + 0.11]
    assert places == sorted(set(places))
    assert len(places) > p.state["tick"], "it moves in every frame, not only in every tick"
    assert {look.shot, FLASH} <= seen
    (head,) = p.shows(look.head)
    assert (head.turn - degrees(atan2(1.11, places[-1] - 3)) + 180) % 360 == pytest.approx(
        180, abs=5
    )
    (enemy,) = p.defense.get_enemies()
    bar = health_bar(1.0, -(-26 * enemy["hp"] // 100))
    assert enemy["hp"] < 100
    assert bar in [card for card, _, _ in p.app.layout.placed]


def test_5_a_bounty_is_right_and_instant():
    p = playing(island(waves=2, gold=40, walker={"hp": 12}))
    p.type_command(Build("arrow", (0, 0)))
    p.press("space")
    for _ in p.frames():
        assert f"Gold {0 if p.state['tick'] < 11 else 7}\n" in p.text
    assert "+7" in p.text.splitlines()


def test_5_leaks_cost_1_3_and_10_and_the_heart_reacts_and_the_boss_has_a_bar():
    kinds = ("runner", "soldier", "brute", "boss")
    data = {**Level.bundled().data, "waves": [{"groups": [group(kind)]} for kind in kinds]}
    p = playing(read_level(data, "test"), reduced_motion=True)
    heart = p.pixel((13, 3), 1)
    for lives, lost in ((19, 1), (18, 1), (15, 3), (5, 10)):
        p.wait(3)  # The last alarm is over, or this leak would be added to it.
        at_rest = p.picture().getpixel(heart)
        p.press("space")
        p.wait(0.1)
        assert ("VORN THE HOLLOW 14600 / 14600" in p.text) == (lost == 10)
        p.finish_wave()
        assert f"Lives {lives}" in p.text.splitlines()
        assert any(line.startswith("!") and f"-{lost} li" in line for line in p.text.splitlines())
        assert p.picture().getpixel(heart) != at_rest
    assert "Vorn the Hollow, the boss, got through" in p.text


def test_6_one_shell_hurts_several_and_shows_its_splash():
    p = playing(island(group("soldier", 3, every=0.3), soldier={}))
    p.type_command(Build("cannon", (5, 0)))
    p.press("space")
    next(None for _ in p.frames() if p.shows(SPLASH))
    assert [enemy["hp"] for enemy in p.defense.get_enemies()] == [80, 80, 80]


def test_6_frost_tints_and_slows_and_never_kills():
    p = playing(island(group("soldier"), soldier={"hp": 1}, frost={"range": 20}))
    p.press("space")
    p.wait(2)

    def blueness(x):
        across, down = p.pixel((x, 1), 0.3)
        red, _, blue = (
            p.picture()
            .reduce(20, (across - 10, down - 10, across + 10, down + 10))
            .getpixel((0, 0))
        )
        return blue - red

    warm = blueness(2)
    p.type_command(Build("frost", (9, 0)))
    p.wait(1)
    (enemy,) = p.defense.get_enemies()
    assert (enemy["slowed"], enemy["x"], enemy["hp"]) == (True, 2.5, 1)
    assert blueness(2.5) > warm + 40
    p.finish_wave()
    assert p.state["lives"] == 19


@pytest.mark.parametrize("kind", ["arrow", "cannon", "frost"])
def test_7_upgrades_change_stats_and_look_and_selling_returns_75_percent(kind, home):
    game = cut("island/flawless", 10)
    game.apply({"do": "sell", "at": [0, 0], "to": [14, 8]})
    store(game, home)
    p, ranges, promised = playing(reduced_motion=True), [], ""
    gold, empty = p.state["gold"], p.picture()
    p.click_command(Build(kind, (6, 4)))
    p.click(p.pixel((6, 4), 0.5))
    for tier in range(3):
        ranges.append(p.defense.get_towers()[0]["range"])
        assert p.shows(p.art.piece(kind, Form(tier)).body)
        assert f"Tier {tier + 1}" in p.text
        assert tier == 0 or f"Range {ranges[-2]:g} {ranges[-1]:g}" in promised
        promised = p.text
        p.picture()
        p.click_button("upgrade")
    assert ranges[0] < ranges[1] < ranges[2]
    spent = gold - p.state["gold"]
    assert f"Sell +{spent * 3 // 4}" in p.text
    p.click_button("sell")
    assert (p.state["gold"], p.defense.get_towers()) == (gold - spent + spent * 3 // 4, [])
    p.go((0, 3))
    x, y = p.pixel((6, 4))
    around = x - 90, y - 110, x + 130, y + 60
    assert p.picture().crop(around) == empty.crop(around), "its shadow goes with it"
    p.controller.close()


def test_8_tab_enter_digits_and_space_alone_play_a_wave():
    p = playing()
    p.press("2", "3", "1", "enter", "tab", "tab", "enter", "space")
    p.finish_wave()
    assert (p.state["wave"], p.state["lives"], p.state["gold"]) == (2, 20, 20 + 9 * 5)


def test_4_the_preview_names_a_trait_and_its_answer():
    data = island_data(walker={"armour": 8, "name": "Tin Man"}) | {"format": 2}
    text = playing(read_level(data, "test")).text
    assert "Tin Man" in text and "Armour 8: cannon" in text
