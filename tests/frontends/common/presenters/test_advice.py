import pytest

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.messages.advice import present_advice
from td_rules import Level


def advice_after(*keys, bindings=None):
    c = Controller(Setup(Level.bundled(), bindings=bindings or {}))
    for key in keys:
        c.press(key)
    return present_advice(c.mode).text


@pytest.mark.parametrize("before", [(), ("enter",)], ids=["first screen", "play"])
@pytest.mark.parametrize("letter", "фЖλשि")
def test_a_letter_of_another_script_is_told_why_it_does_nothing(before, letter):
    assert advice_after(*before, letter) == (
        f"No action is on `{letter}`. Use a Latin layout, or rebind: `polyhold settings`."
    )


def test_the_line_goes_with_the_next_key():
    assert advice_after("enter", "ф", "left") == advice_after("enter", "left")


@pytest.mark.parametrize("key", ["é", "f12", "§"])
def test_other_unbound_keys_are_passed_over(key):
    assert advice_after("enter", key) == advice_after("enter")


def test_a_letter_of_another_script_can_be_bound_and_advice_names_it():
    bindings = {"confirm": ("ф",)}
    assert advice_after("Ф", "1", bindings=bindings).startswith("Ф builds it here.")
