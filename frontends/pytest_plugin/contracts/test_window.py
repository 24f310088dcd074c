"""Acceptance checks 1, 3, 4 and 8 to 11, which every registered world passes in the 3D window."""

from collections import Counter

import pytest

pytest.importorskip("ursina", reason="the 3D window is not installed")

from frontends.common.plugin import focus
from frontends.common.presenters.panels import present_toolbar
from frontends.common.presenters.shop import action_buttons, present_shop
from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.scene.actors import figure
from td_rules import Level
from td_rules.text import title_of
from td_rules.world import world_names

pytestmark = needs_a_screen


def start_defended(p):
    p.prepare(lambda command: p.defense.command(command.to_json()))
    p.press("space")


def assert_in_sight(p, cells):
    layout = p.app.layout
    for x, y in map(p.pixel, cells):
        assert (0 < x < layout.size[0], 0 < y < layout.size[1]) == (True, True)
        assert layout.hit((x, y)) is None


def test_1_the_first_screen_states_the_goal_and_the_stored_best_wave(level, capfd):
    level = Level.campaign(level.world.name)[0]
    turns = ["right"] * world_names().index(level.world.name)
    p = playing(start=False)
    p.press(*turns)
    assert level.rules.goal in p.text
    assert "none yet" in p.text
    p.press("enter")
    start_defended(p)
    p.finish_wave()
    p.press("space", "p", "home")
    assert f"Best wave reached: 2 of {p.state['waves']}" in p.text
    p.click_button("resume")
    assert (p.state["phase"], p.state["wave"], p.state["paused"]) == ("wave", 2, True)
    p.picture()
    p.controller.close()
    assert capfd.readouterr() == ("", "")


def test_3_a_piece_costs_its_price_and_is_then_seen(level):
    p = playing(level)
    gold, before, offer = p.state["gold"], p.picture(), present_shop(p.controller.mode).buttons[0]
    assert f"{offer.label} {offer.price}" in p.text
    p.click(p.pixel(cell := p.controller.view.board.start))
    p.click_button(offer.action)
    assert p.state["gold"] == gold - offer.price < gold
    p.wait(0.5)
    foot = p.pixel(cell, 0.25)
    assert p.picture().getpixel(foot) != before.getpixel(foot)


def test_4_a_wave_is_as_previewed_and_each_enemy_is_drawn_where_it_is(level):
    p = playing(level)
    preview = p.defense.get_wave_preview(1)
    assert all(f"{count} {title_of(kind)}" in p.text for kind, count in preview.items())
    start_defended(p)
    drawn = set()
    for _ in p.frames(0.25):
        for enemy in p.defense.get_enemies():
            here = complex(enemy["x"], -enemy["y"])
            near = [q.mesh for q in p.poses if abs(complex(*q.at[::2]) - here) < 0.4]
            if any(figure(p.art.enemy(enemy["type"]), stride) in near for stride in range(-2, 3)):
                drawn.add(enemy["type"])
    events = p.defense.step(0)
    assert Counter(e["kind"] for e in events if e["type"] == "spawn") == preview
    assert drawn == set(preview)


def test_8_double_speed_doubles_the_pace_and_pause_halts_everything(level):
    p = playing(level)
    start_defended(p)
    p.wait(1)
    assert p.state["tick"] == 20
    p.press("f")
    p.wait(1)
    assert (p.state["tick"], "2x" in p.text) == (60, True), "wave 1 must outlast 60 ticks"
    next(None for _ in p.frames() if p.controller.mode.effects.live)
    p.press("p")
    frozen = p.defense.game.snapshot(), p.picture()
    p.wait(1)
    assert (p.defense.game.snapshot(), p.picture()) == frozen
    assert "Paused" in p.text


def test_8_tab_reaches_every_button_and_the_focus_is_always_drawn(level):
    p = playing(level)
    p.press("p")
    c, reached = p.controller, set()
    actions = {
        b.action
        for b in (
            *present_shop(c.mode).buttons,
            *action_buttons(c.mode, None),
            *present_toolbar(c.mode),
        )
    }
    for _ in range(len(actions) + len(p.controller.view.board.stops) + 8):
        p.press("shift+tab")
        if focused := focus(p.controller):
            reached.add(focused)
            ring, button = p.app.layout.placed[-1][1], p.app.layout.button(focused).box
            assert (ring.x, ring.y) == (button.x - 5, button.y - 5)
    assert reached >= actions


def test_9_no_lives_is_defeat_and_restart_leaves_nothing_behind(level):
    p = playing(level)
    fresh = p.defense.game.snapshot(), p.state, p.picture()
    p.press("1", "enter", "enter", "escape", "left", "f")
    while p.state["phase"] == "build":
        p.press("space")
        p.wait(0.3)
        p.finish_wave()
    assert (p.state["lives"], "DEFEAT" in p.text, "VICTORY" in p.text) == (0, True, False)
    assert p.picture() != fresh[2]
    p.press("enter")
    assert (p.defense.game.snapshot(), p.state, p.picture()) == fresh


@pytest.mark.parametrize("size", [(1280, 800), (800, 600), (1900, 700)], ids=str)
def test_10_the_meters_are_right_and_the_hud_keeps_off_itself_and_the_board(level, size):
    p = playing(level)
    p.resize(size)
    start_defended(p)
    p.defense.step(150)
    p.press("p")
    meters, layout, board = p.state["meters"], p.app.layout, p.controller.view.board
    meters[level.world.life[1]] = meters.pop("lives")
    assert all(f"{title_of(name)} {amount}\n" in p.text for name, amount in meters.items())
    assert f"Wave {p.state['wave']} / {p.state['waves']}" in p.text
    # The pause's tray lies under its own buttons.
    cards = [box for card, box, _ in layout.placed if card.hits and card.words != ["Paused"]]
    for n, a in enumerate(cards):
        assert 0 <= a.x < a.right <= layout.width
        assert 0 <= a.y < a.bottom <= layout.height
        assert not any(
            a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom for b in cards[:n]
        )
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    wanted = [cell for cell in cells if board[cell].name not in p.art.out_of_view]
    assert_in_sight(p, [c for c in wanted if board[c].buildable] if p.art.closes_in else wanted)
    p.press("p")
    p.finish_wave()
    assert_in_sight(p, wanted)


def test_11_reduced_motion_has_no_idle_motion_and_plays_the_same_game(level):
    runs = []
    for calm in (False, True):
        p = playing(level, start=False, reduced_motion=calm)
        p.press("n")
        start_defended(p)
        p.press("+", "+")
        kinds = {effect.kind for _ in p.frames(0.06) for effect in p.controller.mode.effects.live}
        runs.append((kinds, p.defense.game.content()))
    p.app.update(7)  # A tide and the banners after it have ended by then.
    still = p.picture()
    p.wait(0.5)
    assert p.picture() == still
    assert {"burst", "bounty"} <= runs[0][0]
    assert (runs[1][0] & {"burst", "flash", "bounty"}, runs[1][1]) == ({"bounty"}, runs[0][1])
