"""The mouse, odd terminals and odd levels."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.events import Key

from frontends.common import Defense
from frontends.common.controller import Controller
from frontends.common.input.actions import settable_actions
from frontends.common.modes.options import Setup
from frontends.common.presenters.screen import present
from frontends.pytest_plugin.contracts.players.terminal import LARGE, SMALL, playing
from frontends.textual_ui.art.island import ART
from frontends.textual_ui.colour_modes import ColourMode, StyleCache, sixteen
from frontends.textual_ui.painter import Painter
from td_rules import Level
from td_rules.levels.level import read_level
from td_rules.world import world_names
from tests.corpus import cut, store
from tests.levels import group, island, island_data


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_mouse_alone_plays(size):
    async with playing(island(), size, start=False) as p:
        await p.pilot.click(offset=(3, 3))
        await p.click_tile((1, 0))
        await p.click_text("Cannon")
        await p.click_text("▲  Arrow")
        await p.click_tile((2, 0))
        await p.click_tile((3, 2))
        await p.click_tile((4, 2), button=3)
        await p.click_tile((4, 2))
        await p.click_tile((2, 0))
        await p.click_text("Upgrade")
        await p.click_text("Target")
        assert "Target: last" in p.text
        await p.click_tile((3, 2))
        await p.click_text("Sell")
        towers = [(t["type"], t["x"], t["y"], t["tier"]) for t in p.defense.get_towers()]
        assert towers == [("cannon", 1, 0, 0), ("arrow", 2, 0, 1)]
        for label in ("Start wave", "Speed", "Pause"):
            await p.click_text(label)
        assert (p.state["phase"], p.state["speed"], p.state["paused"]) == ("wave", 2, True)
        await p.click_text("First screen")
        assert "Resume wave 1" in p.text


async def test_help_holds_the_game_and_lists_the_keys():
    async with playing() as p:
        await p.press("space", "?")
        p.wait(1)
        assert p.state["tick"] == 0
        assert all(word in p.text for word in ("upgrade", "sell", "Free pad", "if it gets in"))
        await p.press("escape")
        p.wait(1)
        assert (p.state["tick"], p.state["paused"]) == (20, False)


async def test_keys_go_by_the_character_typed():
    async with playing() as p:
        # What an AZERTY keyboard sends for its digit 1, in a terminal that reports physical keys.
        p.app.post_message(Key("shift+ampersand", "1"))
        await p.press("enter", "U")
        assert [tower["tier"] for tower in p.defense.get_towers()] == [1]


async def test_a_tiny_terminal_pauses_and_says_what_it_needs():
    async with playing() as p:
        await p.press("space")
        await p.pilot.resize_terminal(40, 10)
        await p.press("p", "1", "enter")
        p.wait(1)
        assert "80 x 22" in " ".join(p.text.split())
        assert (p.state["tick"], p.defense.get_towers()) == (0, [])
        await p.pilot.resize_terminal(*LARGE)
        assert "PAUSED" in p.lines[0]


async def test_the_size_of_the_window_never_reaches_the_engine():
    recordings = set()
    for size in (SMALL, LARGE):
        async with playing(size=size, start=False) as p:
            await p.press("n", "2", "enter", "space", *"++++")
            p.finish_wave()
            recordings.add(p.defense.game.content())
    assert len(recordings) == 1


SIZES = st.tuples(st.integers(0, 220), st.integers(0, 70))
COLOUR_MODES = st.builds(
    ColourMode, st.sampled_from(["full", "256", "sixteen", "none"]), st.booleans()
)
ALL_KEYS = st.sampled_from(
    [row.keys[0] for row in settable_actions().values()] + ["enter", "space", "1"] * 4
)


@pytest.mark.parametrize("world", world_names())
@given(
    COLOUR_MODES, st.lists(st.tuples(SIZES, st.lists(ALL_KEYS), st.integers(0, 900)), max_size=6)
)
def test_any_size_on_any_screen_at_any_moment(world, colour_mode, steps):
    c = Controller(Setup(Level.bundled(world)))
    painter, styles = Painter(colour_mode), StyleCache(colour_mode)
    for (width, height), keys, ticks in steps:
        for key in keys:
            c.press(key)
        Defense(c).step(ticks)
        rows = painter.paint(present(c), width, height).rows
        lines = ["".join(segment.text for segment, _ in styles.runs(row)) for row in rows]
        assert [cell_len(line) for line in lines] == [width] * height
        assert not colour_mode.ascii or "".join(lines).isascii()


async def test_everything_reads_in_monochrome(monkeypatch, home):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(island(gold=100)) as p:
        for key, cell in (("1", (0, 0)), ("3", (1, 0))):
            await p.build(key, cell)
        await p.go((9, 0))
        p.wait(1)
        cells = [
            (0, 0),
            (1, 0),
            (2, 0),
            (0, 1),
            (1, 1),
            (10, 1),
            (5, 2),
            (6, 2),
            (7, 2),
            (8, 2),
            (9, 0),
        ]
        assert len({p.tile_text(cell) for cell in cells}) == len(cells)
        assert "(40)" in p.text, "a price that cannot be paid"
        plain_path = p.tile_text((1, 1))
        await p.go((0, 0))
        assert p.tile_text((1, 1)) != plain_path, "range"
        styles = {segment.style for strip in p.strips for segment in strip}
        assert not any(style.color or style.bgcolor for style in styles)


async def test_ascii_has_a_stand_in_for_every_glyph(home):
    store(cut("island/flawless", 9, 200), home)
    async with playing(ascii=True) as p:
        await p.press("p", *"+++")
        for _ in p.frames():
            assert p.text.isascii()
            assert p.text.count("?") == 1  # The help key.


def test_sixteen_colours_keep_sky_grass_path_and_enemies_apart():
    grounds = [ART.tiles[name].ground for name in ("water", "grass", "path")]
    assert len({sixteen(colour, as_ground=True) for colour in grounds}) == 3
    on_path = [grounds[2], *(ART.enemies[kind].colour for kind in ("runner", "soldier", "brute"))]
    assert len({sixteen(colour, as_ground=True) for colour in on_path}) == 4


async def test_a_board_that_cannot_fit_scrolls_with_the_cursor():
    rows = ["P" + "#" * 98 + "H", *["." * 100] * 58, "." * 99 + "o"]
    async with playing(island(map="\n".join(rows))) as p:
        for keys in (("shift+right", "shift+down"), ("shift+up",), ("shift+left",)):
            await p.press(*keys)
            box = p.box(p.controller.cursor.cell)
            assert p.app.painter.layout.board.holds(box.x, box.y)
            assert p.tile_text(p.controller.cursor.cell)[::2] == "[]"


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_names_from_a_level_are_shown_as_text_with_a_default_look(size):
    data = island_data(group("ghoul"), ghoul={}) | {"name": "[/x] 島\x1b[31m"}
    async with playing(read_level(data, "test"), size, start=False) as p:
        assert "[/x] 島[31m" in p.text
        assert {cell_len(line) for line in p.lines} == {size[0]}
        await p.press("enter", "space")
        p.wait(3)
        assert "g" in p.board_text


async def test_a_wave_of_many_kinds_leaves_room_for_the_start_button():
    kinds = {f"kind{n}": {} for n in range(30)}
    async with playing(island(*map(group, kinds), **kinds)) as p:
        await p.press("2", "enter")
        assert "Start wave" in p.text


async def test_up_and_down_reach_each_level_and_each_keeps_its_own_best_wave_and_run():
    _, second, *_, third = Level.campaign("island")
    async with playing(start=False) as p:
        await p.press("down")
        assert all(part in p.text for part in (second.name, "[2", second.hint))
        await p.press("enter")
        assert second.hint in p.lines[-2]
        await p.press("space", "p", "home")
        assert all(part in p.text for part in (second.name, "reached: 1 of", "Resume wave 1"))
        await p.press("up", "up", "up", "up")  # Random and Daily end the row.
        assert (third.name in p.text, "none yet" in p.text, "Resume" in p.text) == (
            True,
            True,
            False,
        )


async def test_a_level_that_the_player_brought_follows_the_campaign():
    async with playing(island(), start=False) as p:
        assert re.search(rf"\[{len(Level.campaign()) + 1}( Test )?☆☆☆\]", p.text)
        await p.press("up")
        assert "Island: Seven Stones" in p.text
        await p.press("right", "left")
        assert "Island: Test" in p.text
