"""What a player meets who uses the mouse alone."""

from frontends.common.storage.files import load_replay
from td_rules import Level
from td_rules.commands import Build
from tests.corpus import CORPUS
from tests.frontends.ursina_3d.player import needs_a_screen, playing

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
    assert [allowed[name] for name in ("Fence", "Sprayer", "Wheat")] == [False, False, True]
    assert "Send farmer" in panel.words


def test_a_second_click_on_undo_or_rewind_takes_back_no_wave():
    p = playing()
    p.click_command(Build("arrow", (6, 4)))
    p.press("space")
    p.finish_wave()
    p.click_command(Build("arrow", (3, 2)))
    for action in ("undo", "rewind"):
        p.click_button(action)
        p.mouse("click", 1)
        assert (p.state["wave"], len(p.defense.get_towers()), p.controller.mode.prompt) == (
            2,
            1,
            None,
        )


def test_the_timeline_follows_a_drag_until_it_is_let_go():
    p = playing(start=False)
    p.controller.watch(load_replay(CORPUS / "island/win.jsonl"))
    p.press("p")
    ticks = p.controller.mode.player.timeline.ticks
    p.drag((34 + 100, 766), (34 + 400, 700))
    p.mouse("mousemove", 34 + 200, 766)
    assert p.state["tick"] == ticks * 400 // 500
