import re
import unicodedata

import pytest
from rich.cells import cell_len

from frontends.pytest_plugin.contracts.players.terminal import playing
from frontends.textual_ui.canvas import Canvas, Span
from frontends.textual_ui.text_cells import crop, text_width, wrap
from td_rules.levels.level import read_level
from tests.levels import group, island_data

HINDI = "किले की दीवार"
PERSIAN = "قلعه\u200cها"
FAMILY = "👩\u200d👩\u200d👧"
NAMES = [HINDI, PERSIAN, FAMILY, "क्\u200dष", "ป้อมน้ำ", "城の壁"]


def named(name):
    return read_level(island_data() | {"name": name}, "named")


def shown_by(codes, spacing_mark):
    """Returns the row on a terminal that gives a spacing mark so many cells."""
    cells, x = [""] * 80, 0
    for column, char in re.findall(r"\x1b\[(\d+)G|\x1b\[[\d;]*m|(.)", codes):
        width = spacing_mark if char and unicodedata.category(char) == "Mc" else cell_len(char)
        if column:
            x = int(column) - 1
        elif width:
            cells[x : x + width] = [char, *[""] * (width - 1)]
            x += width
        elif char:
            cells[x - 1] += char
    return "".join(cells)


@pytest.mark.parametrize("name", NAMES)
async def test_a_levels_name_is_shown_whole(name):
    async with playing(named(name), start=False) as p:
        assert f"Island: {name} " in p.text
        assert {cell_len(line) for line in p.lines} == {80}


@pytest.mark.parametrize("spacing_mark", [0, 1])
async def test_it_is_whole_however_wide_the_terminal_draws_its_marks(spacing_mark):
    async with playing(named(HINDI), start=False) as p:
        p.app.canvas_widget.redraw_all()
        (row,) = (strip for strip in p.strips if f"Island: {HINDI}" in strip.text)
        assert re.search(f"Island: {HINDI} +▸", shown_by(row.render(p.app.console), spacing_mark))


@pytest.mark.parametrize(("name", "shown"), [(HINDI, "??? ?? ?????"), ("Año 城", "Ano ??")])
async def test_ascii_keeps_the_width_and_the_letters_that_it_can(name, shown):
    async with playing(named(name), start=False, ascii=True) as p:
        assert f"Island: {shown}  >" in p.text
        assert {len(line) for line in p.lines} == {80}


async def test_an_enemy_with_a_long_wide_name_leaves_every_row_its_width():
    name, stats = "城" * 16, {"hp": 500, "speed": 1, "bounty": 1, "leak": 1}
    async with playing(read_level(island_data(group(name), **{name: stats}), "wide")) as p:
        assert re.search(r"\* +1 城+ +500 ", p.text)
        for key in ("space", "?"):
            await p.type(key)
            p.wait(1)
            assert {cell_len(line) for line in p.lines} == {80}


def test_text_is_cut_between_letters_by_its_cells():
    assert [text_width(text) for text in (HINDI, PERSIAN, FAMILY)] == [12, 6, 2]
    assert [crop(HINDI, room) for room in (1, 2, 3)] == ["", "कि", "किले"]
    assert (crop("城の壁", 5), crop(FAMILY * 2, 3)) == ("城の", FAMILY)
    assert (wrap(HINDI, 7), wrap("城の壁", 4)) == (["किले की", "दीवार"], ["城の", "壁"])


def test_a_wide_glyph_that_is_half_covered_goes():
    canvas = Canvas.blank(6, 1)
    canvas.write(0, 0, Span("城の壁"))
    canvas.write(1, 0, Span("ab"))
    assert "".join(glyph[0] for glyph in canvas.rows[0]) == " ab 壁"
