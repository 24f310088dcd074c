"""Plays the real window with real keys and clicks, on a clock that the test turns.

A process can open one window, so the tests share it, and each gives it a new controller.
"""

import os
import subprocess
from functools import cache

import pytest
from panda3d.core import ExecutionEnvironment

from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.run_store import Home
from frontends.pytest_plugin.contracts.players.keying import find_in_shop, keys_for, way_to
from frontends.pytest_plugin.contracts.players.screen import missing_tools, virtual_display
from frontends.ursina_3d.app import App
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.window import SIZE, Window
from td_rules import Level, Refusal
from td_rules.bots.runner import find_bot

FRAME = 1 / 30
needs_a_screen = pytest.mark.skipif(
    bool(missing_tools()),
    reason=f"the 3D window is not tested here: {' and '.join(missing_tools())} not installed",
)
_X_NAMES = {
    **{name: name.title() for name in ("tab", "escape", "home", "left", "right", "up", "down")},
    **{"enter": "Return", "+": "plus", "-": "minus", "?": "question"},
    **{f"f{n}": f"F{n}" for n in range(1, 13)},
    **{"backspace": "BackSpace", "*": "asterisk", ";": "semicolon", ",": "comma"},
    **{"[": "bracketleft", "]": "bracketright", "pageup": "Prior", "pagedown": "Next"},
    **{"shift+tab": "shift+Tab", "shift+left": "shift+Left"},
}


def xdotool(*words):
    done = subprocess.run(
        ["xdotool", *map(str, words)], check=True, capture_output=True, timeout=30
    )
    return done.stdout.decode().strip()


@cache
def _app():
    os.environ["DISPLAY"] = virtual_display()
    # Panda3D keeps a copy of the environment as it was on import.
    ExecutionEnvironment.setEnvironmentVariable("DISPLAY", virtual_display())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALSOFT_DRIVERS", "null")  # A sound card that plays to nobody.
        return App(Window(), Controller(Setup(Level.bundled())))


class Player:
    def __init__(self, controller):
        self.app, self.controller = _app(), controller
        self.app.attach(controller)
        self.defense = self.app.defense
        self._id = self.app.window.base.win.getWindowHandle().getIntHandle()
        xdotool("windowmove", self._id, 0, 0, "windowfocus", self._id, "mousemove", 1900, 1190)
        self.resize(SIZE)

    @property
    def state(self):
        return self.defense.get_state()

    @property
    def text(self):
        return self.app.layout.text

    @property
    def art(self):
        return art_for(self.controller.mode.game.level.world.name)

    @property
    def poses(self):
        scene = self.app.game_scene
        return [*scene.static.bodies, *scene.routes.poses, *scene.moving.poses]

    def shows(self, mesh):
        return [pose for pose in self.poses if pose.mesh is mesh]

    def picture(self):
        self.app.update(0)
        return self.app.window.picture()

    def settle(self):
        """Takes in what was done, and lets the camera arrive while the game stands still."""
        self.app.window.base.win.getPointer(0)  # A round trip, behind all that was sent.
        self.app.update(0)
        while not self.app.orbit.settled:
            self.controller.advance = lambda seconds: None
            self.app.update(1)
            del self.controller.advance
        self.app.update(0)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.update(FRAME)

    def frames(self, seconds=FRAME):
        """Yields after each frame, until the wave is over."""
        while self.state["phase"] == "wave":
            assert not self.state["paused"]
            self.app.update(seconds)
            yield

    def finish_wave(self):
        while self.state["phase"] == "wave":
            assert self.defense.step(100_000)
        self.settle()

    def resize(self, size):
        xdotool("windowsize", self._id, *size)
        self.settle()
        assert self.app.layout.size == size

    def press(self, *keys):
        if keys:
            xdotool("key", "--delay", 0, *(_X_NAMES.get(key, key) for key in keys))
        self.settle()

    def go(self, cell):
        self.press(*way_to(self.controller, cell))

    def type_command(self, command):
        for keys in keys_for(self.controller, command):
            self.press(*keys)

    def click_command(self, command):
        self.app.update(0)  # A button is there to click only once it is drawn.
        c, at, to = self.controller, getattr(command, "at", None), getattr(command, "to", None)
        if command.verb in ("build", "unlock"):
            turns, action, offer = find_in_shop(c, command)
            for _ in range(turns):
                self.click_button("page")
        else:
            actions = c.mode.offers.actions_at(at or to)
            action, offer = command.verb, actions[command.verb]
        if at or to:
            self.mouse("click", 3)
        if at and offer.aim != "target" and (to or (offer.page and c.view.piece_at(at))):
            self.click_button(action)
            self.drag(self.pixel(at), self.pixel(to or at))
            if c.cursor.pending:
                self.click_button("place")
            elif c.cursor.anchor:  # A line of one tile takes a second click.
                self.mouse("click", 1)
            self.mouse("click", 3)
            return
        if at or to:
            self.click(self.pixel(at or to))
        self.click_button(action)
        if offer.preview.confirm:
            self.click_button(action)
        elif offer.aim == "target" and c.cursor.tool:
            self.click(self.pixel(to))
        elif offer.page and c.cursor.tool:
            self.click_button("place")
            self.mouse("click", 3)

    def prepare(self, give, bot=None):
        game = self.defense.game
        bot = bot or find_bot(game.level.world, "good", 1)
        while (command := bot(game)) and not isinstance(game.preview(command), Refusal):
            before = game.view()
            give(command)
            assert game.view() != before, command

    def pixel(self, cell, height=0.05):
        return tuple(map(round, self.app.viewpoint.pixel((cell[0], height, -cell[1]))))

    def mouse(self, verb, *words):
        xdotool(verb, *(("--delay", 0) if verb == "click" else ()), *words)
        self.settle()

    def click(self, pixel):
        self.mouse("mousemove", *pixel)
        self.mouse("click", 1)

    def point_at(self, action):
        layout = self.app.layout
        x, y, width, height = layout.button(action).box
        middle = x + width / 2, y + height / 2
        self.mouse("mousemove", *(round(part * layout.scale) for part in middle))

    def click_button(self, action):
        self.point_at(action)
        self.mouse("click", 1)

    def drag(self, start, *way):
        moves = (("mousemove", *pixel) for pixel in way)
        for words in (("mousemove", *start), ("mousedown", 1), *moves, ("mouseup", 1)):
            self.mouse(*words)


def playing(level=None, start=True, **setup):
    player = Player(Controller(Setup(level or Level.bundled(), home=Home.find(), **setup)))
    if start:
        player.press("enter")
    return player
