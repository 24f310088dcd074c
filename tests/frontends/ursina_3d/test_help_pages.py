"""Help's pages, what explains itself under the mouse, and the results at the end."""

from frontends.pytest_plugin.contracts.players.window import needs_a_screen, playing
from frontends.ursina_3d.viewpoint import spot_at
from td_rules import Level
from td_rules.almanac import almanac_of
from tests.levels import group, island

pytestmark = needs_a_screen


def rule_of(p, name):
    return next(e.rule for e in almanac_of(p.controller.mode.game.level) if e.name == name)


def test_cards_wave_rows_and_portraits_explain_themselves_and_open_the_almanac():
    p = playing()
    assert rule_of(p, "cannon") not in p.text
    p.point_at("choose_2")
    assert rule_of(p, "cannon") in p.text
    p.point_at("about:enemies:runner")
    assert rule_of(p, "runner") in p.text
    p.click_button("help")
    p.point_at("about:pieces:frost")
    assert rule_of(p, "frost") in p.text
    p.mouse("click", 1)
    assert p.app.screen.help.page.entry.name == "frost"
    p.mouse("click", 3)
    assert p.app.screen.help is None


def test_every_page_and_entry_of_the_farm_fits_and_the_keys_reach_them():
    p = playing(Level.bundled("farm"))
    p.press("?")
    assert "Backspace reset the view" in p.text
    for name in ("pieces", "enemies", "terms"):
        p.press("right")
        for row in p.app.screen.help.page.table.rows:
            card, box, _ = next(
                c
                for c in p.app.layout.placed[::-1]
                if len(c[0].words) > 1 and c[0].words[0] == row.entry.title
            )
            assert (row.entry.topic, card.cut) == (name, [])
            assert row.entry.rule in " ".join(card.words)
            assert box.bottom < p.app.layout.height - 80
            p.controller.press("down")
            p.app.update(0)


def test_the_wheel_the_bar_and_the_keys_scroll_a_long_page():
    p = playing(island(waves=50))
    p.click_button("help")
    p.click_button("help_page:waves")
    assert p.app.layout.rows_in_sight == range(19)
    p.mouse("click", 5)
    assert p.app.layout.rows_in_sight == range(3, 22)
    p.click_button("row:10")
    assert (p.app.screen.help.page.selected, p.app.layout.rows_in_sight) == (10, range(3, 22))
    p.click_button("row:49")
    assert "50 1 Walker 100 7 1" in p.text
    p.press("pageup")
    p.press("pageup")
    assert p.app.layout.rows_in_sight == range(29, 48)


def test_the_end_tells_the_cause_and_what_each_tower_did():
    p = playing(island(group(count=2), lives=1, walker={"speed": 5}))
    p.press("1", "enter", "escape", "space")
    p.finish_wave()
    p.wait(2)
    (tower,) = p.defense.game.ledger.pieces.values()
    assert "Lost 1 life to 1 walker" in p.text
    assert f"Arrow {tower.cell[0]}, {tower.cell[1]} 1 {tower.damage} 100% 0" in p.text
    p.click_button("results")
    assert p.app.screen.help.page.name == "results"
    p.click_button("help_page:log")
    assert "Arrow built\nWave 1 begins" in p.text
    p.click_button("cancel")
    p.click_button("review")
    assert "REPLAY of wave 1" in p.text


def test_the_mouse_on_an_enemy_tells_of_it():
    p = playing()
    p.press("space")
    p.wait(2)
    p.press("p")
    enemy, view = p.controller.view.enemies[0], p.controller.view
    x, z = spot_at(enemy.at)
    p.mouse("mousemove", *p.pixel((x, -z), 0.35))
    assert (
        f"Runner {enemy.hp} / {enemy.max_hp} HP {view.forecast[0][0].note}".lower()
        in p.text.lower()
    )
