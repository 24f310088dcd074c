"""Banners and alarms in the terminal: they are seen, and they hide nothing that is in play."""

import pytest
from msgspec.structs import replace

from frontends.common.presenters.messages.moments import NO_MOMENTS
from frontends.common.presenters.screen import present
from frontends.textual_ui.canvas import CHIP
from frontends.textual_ui.colour_modes import ColourMode, text_to_ascii
from frontends.textual_ui.painter import Painter
from frontends.textual_ui.screens.block_letters import block_letters
from tests.frontends.common.watcher import watcher

SMALL, LARGE = (80, 25), (140, 43)  # A recording's timeline takes one row.


class Frame:
    """The screen as it is, and as it would be with no moment."""

    def __init__(self, c, size, **colours):
        painter, screen = Painter(ColourMode(**colours)), present(c)
        self.rows = painter.paint(screen, *size).rows
        bare = replace(screen, scene=replace(screen.scene, moments=NO_MOMENTS))
        self.bare, self.layout = painter.paint(bare, *size).rows, painter.layout
        self.lines = ["".join(glyph[0] for glyph in row) for row in self.rows]
        self.text = "\n".join(self.lines)

    def places(self, cell):
        box, area = self.layout.grid.box(cell), self.layout.board
        return {
            (area.x + x, area.y + y)
            for x in range(box.x, box.right)
            for y in range(box.y, box.bottom)
        }

    @property
    def changed(self):
        rows = enumerate(zip(self.rows, self.bare, strict=True))
        return {(x, y) for y, (a, b) in rows for x in range(len(a)) if a[x] != b[x]}


def showing(run, at, part, seconds=0.4, **setup):
    c = watcher(run, at=at, **setup)
    for _ in range(600):
        c.advance(0.05)
        if getattr(present(c).scene.moments, part):
            c.mode.effects.age(seconds)
            return c
    raise AssertionError(f"no {part} showed")


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@pytest.mark.parametrize("run", ["island/win", "seaside/win", "farm/maze-and-traps"])
def test_a_waves_banner_covers_no_tile_in_play_and_leaves_the_meters(run, size):
    c = showing(run, 0, "banner")
    frame, board = Frame(c, size), c.view.board
    title = present(c).scene.moments.banner.title.upper()
    assert any(form in frame.text for form in (title, " ".join(title), block_letters(title)[1]))
    sites = [(x, y) for y, row in enumerate(board.rows) for x, t in enumerate(row) if t.buildable]
    walked = [(round(e.at[0] / 1000), round(e.at[1] / 1000)) for e in c.view.enemies]
    assert not any(frame.changed & frame.places(cell) for cell in (*sites, *walked))
    assert not any(frame.layout.panel.holds(*place) for place in frame.changed)
    assert f" {c.view.lives} " in frame.lines[0]
    assert f" Wave 1 / {c.view.waves} " in frame.lines[0]


def test_a_large_terminal_gets_large_letters_unless_it_has_only_ascii():
    c = showing("island/win", 0, "banner")
    assert all(row in Frame(c, LARGE).text for row in block_letters("WAVE 1"))
    assert "W A V E   1" in Frame(c, LARGE, ascii=True).text
    assert block_letters("ÄR") == ()


@pytest.mark.parametrize("depth", ["full", "none"])
def test_a_breach_is_ringed_and_named_and_the_bugs_in_it_stay_as_they_are(depth):
    c = showing("farm/breach-and-repair", 110, "alarms", seconds=0)
    frame, [alarm] = Frame(c, SMALL, depth=depth), present(c).scene.moments.alarms
    x, y = (part // 1000 for part in alarm.moment.at)
    near = {p for dx in (-1, 0, 1) for dy in (-1, 0, 1) for p in frame.places((x + dx, y + dy))}
    marked = {place for place in frame.changed if place[1] > 0}
    assert "! Fence breached" in frame.lines[0]
    assert len(marked & near) > len(marked) / 2 > 3
    assert all(frame.rows[y][x][3] & CHIP for x, y in marked), "it is seen without colour"
    assert not any(frame.bare[y][x][0] == "t" and frame.bare[y][x][3] & CHIP for x, y in marked)
    assert "?" not in text_to_ascii("\n".join(frame.lines[:15]).replace("\n", ""))


@pytest.mark.parametrize("calm", [False, True])
def test_under_reduced_motion_a_banner_and_an_alarm_stand_still(calm):
    c, seen = showing("island/win", 3410, "alarms", seconds=0, reduced_motion=calm), []
    for _ in range(4):
        seen.append(Frame(c, SMALL).changed)
        c.mode.effects.moments.age(0.15)
    assert seen[0]
    assert (seen.count(seen[0]) == 4) == calm


def test_castles_stand_out_of_the_tide_and_each_leaves_a_cross():
    c = showing("seaside/win", 1440, "taken", seconds=0)
    frame, scene = Frame(c, SMALL), present(c).scene
    assert (len(scene.doomed), frame.text.count(" × ")) == (4, 1)
    for piece in scene.doomed:
        assert "P" in {frame.rows[y][x][0] for x, y in frame.places(piece.cell)}
    c.mode.effects.age(1.3)
    assert Frame(c, SMALL).text.count(" × ") == 5
