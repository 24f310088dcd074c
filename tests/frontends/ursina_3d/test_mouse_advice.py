"""Advice speaks of the device that was last used, and points at what to click."""

import re
from itertools import product

import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.messages.key_names import with_keys, worded
from frontends.common.presenters.messages.news import first_step
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.hud.advice_arrow import arrow_target
from td_rules import Level

KEYS = re.compile(r"\b([Pp]ress|Enter|Esc|Space|Tab|Arrows)\b|[{}]")


def started(*level):
    c = Controller(Setup(Level.bundled(*level)))
    c.start()
    return c.mode


@pytest.mark.parametrize("name", ["island", "seaside", "farm"])
def test_no_first_step_or_tip_names_a_key_for_the_mouse(name):
    mode = started(name)
    world = mode.game.level.world
    said = [worded(mode, t, "good", by_mouse=True).text for _, t in world.first_steps + world.tips]
    assert said[0]
    assert [text for text in said if KEYS.search(text)] == []


def test_a_card_on_another_page_is_pointed_at_by_its_tab():
    mode, text = started("farm"), "Crops pay: press {choose:Wheat}. {next} goes on."
    line = worded(mode, text, "good", by_mouse=True)
    assert (line.text, line.points_at) == ("Crops pay: click the Wheat card.", "choose_3")
    mode.cursor.page = 1
    line = worded(mode, text, "good", by_mouse=True)
    assert (line.text, line.points_at) == (
        "Crops pay: click the Wheat card under Basics.",
        "page:0",
    )


def test_a_hint_that_has_the_mark_of_a_second_wording_is_said_whole():
    assert with_keys(started("island"), "Mind the {{mouse}} hole.") == "Mind the {mouse} hole."


def test_a_level_s_hint_points_at_the_pieces_that_it_names_and_then_at_the_start():
    mode = started("farm", "garden-gate")
    assert "with a fence, and put sprayers" in mode.game.level.hint
    pointed = [first_step(mode, by_mouse=True).points_at]
    for kind in ("fence", "sprayer"):
        builds = ({"do": "build", "kind": kind, "at": at} for at in product(range(16), repeat=2))
        assert any(isinstance(mode.command(build), list) for build in builds)
        pointed.append(first_step(mode, by_mouse=True).points_at)
    assert pointed == ["choose_1", "choose_2", "start_wave"]


@needs_a_screen
def test_clicking_where_the_arrow_points_builds_a_tower_and_starts_the_wave():
    p = playing(start=False)
    assert "mouse" in p.text
    p.click_button("new_run")
    assert "Click a pad" in p.text
    p.press("right", "left")
    assert "Press 1 to choose a tower, then Enter" in p.text
    assert arrow_target(p.app.layout, p.app.screen, p.app.viewpoint) is None
    p.mouse("mousemove", 640, 150)
    for _ in range(3):
        x, y, width, height = arrow_target(p.app.layout, p.app.screen, p.app.viewpoint)
        p.click((round(x + width / 2), round(y + height / 2)))
    assert (len(p.controller.view.pieces), p.controller.phase) == (1, "wave")
