"""What a player meets who uses the mouse alone."""

import pytest

from frontends.common.storage.files import load_replay
from frontends.pytest_plugin.contracts.players.window import FRAME, needs_a_screen, playing, xdotool
from td_rules import Level
from td_rules.commands import Build
from td_rules.levels.level import read_level
from td_rules.world import world_names
from tests.corpus import CORPUS
from tests.levels import island_data

pytestmark = needs_a_screen


def test_the_first_screens_arrows_stay_put_and_a_near_miss_starts_nothing():
    p = playing(start=False)
    box = p.app.layout.button("right").box
    for action in ("down", "down", "right", "down", "right", "down"):
        p.click_button(action)
        card, place, _ = p.app.layout.placed[1]
        assert (p.app.layout.button("right").box, card.width) == (box, 384)
        assert place.bottom < p.app.layout.height
    p.click((round(box.x) - 30, round(box.y) + 10))
    assert p.state["phase"] == "start"


def test_a_click_on_what_was_just_built_opens_its_panel_after_a_wave_has_begun():
    p = playing()
    p.click_button("choose_1")
    p.click(p.pixel((6, 4)))
    p.click_button("start_wave")
    p.click(p.pixel((6, 4)))
    assert p.app.layout.button("sell")


def test_what_follows_the_mouse_says_what_to_do_and_offers_no_button():
    p = playing(Level.bundled("farm"))
    p.click_button("choose_1")
    p.mouse("mousemove", *p.pixel((10, 5)))
    assert ("Drag 2" in p.text, "Drag to mark out a line" in p.text) == (True, True)
    assert "Esc" not in p.text
    p.press("j")
    assert ("Start here 2 Enter" in p.text, "Enter marks one end" in p.text) == (True, True)


def test_a_tiles_panel_allows_only_what_can_go_there_and_has_its_actions():
    p = playing(Level.bundled("farm"))
    p.mouse("mousemove", *p.pixel((14, 12)))
    assert p.app.layout.button("send") is None
    p.mouse("click", 1)
    assert p.app.layout.button("send")
    p.click(p.pixel((6, 6)))
    (panel,) = (card for card, _, _ in p.app.layout.placed if "Build here" in card.words)
    allowed = {button.label: button.allowed for button, _ in p.app.screen.panels.shop.picked}
    assert [allowed.get(name) for name in ("Fence", "Sprayer", "Wheat")] == [None, None, True]
    assert "Send farmer" in panel.words


def test_a_second_click_on_undo_or_rewind_takes_back_no_wave():
    p = playing()
    p.click_command(Build("arrow", (6, 4)))
    p.press("space")
    p.finish_wave()
    p.click_command(Build("arrow", (3, 2)))
    p.click_button("pause")
    for action in ("undo", "rewind"):
        p.click_button(action)
        p.mouse("click", 1)
        assert (p.state["wave"], len(p.defense.get_towers())) == (2, 1)


def test_the_timeline_follows_a_drag_until_it_is_let_go():
    p = playing(start=False)
    p.controller.watch(load_replay(CORPUS / "island/win.jsonl"))
    p.press("p")
    ticks = p.controller.mode.player.timeline.ticks
    p.drag((34 + 100, 766), (34 + 400, 700))
    p.mouse("mousemove", 34 + 200, 766)
    assert p.state["tick"] == ticks * 400 // 500


def test_a_drag_within_one_frame_runs_from_where_the_button_went_down_to_where_it_came_up():
    p = playing(Level.bundled("farm"))
    p.click_button("choose_1")
    start, middle, end, away = (p.pixel(cell) for cell in ((10, 5), (10, 7), (10, 9), (13, 11)))
    down = "mousemove", *start, "mousedown", 1
    xdotool(*down, "mousemove", *middle, "mousemove", *end, "mouseup", 1, "mousemove", *away)
    p.settle()
    p.click_button("place")
    fences = [piece.cell for piece in p.controller.view.pieces if piece.kind == "fence"]
    assert sorted(fences) == [(10, y) for y in range(5, 10)]


def test_a_click_counts_where_it_was_made_though_the_mouse_has_left_within_the_frame():
    p = playing()
    xdotool("mousemove", *p.pixel((10, 5)), "click", "--delay", 0, 1, "mousemove", *p.pixel((3, 2)))
    p.settle()
    assert (p.controller.cursor.cell, p.app.pointer.cell) == ((10, 5), (3, 2))


def test_a_trackpads_many_steps_zoom_by_the_time_that_they_take():
    p = playing(Level.bundled("farm"))
    p.mouse("mousemove", 640, 400)
    for _ in range(10):
        for _ in range(8):
            p.app.window.base.messenger.send("wheel_up")
        p.app.update(FRAME)
    # Two steps are taken at once, and then six a second.
    assert p.app.orbit.zoom == pytest.approx(1.15 ** (2 + 6 * 9 * FRAME))


@pytest.mark.parametrize("world", ["island", "seaside", "farm"])
def test_a_pause_moves_no_button(world):
    p = playing(Level.bundled(world))
    p.click_button("start_wave")
    before = {hit for hit in p.app.layout.hits if hit.action}
    p.click_button("pause")
    added = {hit for hit in p.app.layout.hits if hit.action} - before
    assert before <= set(p.app.layout.hits)
    assert {hit.action for hit in added} >= {"rewind", "restart", "first_screen", "mute", "quit"}
    p.click_button("rewind")
    assert "Go back to before wave 1?" in p.text


def test_a_notice_has_room_beside_the_many_buttons_of_a_pause():
    p = playing(Level.bundled("farm"), reduced_motion=True)
    p.press("space", "p", "z")
    notice = p.controller.mode.notice.text
    (box,) = (box for card, box, _ in p.app.layout.placed if card.words == [notice])
    assert all(hit.box.bottom <= box.y for hit in p.app.layout.hits if hit.action == "restart")


def just_lost():
    """The last ticks pass in frames, as they do for a player. The camera takes no time to move."""
    level = read_level(island_data() | {"start": {"gold": 100, "lives": 1}}, "brief")
    p = playing(level, reduced_motion=True)
    while p.state["phase"] == "build":
        p.press("space")
        while p.state["phase"] == "wave":
            p.app.update(0.5)
    assert p.state["phase"] == "defeat"
    return p


def test_clicks_from_the_fight_never_press_a_button_of_the_end_screen():
    p = just_lost()
    p.click_button("restart")
    for _ in range(5):
        p.wait(0.3)
        p.mouse("click", 1)
    assert p.state["phase"] == "defeat"
    p.wait(0.7)
    p.mouse("click", 1)
    assert p.state["phase"] == "build"


def test_a_double_click_on_first_screen_starts_no_run():
    p = just_lost()
    p.wait(1)
    p.click_button("first_screen")
    p.mouse("click", 1)
    assert p.state["phase"] == "start"


def test_quick_clicks_on_an_arrow_of_the_first_screen_all_count():
    p = playing(start=False, reduced_motion=True)
    p.click_button("right")
    p.mouse("click", 1)
    assert p.app.screen.world == world_names()[2]
