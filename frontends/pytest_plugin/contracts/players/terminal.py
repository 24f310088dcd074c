"""Plays the real app with real keys, on a clock that the test turns."""

from contextlib import asynccontextmanager

from textual.events import Key

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.players.keying import keys_for, way_to
from frontends.textual_ui.app import FRAME_SECONDS, PolyholdApp
from td_rules import Level

SMALL, LARGE = (80, 24), (140, 42)


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.defense, self.controller = app.defense, app.controller
        self.press = pilot.press

    @property
    def state(self):
        return self.defense.get_state()

    @property
    def strips(self):
        widget = self.app.canvas_widget
        return widget.render_lines(widget.size.region)

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.app.advance(FRAME_SECONDS)

    def frames(self):
        """Yields after each frame, until the wave is over."""
        while self.state["phase"] == "wave":
            assert not self.state["paused"]
            self.app.advance(FRAME_SECONDS)
            yield

    def finish_wave(self):
        while self.state["phase"] == "wave":
            assert not self.state["paused"]
            self.app.advance(0.25)

    async def type(self, *keys):
        """As `press`, without its wait after each key."""
        for key in keys:
            self.app.post_message(Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0)

    async def give(self, command):
        """Any command, by the keys that a player would use."""
        for keys in keys_for(self.controller, command):
            await self.type(*keys)

    async def go(self, cell):
        await self.type(*way_to(self.controller, cell))

    async def build(self, key, cell):
        await self.go(cell)
        await self.press(key, "enter", "escape")

    def box(self, cell):
        layout = self.app.painter.layout
        box = layout.grid.box(cell)
        return box._replace(x=box.x + layout.board.x, y=box.y + layout.board.y)

    def glyphs(self, box):
        return [
            row[box.x : box.right] for row in self.app.canvas_widget.canvas.rows[box.y : box.bottom]
        ]

    def tile(self, cell):
        return self.glyphs(self.box(cell))

    def tile_text(self, cell):
        return "/".join("".join(glyph[0] for glyph in row) for row in self.tile(cell))

    @property
    def board_glyphs(self):
        return self.glyphs(self.app.painter.layout.board)

    @property
    def board_text(self):
        return "\n".join("".join(glyph[0] for glyph in row) for row in self.board_glyphs)

    async def click_tile(self, cell, button=1):
        box = self.box(cell)
        await self.pilot.click(offset=(box.x + 1, box.y), button=button)

    async def click_text(self, text):
        y = max(y for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(self.lines[y].index(text), y))


@asynccontextmanager
async def playing(level=None, size=SMALL, start=True, ascii=False, **setup):
    controller = Controller(Setup(level or Level.bundled(), home=Home.find(), **setup))
    app = PolyholdApp(controller, ascii=ascii, clock=None)
    async with app.run_test(size=size) as pilot:
        if start:
            await pilot.press("enter")
        yield Player(app, pilot)
