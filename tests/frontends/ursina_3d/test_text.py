"""Names in other scripts, with their marks and joiners."""

import shutil

import pytest

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.hud.drawing.card import Card, measure
from frontends.ursina_3d.hud.drawing.fonts import font_for, runs_of
from frontends.ursina_3d.hud.drawing.primitives import text_image
from td_rules.levels.level import read_level
from tests.levels import island_data

HINDI, PERSIAN = "किले की दीवार", "قلعه\u200cها"


def drawn(text, room=None):
    card = Card(1, 200, 30, None)
    card.text(4, 15, text, 15, room=room)
    return card.image


@needs_a_screen
@pytest.mark.parametrize("name", [HINDI, PERSIAN])
def test_a_levels_name_keeps_its_marks_and_joiners(name):
    assert name in playing(read_level(island_data() | {"name": name}, "named"), start=False).text


def test_words_of_another_script_are_drawn_together():
    assert runs_of(f"1 {HINDI} {PERSIAN} é") == ("1", " ", HINDI, " ", PERSIAN, " ", "é")


def test_a_joiner_between_latin_letters_is_not_a_box():
    assert drawn("Auf\u200clage") == drawn("Auflage")


def test_a_letter_is_never_cut_from_its_mark():
    room = measure("ab…", 15 * 0.75) * 0.78 + 0.1
    assert drawn("abx\u0301\u0323x\u0301\u0323yz", room) == drawn("abcdefgh", room)


def test_a_script_that_the_bundled_font_lacks_is_drawn_with_one_of_the_systems():
    if not shutil.which("fc-list") or font_for("אב", 15)[0] is font_for("a", 15)[0]:
        pytest.skip("no font with Hebrew is installed")
    assert text_image("א", 15, 0, False) != text_image("ב", 15, 0, False)


def test_without_a_font_a_letter_is_one_box_whatever_its_marks(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert drawn("ཀི\u200dཁ") == drawn("ཀཁ") != drawn("ཀ")
