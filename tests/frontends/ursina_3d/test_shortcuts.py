"""The shortcuts, the shop's tabs and the queued wave, with real keys and clicks."""

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from td_rules import Level
from tests.levels import island

pytestmark = needs_a_screen


def cells_of(p, kind):
    return {piece.cell for piece in p.controller.view.pieces if piece.kind == kind}


def in_wave_two(*towers):
    p = playing(island(waves=3, walker={"speed": 5, "hp": 1}))
    for at in towers:
        p.defense.game.apply({"do": "build", "kind": "arrow", "at": at})
    p.press("space")
    p.finish_wave()
    return p


def test_each_jump_label_stands_on_its_tile():
    p = playing()
    p.press("s")
    labels = p.app.screen.scene.labels
    assert len(labels) == len(p.controller.view.board.stops)
    for label in labels:
        boxes = (box for card, box, _ in p.app.layout.placed if card.words == [label.text])
        assert any(box.holds(*p.pixel(label.cell, 0.35)) for box in boxes)
    p.press(labels[-1].text.lower())
    assert p.controller.cursor.cell == labels[-1].cell


def test_the_mouse_moves_a_tower_and_upgrades_all():
    p = in_wave_two((1, 0), (3, 0))
    p.click(p.pixel((1, 0)))
    p.click_button("move_piece")
    assert ("Click its new place." in p.text, p.app.screen.scene.labels) == (True, ())
    p.click(p.pixel((8, 0)))
    assert cells_of(p, "arrow") == {(3, 0), (8, 0)}
    p.click(p.pixel((3, 0)))
    p.click_button("upgrade_all")
    assert "costs 122 gold" in p.text
    p.click_button("confirm")
    assert [piece.tier for piece in p.controller.view.pieces] == [1, 1]
    p.click_button("undo")
    assert [piece.tier for piece in p.controller.view.pieces] == [0, 0]
    p.click_button("redo")
    assert [piece.tier for piece in p.controller.view.pieces] == [1, 1]


def test_a_click_queues_the_next_wave():
    p = playing(island(waves=3))
    p.press("space")
    p.finish_wave()
    p.click_button("start_wave")
    p.wait(1.2)
    assert "Queue wave" in p.text
    p.mouse("click", 1)
    assert "Wave queued" in p.text
    assert "Wave 3 follows at once. A second click takes that back." in p.text


def test_in_wave_one_a_drag_turns_a_corner_and_lays_an_outline():
    p = playing(Level.bundled("farm"))
    p.click_button("choose_1")
    p.drag(*map(p.pixel, ((9, 4), (12, 4), (12, 7), (10, 7))))
    p.click_button("place")
    bent = {(9, 4), (10, 4), (11, 4), (12, 4), (12, 5), (12, 6), (12, 7), (11, 7), (10, 7)}
    assert cells_of(p, "fence") == bent
    p.click_button("undo")
    p.click_button("outline")
    p.drag(p.pixel((5, 5)), p.pixel((10, 10)))
    p.click(p.pixel((10, 8)))
    ring = {(x, y) for x in range(5, 11) for y in range(5, 11) if {x, y} & {5, 10}}
    assert cells_of(p, "fence") == ring - {(10, 8)}


def test_the_shop_has_a_tab_for_each_page():
    p = playing(Level.bundled("farm"))
    assert "Basics Harvest Defences Decor Unlocks" in p.text
    p.click_button("page:2")
    assert p.app.screen.panels.shop.page == "Defences"
    p.press("[")
    assert p.app.screen.panels.shop.page == "Harvest"
    p.click_button("page:0")
    p.click_button("start_wave")
    assert "Wheat not now" in p.text


def test_the_mouse_repeats_the_last_build_phase():
    p = playing(Level.bundled("seaside"))
    p.prepare(p.defense.game.apply)
    p.press("space")
    p.finish_wave()
    p.wait(3)
    p.click_button("repeat")
    given = len(p.defense.game.orders)
    p.click_button("confirm")
    assert len(p.defense.game.orders) > given


def test_the_keys_move_a_tower_by_its_label_and_upgrade_all():
    p = in_wave_two((1, 0), (3, 0))
    p.go((1, 0))
    p.press("w")
    label = next(label for label in p.app.screen.scene.labels if label.cell == (8, 0))
    assert label.text in p.text.splitlines()
    p.press(label.text.lower(), "enter", "*")
    assert (cells_of(p, "arrow"), "costs 122 gold" in p.text) == ({(3, 0), (8, 0)}, True)
    p.press("enter", "z", "y")
    assert [piece.tier for piece in p.controller.view.pieces] == [1, 1]
