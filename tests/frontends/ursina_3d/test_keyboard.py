"""Keys in other layouts, and the events that other systems send for one key."""

import shutil
import subprocess

import pytest

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing, xdotool

pytestmark = needs_a_screen
CONTROL, CONTROL_UP = ("buttonDown", "control"), ("buttonUp", "control")
R = "rawButtonDown", "r"
A_KEY, C_KEY, R_KEY = 38, 54, 27  # These are X's codes for the keys at those places.


@pytest.fixture
def pressed(monkeypatch):
    """Returns a player, and a list of the keys that reach its controller."""
    p, keys = playing(), []
    monkeypatch.setattr(p.controller, "press", keys.append)
    return p, keys


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([CONTROL, ("keystroke", "r"), ("buttonDown", "control-r"), CONTROL_UP], ["ctrl+r"]),
        ([("keystroke", "r"), ("buttonHold", "control-r")], []),
        ([("keystroke", "r"), ("buttonDown", "meta-r")], []),
        ([("keystroke", "\x03"), ("buttonDown", "enter")], ["enter"]),
        ([CONTROL, ("buttonDown", "control-r"), R, ("keystroke", "\x12"), CONTROL_UP], ["ctrl+r"]),
        ([CONTROL, ("buttonDown", "control-alt-q"), ("keystroke", "@"), CONTROL_UP], ["@"]),
        ([CONTROL, ("keystroke", "\x03"), CONTROL_UP], ["ctrl+c"]),
    ],
    ids=[
        "macOS: Ctrl+R",
        "macOS: Ctrl+R held",
        "macOS: Cmd+R",
        "macOS: the keypad's Enter",
        "Windows: Ctrl+R",
        "Windows: AltGr+Q",
        "Ctrl+C with no button",
    ],
)
def test_one_key_is_one_action_on_a_stand_in_for_another_system(pressed, events, expected):
    p, keys = pressed
    for event, button in events:
        p.app.window.base.messenger.send(event, [button])
    p.settle()
    assert keys == expected


def test_a_letter_just_before_a_shortcut_is_kept(pressed):
    p, keys = pressed
    p.press("r", "ctrl+r", "r")
    assert keys == ["r", "ctrl+r", "r"]


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="setxkbmap is not installed")
def test_in_a_russian_layout_a_letter_is_itself_and_shortcuts_go_by_place(pressed):
    p, keys = pressed
    subprocess.run(["setxkbmap", "ru"], check=True)
    try:
        p.settle()
        xdotool("key", A_KEY, f"ctrl+{R_KEY}", f"ctrl+{C_KEY}")
        p.settle()
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
        p.settle()
    assert keys == ["ф", "ctrl+r", "ctrl+c"]
