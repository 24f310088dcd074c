import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from td_rules import Level


def playing(**setup):
    c = Controller(Setup(Level.bundled(), **setup))
    c.press("enter")
    return c


def press(c, *keys):
    for key in keys:
        c.press(key)


def first_wave(speed=1, fps=30, **setup):
    c = playing(**setup)
    press(c, "1", "enter", "tab", "tab", "3", "enter", " ")
    c.mode.pace.speed = speed
    while c.phase == "wave":
        c.advance(1 / fps)
    return c.mode.game.content()


@pytest.mark.parametrize("speed", [0.5, 2, 16])
@pytest.mark.parametrize("fps", [3, 30, 144])
def test_events_are_identical_at_every_speed_and_frame_rate(speed, fps):
    assert first_wave(speed, fps) == first_wave()


def test_reduced_motion_never_reaches_the_engine():
    assert first_wave(reduced_motion=True) == first_wave()


def test_a_stall_is_not_made_up_in_one_lurch():
    c = playing()
    press(c, " ")
    c.advance(60)
    assert c.view.tick == 5


def test_speed_keys():
    c, speeds = playing(), []
    for key in "ff--+++++++f":
        press(c, key)
        speeds.append(c.mode.pace.speed)
    assert speeds == [2, 1, 0.5, 0.5, 1, 2, 4, 8, 16, 16, 16, 1]


def test_escape_first_cancels_a_placement_and_a_cancelled_one_is_not_recorded():
    c = playing()
    press(c, "1", "escape")
    assert (c.cursor.chosen, c.mode.pace.paused, c.mode.game.settled) == (None, False, 1)
    press(c, "escape")
    assert c.mode.pace.paused


def test_the_cursor_starts_on_a_pad_and_moves_by_steps_and_jumps():
    c, cells = playing(), []
    assert c.view.board[c.cursor.cell].name == "pad"
    for key in ("l", "J", "left", "k", "shift+left", "shift+left", "left", "shift+down"):
        press(c, key)
        cells.append(c.cursor.cell)
    assert cells == [(4, 2), (4, 3), (3, 3), (3, 2), (1, 2), (0, 2), (0, 2), (0, 6)]


def test_tab_visits_every_pad_and_then_the_buttons_and_shift_tab_goes_back():
    c, seen = playing(), []
    for _ in range(30):
        press(c, "tab")
        seen.append(c.cursor.focus or c.cursor.cell)
    assert {stop for stop in seen if isinstance(stop, tuple)} == set(c.view.board.stops)
    assert [stop for stop in seen if isinstance(stop, str)] == [
        *("choose_1", "choose_2", "choose_3", "start_wave"),
        *("outlook", "hint", "speed", "pause", "help", "quit"),
    ]
    press(c, "shift+tab")
    assert (c.cursor.focus or c.cursor.cell) == seen[-2]


def test_enter_and_tab_alone_build_upgrade_and_sell():
    c = playing()
    press(c, "enter", "enter", "enter", "enter")
    assert [(piece.kind, piece.tier) for piece in c.view.pieces] == [("arrow", 1)]
    press(c, "tab", "enter")
    assert (c.view.pieces, c.view.meters["gold"]) == ((), 75)


def test_giving_up_a_run_needs_a_pause_and_a_yes():
    c = playing()
    press(c, "1", "enter", "ctrl+r", "n", "home")
    assert len(c.view.pieces) == 1
    press(c, "p", "ctrl+r", "escape", "ctrl+r")
    assert (len(c.view.pieces), c.mode.prompt.text) == (1, "Give up this run, and start again?")
    press(c, "enter")
    assert (c.phase, c.view.pieces) == ("build", ())


def test_keys_can_be_rebound():
    c = playing(bindings={"choose_1": ("&",)})
    press(c, "1")
    assert c.cursor.chosen is None
    press(c, "&")
    assert (c.cursor.chosen, c.keys.label("choose_1")) == ("arrow", "&")
