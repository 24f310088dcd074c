"""The big moments in the window: what is seen and heard, and that none is in the way."""

from collections import Counter
from typing import get_args

import pytest

from frontends.common.modes.feedback.moment import Kind
from frontends.pytest_plugin.contracts.players.window import Player, needs_a_screen, playing
from frontends.ursina_3d.tones import TONES
from tests.frontends.common.watcher import watcher
from tests.levels import group, island

BOSS = {"boss": True, "hp": 12, "speed": 0.5, "note": "slow and alone"}


def box_of(p, words):
    return next(box for card, box, _ in p.app.layout.placed if words in card.words)


def listen(p, monkeypatch):
    """Counts how often each tone is due."""
    heard, sound = Counter(), p.app.sound
    monkeypatch.setattr(sound, "play", lambda **_: (heard.update(sound._due), sound._due.clear()))
    return heard


def test_every_kind_of_moment_has_a_tone():
    assert set(get_args(Kind.__value__)) - TONES.keys() == {"star"}
    assert {"star_1", "star_2", "star_3"} < TONES.keys()


@needs_a_screen
def test_a_banner_and_a_card_cover_no_pad_or_button_and_take_no_click():
    p = playing()
    p.press("space")
    p.wait(0.8)
    layout = p.app.layout
    for box in (box_of(p, "WAVE 1"), box_of(p, "NEW ENEMY")):
        pads = p.controller.view.board.stops
        assert not any(box.holds(*layout.point(p.pixel(pad))) for pad in pads)
        assert not any(box.overlaps(hit.box) for hit in layout.hits)
    p.wait(5)
    assert ("WAVE 1" in p.text, "NEW ENEMY" in p.text) == (False, False)


@needs_a_screen
def test_a_boss_enters_and_falls_and_the_stars_land_in_turn_each_with_its_tone(monkeypatch):
    p = playing(island(group("ogre"), ogre=BOSS))
    heard = listen(p, monkeypatch)
    p.defense.command({"do": "build", "kind": "arrow", "at": (3, 0)})
    p.press("space")
    p.wait(0.3)
    assert "OGRE Slow and alone" in p.text
    for _ in p.frames(0.2):
        pass
    p.wait(0.1)
    assert "OGRE FALLS" in p.text
    landed = []
    for _ in range(20):
        p.app.update(0.2)
        landed.append(sum(heard[f"star_{n}"] for n in (1, 2, 3)))
    assert [*dict.fromkeys(landed)] == [0, 1, 2, 3]
    assert (heard["last_wave"], heard["boss"], heard["boss_down"]) == (1, 1, 1)
    card, picture = box_of(p, "VICTORY"), p.picture()
    star = [round(at * p.app.layout.scale) for at in (card.x + card.width / 2, card.y + 64)]
    assert picture.getpixel(star)[:3] == (0xFF, 0xC5, 0x31)


@needs_a_screen
def test_an_alarm_stands_over_its_place():
    p = playing(island(waves=2))
    p.press("space")
    p.finish_wave()
    p.wait(0.4)
    sign, (x, y) = box_of(p, "Walker got in"), p.app.layout.point(p.pixel((10, 1)))
    assert sign.x < x < sign.right
    assert 0 < y - sign.bottom < 160


@needs_a_screen
def test_each_castle_that_the_tide_takes_is_heard_at_16x(monkeypatch):
    p = Player(watcher("seaside/win", at=1440))
    heard = listen(p, monkeypatch)
    p.controller.mode.pace.set_speed(16)
    for _ in range(30):
        p.app.update(0.1)
    assert (heard["sweep"], heard["taken"], "It takes 5 castles" in p.text) == (1, 5, True)


@needs_a_screen
@pytest.mark.parametrize("calm", [False, True])
def test_under_reduced_motion_the_moments_stand_still(calm):
    p = playing(island(group(), group("ogre", after=0), ogre=BOSS), reduced_motion=calm)
    p.press("space")
    p.defense.step(2)
    p.defense.step(200)
    p.controller.mode.effects.moments.age(0.1)
    p.settle()
    before = p.picture()
    assert all(words in p.text for words in ("OGRE Slow", "NEW ENEMY", "Walker got in"))
    p.controller.mode.effects.moments.age(0.4)
    assert (p.picture() == before) == calm
