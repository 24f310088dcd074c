"""The farm, with real keys and the mouse. See `plot.py` for the farm and its numbers."""

import pytest

from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from td_rules import Level
from td_rules.commands import Build
from tests.levels import group
from tests.td_rules.worlds.farm.plot import RAIN_CIRCLE, cells_of, plot, ring, seed_for

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["glyphs", "pixels"])


def farming(*groups, size=SMALL, **changes):
    return playing(plot(*groups, **changes), size, seed=seed_for((7, 0)))


def row_above(p, cell):
    return p.lines[p.box(cell).y - 1]


async def test_wave_1_lists_three_pieces_and_later_waves_bring_a_tip_each():
    async with playing(Level.bundled("farm")) as p:
        assert [name in p.text for name in ("Fence", "Sprayer", "Wheat")] == [True] * 3
        assert not any(name in p.text for name in ("Hive", "Pumpkin", "Repair", "Cobble"))
        await p.press("2", "enter", "escape", "space")
        p.finish_wave()
        assert "Lost 2 crops" in p.lines[-2]
        p.wait(5.1)
        assert "Ring the field" in p.lines[-2]


@both_sizes
async def test_a_line_has_a_running_price_under_a_check_mark_and_a_trail(size):
    async with farming(size=size) as p:
        before = p.tile((9, 5))
        await p.press("1", "enter", "l")
        assert "×  ✓8" in row_above(p, (6, 5))
        await p.press("l")
        assert " × ✓12" in row_above(p, (6, 5))
        assert "7 → 10" in p.text
        assert p.tile((9, 5)) != before
        await p.press("enter")
        assert cells_of(p.defense.game, "fence") == [(6, 5), (7, 5), (8, 5)]


async def test_the_route_is_drawn_and_follows_the_maze():
    async with farming() as p:
        assert [p.tile_text((7, y)) for y in (0, 1, 6)] == ["!!!", " ↓ ", " ↓ "]
        await p.give(Build("fence", (6, 5), (8, 5)))
        assert (p.tile_text((7, 6)), p.tile_text((9, 5))) == ("___", " ↓ ")


async def test_a_fence_that_would_shut_the_farm_is_refused_before_it_is_tried():
    async with farming() as p:
        ring(p.defense.game)
        await p.go((7, 10))
        await p.press("1")
        assert "(4)" in row_above(p, (7, 10))
        assert p.lines[-2].startswith(" × That would shut the farm")


@pytest.mark.parametrize(("mark", "laid"), [("✓", 3), ("×", 0)])
async def test_after_a_drag_the_check_mark_lays_the_line_and_the_cross_drops_it(mark, laid):
    async with farming() as p:
        await p.press("1")
        await p.pilot.mouse_down(offset=p.box((10, 11))[:2])
        await p.pilot.hover(offset=p.box((8, 11))[:2])
        await p.pilot.mouse_up(offset=p.box((8, 11))[:2])
        await p.click_text(mark)
        assert (len(cells_of(p.defense.game, "fence")), p.controller.cursor.anchor) == (laid, None)


async def test_fences_join_each_other_and_the_defences_beside_them():
    async with farming() as p:
        await p.give(Build("fence", (9, 4), (11, 4)))
        await p.give(Build("fence", (11, 4), (11, 6)))
        await p.give(Build("sprayer", (10, 5)))
        p.wait(1)
        assert [p.tile_text(cell) for cell in ((10, 4), (11, 4), (11, 5))] == ["─┬─", "─┐ ", "─┤ "]


async def test_a_wall_shows_its_damage_then_lies_in_rubble_until_r_rebuilds_it():
    async with farming(group("termite"), waves=2, termite={"wood_damage": 40}) as p:
        ring(p.defense.game)
        await p.go((1, 1))
        assert (p.tile_text((7, 4)), p.tile_text((7, 5))) == (" v ", "──!")
        await p.press("space", "+", "+")
        looks = dict.fromkeys(p.tile_text((7, 5))[1] for _ in p.frames())
        assert [sign for sign in looks if sign in "─/%:"] == ["─", "/", "%", ":"]
        p.wait(10.1)  # The lost crop and the lost fence have their turns first.
        assert "1 wall lies in rubble: R repairs all" in p.lines[-2]
        assert "Repair all 4" in p.text
        await p.press("r")
        assert (cells_of(p.defense.game, "rubble"), "Repair all" in p.text) == ([], False)


async def test_repair_all_names_the_rubble_that_it_left():
    async with farming(group("termite", 1), waves=2) as p:
        ring(p.defense.game)
        await p.press("space")
        p.finish_wave()
        await p.give(Build("fence", (7, 10)))
        await p.press("r")
        assert "(7, 5), would shut the farm" in p.lines[-2]


async def test_a_hive_looks_hungry_until_e_feeds_it_and_an_apiary_s_link_is_drawn():
    async with playing(plot(), seed=seed_for((7, 0))) as p:
        await p.press("space")
        await p.give(Build("hive", (11, 11)))
        assert p.tile_text((11, 11)) == "(?)"
        await p.press("e")
        assert (p.tile_text((11, 11)), p.state["gold"]) == ("(H)", 1000 - 60 - 6)
        await p.give(Build("apiary", (8, 11)))
        assert p.tile_text((9, 11)) == "~~~"


async def test_crops_show_their_ripeness():
    async with farming(waves=4, start={"wheat": 4}) as p:
        await p.give(Build("pumpkin", (9, 9)))
        await p.go((1, 1))
        looks = []
        for _ in range(3):
            await p.press("space")
            looks.append(p.tile_text((9, 9)))
            p.finish_wave()
            p.wait(1)
        assert looks == [" p ", " P ", "*P*"]


async def test_choosing_a_locked_wall_offers_its_unlock_and_then_the_wall():
    async with farming(brick={"opens": 20}) as p:
        await p.press("4")
        assert "Enter unlocks it, for 40" in p.lines[-2]
        await p.press("enter", "enter", "enter")
        assert (cells_of(p.defense.game, "cobblestone"), p.state["gold"]) == ([(6, 5)], 952)
        await p.press(*"cccc")
        brick = next(line for line in p.lines if "Brick" in line)
        assert brick.endswith("w20")


async def test_u_buys_an_upgrade_s_unlock_and_then_the_upgrade():
    async with farming() as p:
        await p.press("2", "enter", "escape")
        assert "Unlock tier 2 60" in p.text
        await p.press("u", "u")
        assert (p.defense.get_towers()[-1]["tier"], p.state["gold"]) == (1, 1000 - 20 - 60 - 40)


async def test_g_sends_the_farmer_to_the_cursor_once_a_wave():
    async with farming(waves=2) as p:
        await p.go(RAIN_CIRCLE)
        assert "Call rain" in p.text
        await p.press("g", "k", "g")
        assert "one order a wave" in p.lines[-2]
        await p.press("space")
        p.finish_wave()
        assert p.tile_text(RAIN_CIRCLE) == "‹F›"
        assert "The rain comes in" in [line.text for line in p.controller.mode.log.lines]


async def test_n_expands_the_farm_and_does_not_start_a_new_run():
    async with farming() as p:
        await p.press("n")
        assert (p.defense.get_board()[7].count("farmland"), p.state["gold"]) == (6, 900)


async def test_an_expansion_that_would_build_walls_is_shown_first_and_asked_again():
    async with farming(format=2) as p:
        await p.give(Build("fence", (9, 4), (10, 4)))
        bare = p.tile((11, 4))
        await p.press("n")
        assert "Again, to confirm. Cut walls are continued, free: 2 fence." in p.text
        assert (p.state["gold"], p.tile((11, 4)) != bare) == (992, True)
        await p.press("escape", "n")
        assert p.state["gold"] == 992
        await p.press("n")
        assert cells_of(p.defense.game, "fence") == [(x, 4) for x in range(9, 13)]


@both_sizes
async def test_each_kind_of_ground_on_a_map_has_a_look_of_its_own(size):
    cells = {"pond": (6, 2), "rock": (1, 13), "mound": (5, 11), "yard": (7, 11), "plains": (4, 2)}
    async with playing(Level.bundled("farm", "molehills"), size) as p:
        assert {name: p.controller.view.board[cell].name for name, cell in cells.items()} == {
            name: name for name in cells
        }
        assert len({str(p.tile(cell)) for cell in cells.values()}) == len(cells)


async def test_the_first_screen_counts_planted_crops_in_the_run_to_resume():
    async with farming(waves=2) as p:
        await p.give(Build("wheat", (6, 6), (9, 6)))
        await p.press("q")
    async with playing(plot(waves=2), start=False) as p:
        assert "Resume wave 1, 8 crops" in p.text


async def test_the_hook_previews_the_new_routes():
    async with farming() as p:
        fence = p.defense.preview({"do": "build", "kind": "fence", "at": [6, 5], "to": [8, 5]})
        errand = p.defense.preview({"do": "send", "to": [1, 1]})
        assert (fence["price"], [9, 5] in fence["routes"][0]) == (12, True)
        assert errand["routes"] == [[[7, y] for y in range(8)]]


async def test_the_wall_that_a_beetle_will_smash_is_marked_before_the_wave():
    async with farming(group("rhino_beetle")) as p:
        ring(p.defense.game)
        await p.go((1, 1))
        assert [p.tile_text((x, 5))[-1] for x in (6, 7, 8)] == ["─", "×", "─"]


async def test_an_area_is_sold_from_the_harvest_page():
    async with farming() as p:
        await p.give(Build("wheat", (6, 6), (9, 6)))
        await p.press("c", "6", "enter", "h", "h", "enter")
        assert (p.state["lives"], p.state["gold"]) == (5, 1000 - 4 * 8 + 3 * 6)


async def test_the_log_says_what_a_wave_cost():
    async with farming(group("ant", 2), waves=2) as p:
        await p.press("space")
        p.finish_wave()
        assert "Wave 1 cost 2 crops" in p.text


async def test_the_narrow_forecast_has_each_figure_under_its_heading():
    async with playing(Level.bundled("farm")) as p:
        y = next(y for y, line in enumerate(p.lines) if "Next: wave 1" in line)
        assert [line.split()[-1] for line in p.lines[y : y + 2]] == ["HP", "8"]
