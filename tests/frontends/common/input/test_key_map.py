import pytest

from frontends.common.controller import Controller
from frontends.common.input import bindings
from frontends.common.input.actions import Action, action_table
from frontends.common.input.key_map import KeyMap
from frontends.common.modes.options import Setup
from td_rules import Level


def problems_of(table):
    bindings.read_bindings(table, problems := [], ())
    return problems


def test_keys_work_in_either_case_and_a_button_shows_the_key_that_presses_it():
    keys = KeyMap(action_table("island"), {"confirm": ("f5", "enter")})
    assert [keys.actions(key) for key in ("X", " ", "f12")] == [["sell"], ["start_wave"], []]
    assert [keys.label(action) for action in ("place", "cancel", "dig")] == ["F5", "Esc", ""]


@pytest.mark.parametrize(("key", "like"), [("pageup", "shift+up"), ("pagedown", "shift+down")])
def test_the_page_keys_jump_for_terminals_without_shift_up_and_down(key, like):
    cells = []
    for pressed in ("f12", key, like):
        c = Controller(Setup(Level.bundled("seaside")))
        c.start()
        c.press(pressed)
        cells.append(c.cursor.cell)
    assert cells[0] != cells[1] == cells[2]


def test_a_players_key_wins_over_a_default_that_came_later():
    assert problems_of({"undo": "pageup"}) == []
    keys = KeyMap(action_table("island"), {"undo": ("pageup",)})
    assert (keys.actions("pageup"), keys.keys("far_up")) == (["undo"], ("shift+up",))


@pytest.mark.parametrize(("key", "modes"), [("y", ("play",)), ("d", ("menu",))])
def test_a_new_action_gives_up_even_its_only_key(monkeypatch, key, modes):
    table = {**action_table("island"), "novel": Action("novel", (key,), modes=modes)}
    monkeypatch.setattr(bindings, "action_tables", lambda: [table])
    assert problems_of({"right": key}) == []
    keys = KeyMap(table, {"right": (key,)})
    assert (keys.actions(key), keys.label("novel")) == (["right"], "")


@pytest.mark.parametrize(
    ("table", "both"),
    [
        ({"sell": "enter"}, "`confirm` and `sell`"),
        ({"sell": "d"}, "`dig` and `sell`"),
        ({"sell": "pageup", "far_up": "pageup"}, "`far_up` and `sell`"),
    ],
)
def test_a_released_default_and_a_players_own_key_still_clash(table, both):
    (problem,) = problems_of(table)
    assert problem.startswith(both)


@pytest.mark.parametrize(
    ("key", "action"),
    [
        (f"ctrl+{chr(1089)}", "quit"),
        ("ctrl+ψ", "quit"),
        ("ctrl+ב", "quit"),
        ("ctrl+к", "restart"),
    ],
)
def test_ctrl_goes_by_the_key_in_layouts_of_other_scripts(key, action):
    assert KeyMap(action_table("island"), {}).actions(key) == [action]
