"""A wave's cause, and seeing it again, in the window."""

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from tests.levels import island


@needs_a_screen
def test_the_cause_is_shown_and_its_button_plays_the_wave_again():
    p = playing(island(waves=2, walker={"speed": 5}))
    p.press("space")
    p.finish_wave()
    assert "Lost 1 life to 1 walker, with no tower to shoot." in p.text
    p.click_button("review")
    assert (p.controller.view.wave, p.controller.view.lives) == (1, 20)
    p.click_button("end_review")
    assert (p.controller.view.wave, p.controller.view.lives) == (2, 19)


@needs_a_screen
def test_a_cause_does_not_sound_like_a_refusal(monkeypatch):
    p, refusals = playing(island(waves=2, gold=10, walker={"speed": 5})), []
    monkeypatch.setattr(p.app.sound, "refuse", lambda: refusals.append(p.controller.phase))
    p.press("1", "space")
    p.press("enter")
    for _ in p.frames(0.2):
        pass
    assert ("Lost 1 life" in p.controller.mode.notice.text, refusals) == (True, ["wave"])
