"""The island's acceptance checks, with real keys in the real app.

Those that every world must pass, 8 to 11 among them, are in the contract suite.
"""

import re
from collections import Counter

import pytest

from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from frontends.textual_ui.colour_modes import sixteen
from td_rules import Level
from td_rules.levels.level import read_level
from tests.corpus import cut, store
from tests.levels import group, island

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=["glyphs", "pixels"])
BUILD_KEYS = {"arrow": "1", "cannon": "2", "frost": "3"}


def colours(rows):
    return {
        colour for row in rows for glyph in row for colour in glyph[1 if glyph[0] != " " else 2 : 3]
    }


async def test_1_the_first_screen_states_the_goal_and_the_stored_best_wave(capfd):
    async with playing(start=False) as p:
        assert "Stop 10 waves. Don't lose 20 lives." in p.text
        assert "Best wave reached: none yet" in p.text
        await p.press("enter", "space")
        p.finish_wave()
        await p.press("space", "q")
    async with playing(start=False) as p:
        assert "Best wave reached: 2 of 10" in p.text
        assert "Resume wave 2, 11 lives" in p.text
        await p.press("n")
        assert (p.state["phase"], p.state["wave"]) == ("build", 1)
    assert capfd.readouterr() == ("", "")


@both_sizes
async def test_2_island_path_portal_heart_and_pads_each_look_their_own(size):
    green, yellow, blue, purple, red, white = 2, 3, 4, 5, 1, 7
    async with playing(size=size) as p:
        await p.go((9, 4))

        def hues(cell):
            return {sixteen(colour, as_ground=True) for colour in colours(p.tile(cell))}

        assert (hues((7, 4)), hues((8, 5)), hues((0, 0))) == ({green}, {yellow}, {blue})
        assert purple in hues((1, 1))
        assert red in hues((13, 3))
        pads = [(tile["x"], tile["y"]) for tile in p.defense.get_tiles()]
        assert len(pads) == 20
        assert all(white in hues(pad) for pad in pads)


async def test_3_a_tower_costs_its_price_and_each_bad_tile_is_refused_with_its_reason():
    async with playing(island(gold=79)) as p:
        await p.build("1", (4, 2))
        assert "Gold 39" in p.lines[0]
        await p.press("1")
        for cell, reason in [
            ((4, 2), "This pad is taken"),
            ((4, 1), "path must stay clear"),
            ((5, 2), "Grass"),
            ((6, 2), "tree"),
            ((7, 2), "rock"),
            ((8, 2), "water"),
            ((9, 2), "Not enough gold"),
        ]:
            await p.go(cell)
            await p.press("enter")
            assert reason in p.lines[-2]
        assert (p.state["gold"], len(p.defense.get_towers())) == (39, 1)


async def test_4_a_wave_is_as_previewed_keeps_to_the_path_and_draws_fire_only_in_range(home):
    store(cut("island/flawless", 2), home)
    async with playing() as p:
        preview = {
            k.lower(): int(n) for n, k in re.findall(r"(\d+) (Runner|Soldier|Brute)", p.text)
        }
        board, towers = p.defense.get_board(), {t["id"]: t for t in p.defense.get_towers()}
        await p.press("space")
        events, drawn = [], set()
        while p.state["phase"] == "wave":
            new = p.defense.step(1)
            enemies = {enemy["id"]: enemy for enemy in p.defense.get_enemies()}
            for enemy in enemies.values():
                assert board[round(enemy["y"])][round(enemy["x"])] in ("portal", "path", "heart")
            for shot in (e for e in new if e["type"] == "shot" and e["enemy"] in enemies):
                tower, enemy = towers[shot["tower"]], enemies[shot["enemy"]]
                away = complex(tower["x"] - enemy["x"], tower["y"] - enemy["y"])
                assert abs(away) <= tower["range"] + 1e-9
            events += new
            drawn |= set(p.board_text)
        assert Counter(e["kind"] for e in events if e["type"] == "spawn") == preview
        assert len(preview) == 2
        assert {e["tower"] for e in events if e["type"] == "shot"} == set(towers)
        assert {"r", "s"} <= drawn
        assert drawn & set("→←↑↓╱╲"), "shots are seen in flight"


@both_sizes
async def test_5_a_bounty_is_right_and_instant(size):
    async with playing(island(waves=2, gold=40, walker={"hp": 12}), size) as p:
        await p.build("1", (0, 0))
        await p.press("space")
        for _ in p.frames():
            alive = p.state["tick"] < 11
            assert f"Gold {0 if alive else 7} " in p.lines[0]
        assert "+7" in p.board_text
        assert "Walker down, +7" in p.text


async def test_5_leaks_cost_1_3_and_10():
    kinds = ("runner", "soldier", "brute", "boss")
    data = {**Level.bundled().data, "waves": [{"groups": [group(kind)]} for kind in kinds]}
    async with playing(read_level(data, "test")) as p:
        await p.press(*"++++")
        for lives, told in ((19, "-1 life"), (18, "-1 life"), (15, "-3 lives"), (5, "Vorn the")):
            await p.press("space")
            p.finish_wave()
            assert f"Lives {lives} " in p.lines[0]
            assert told in p.text


@both_sizes
async def test_6_one_shell_hurts_several_and_shows_its_splash(size):
    async with playing(island(group("soldier", 3, every=0.3), soldier={}), size) as p:
        await p.build("2", (5, 0))
        await p.press("space")
        for _ in p.frames():
            before = colours(p.board_glyphs)
            if any(enemy["hp"] < 100 for enemy in p.defense.get_enemies()):
                break
        assert [enemy["hp"] for enemy in p.defense.get_enemies()] == [80, 80, 80]
        p.controller.mode.effects.age(9)
        p.app.repaint()
        assert before - colours(p.board_glyphs)


@both_sizes
async def test_6_frost_tints_and_slows_and_never_kills(size):
    async with playing(island(group("soldier"), soldier={"hp": 1}, frost={"range": 20}), size) as p:
        await p.press("space")
        p.wait(2)
        await p.build("3", (9, 0))
        p.wait(1)
        frozen = colours(p.tile((2, 1))) | colours(p.tile((3, 1)))
        (enemy,) = p.defense.get_enemies()
        assert (enemy["slowed"], enemy["x"], enemy["hp"]) == (True, 2.5, 1)
        assert frozen & {0x5CD3FF, 0x12A9F0}
        p.finish_wave()
        assert p.state["lives"] == 19


@both_sizes
@pytest.mark.parametrize("kind", BUILD_KEYS)
async def test_7_upgrades_change_stats_and_look_and_selling_returns_75_percent(size, kind, home):
    game = cut("island/flawless", 10)
    game.apply({"do": "sell", "at": [0, 0], "to": [14, 8]})
    store(game, home)
    async with playing(size=size) as p:
        gold, looks, ranges = p.state["gold"], [], []
        await p.press(BUILD_KEYS[kind])
        for key in ("enter", "u", "u"):
            await p.press(key)
            p.wait(1)
            looks.append(p.tile(p.controller.cursor.cell))
            ranges.append(p.defense.get_towers()[0]["range"])
            assert (f"{ranges[-1]:g} → " in p.text) == (len(ranges) < 3)
        assert looks[0] != looks[1] != looks[2] != looks[0]
        assert ranges[0] < ranges[1] < ranges[2]
        spent = gold - p.state["gold"]
        assert f"+{spent * 3 // 4}" in p.text
        await p.press("x")
        assert (p.state["gold"], p.defense.get_towers()) == (gold - spent + spent * 3 // 4, [])


async def test_8_tab_enter_digits_and_space_alone_play_a_wave():
    async with playing() as p:
        await p.press("2", "3", "1", "enter", "tab", "tab", "enter", "space")
        p.finish_wave()
        assert (p.state["wave"], p.state["lives"], p.state["gold"]) == (2, 20, 20 + 9 * 5)
