"""The window's size, full screen, volume and colours, and that they are remembered."""

from colorsys import rgb_to_hsv

import pytest

from frontends.common.storage.run_store import Home
from frontends.common.storage.settings import load_settings
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.colour_blind import COLOUR_BLIND
from frontends.ursina_3d.hud.drawing import theme
from frontends.ursina_3d.panda_adapters.startup import Screen
from frontends.ursina_3d.window import SIZE, opening_size
from td_rules import Level
from td_rules.view import Edge
from tests.levels import island


def saved():
    return load_settings(Home.find().settings)


@pytest.mark.parametrize(
    ("screen", "remembered", "size"),
    [
        (Screen((1366, 768), 1, True), None, (1280, 688)),
        (Screen((2560, 1440), 1, True), None, (1843, 1152)),
        (Screen((2560, 1440), 1, False), None, (1280, 800)),
        (Screen((3840, 2160), 2, True), None, (2765, 1728)),
        (Screen((1920, 1080), 1, True), (900, 600), (900, 600)),
        (Screen((1920, 1080), 1, True), (3000, 2000), (1920, 1080)),
    ],
)
def test_it_opens_at_a_size_that_suits_the_screen(screen, remembered, size):
    assert opening_size(screen, remembered) == pytest.approx(size, abs=1)


@needs_a_screen
def test_full_screen_comes_and_goes_and_the_size_of_the_window_is_kept():
    p = playing(island(), start=False)
    p.resize((1000, 700))
    p.click_button("full_screen")
    p.settle()
    assert (p.app.layout.size, saved().full_screen) == ((1920, 1200), True)
    p.app.settings.remember_size()
    assert saved().window_size == (1000, 700)
    p.press("f11")
    p.settle()
    assert (p.app.layout.size, saved().full_screen) == ((1000, 700), False)
    p.resize(SIZE)


@needs_a_screen
def test_the_volume_reaches_the_tones_and_the_file():
    p = playing(island())
    for key in ("f7", "f7", "f7", "f7", "p"):
        p.press(key)
    p.click_button("quieter")
    assert (saved().volume, "Volume 50%." in p.text) == (50, True)
    p.wait(1)
    p.press("p", "1", "enter")
    assert p.app.sound._sounds["built"].volume == 0.25
    p.press("m", "f8")
    assert (saved().volume, p.controller.muted) == (60, False)


@needs_a_screen
def test_a_key_resets_the_view_and_a_review_does_not():
    p = playing(island(waves=2, walker={"speed": 5}))
    p.press("space")
    p.finish_wave()
    usual = p.app.viewpoint
    p.drag((500, 200), (600, 220))
    p.mouse("click", 4)
    zoom = p.app.orbit.zoom
    p.press("v")
    p.press("v")
    assert p.app.orbit.zoom == zoom > 1
    assert p.app.viewpoint != usual
    p.press("backspace")
    assert p.app.viewpoint == usual


@needs_a_screen
def test_the_red_line_of_a_dig_turns_orange_at_once_for_the_colour_blind():
    p = playing(Level.bundled("seaside"), reduced_motion=True)
    p.press("d", "enter", "shift+left")
    (line,) = (overlay for overlay in p.app.screen.scene.at_cursor if isinstance(overlay, Edge))

    def hue():
        return 360 * rgb_to_hsv(*p.picture().getpixel(p.pixel((line.column - 0.5, 1), 0.085)))[0]

    assert hue() > 340
    p.controller.preferences.change(colour_blind=True)
    assert 20 < hue() < 40


@needs_a_screen
def test_colour_blind_signals_switch_at_once_in_cards():
    p = playing(island(gold=10), reduced_motion=True)
    p.press("1")

    def seen():
        colours = p.picture().getcolors(10**6)
        counts = {int.from_bytes(bytes(colour)): count for count, colour in colours}
        return counts.get(theme.BAD, 0) > 999, counts.get(COLOUR_BLIND[theme.BAD], 0) > 999

    before = seen()
    p.press(",")
    p.click_button("choose_3")
    p.press("escape", "p")
    after = seen()
    assert (before, after, saved().colour_blind) == ((True, False), (False, True), True)
    p.press(",", "3", "escape", "p")
    assert seen() == before
