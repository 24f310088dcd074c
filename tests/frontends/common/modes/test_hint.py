from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present
from td_rules.replay.file.reader import read_replay
from tests.levels import group, island

LEVEL = island(group(count=3, every=2), gold=40, walker={"hp": 12})


def asked(level=LEVEL, *keys):
    c = Controller(Setup(level))
    for key in ("enter", *keys):
        c.press(key)
    ask(c)
    return c


def ask(c):
    c.press("a")
    while c.mode.search and not c.mode.search.hint.done:
        assert c.moving
        c.advance(1 / 30)


def test_it_is_drawn_with_its_reason_and_enter_takes_it():
    c = asked()
    screen = present(c)
    assert screen.advice.text == "Hint: build 1 arrow. It stops 3 walkers."
    [piece], [area, reach] = screen.scene.suggested, screen.scene.assist_marks
    assert (reach,) == piece.overlays
    assert (piece.kind, area.cells, c.view.pieces) == ("arrow", (piece.cell,), ())
    c.press("enter")
    assert [(p.kind, p.cell) for p in c.view.pieces] == [("arrow", piece.cell)]
    assert present(c).scene.suggested == ()
    assert read_replay(c.mode.game.content()).header.assists == ("hint",)
    ask(c)
    assert present(c).advice.text == "This wave is safe as things stand."


def test_escape_declines_it_and_nothing_is_recorded_but_the_assist():
    c = asked()
    c.press("escape")
    assert (c.mode.game.orders, c.mode.game.assists, c.halted) == ([], ("hint",), False)
    assert present(c).scene.assist_marks == ()


def test_a_wave_waits_while_it_shows_and_an_eager_enter_does_not_lose_it():
    c = Controller(Setup(LEVEL))
    for key in ("enter", "space", "a", "enter"):
        c.press(key)
    assert [button.action for button in present(c).toolbar] == ["cancel"]
    for _ in range(200):
        c.advance(1 / 30)
    assert (c.view.tick, present(c).toolbar[0].label) == (0, "Take it")


def test_a_script_that_acts_meanwhile_ends_the_hint():
    c = asked()
    c.command({"do": "start_wave"})
    assert (c.mode.prompt, present(c).scene.suggested) == (None, ())
