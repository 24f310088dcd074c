"""Hover inspects, a click selects, a drag orbits or marks out, and the wheel zooms."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import Protocol

from frontends.common.controller import Controller
from frontends.common.input.actions import ABOUT, CHOICES, PICK_HELP_PAGE, PICK_ROW, SEEK
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.art import art_for
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.orbit import Orbit
from frontends.ursina_3d.panda_adapters.pointer_trail import PointerTrail
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.repeated_clicks import CLICK_SLOP, RepeatedClicks
from frontends.ursina_3d.scene.actors import look_of, middle
from frontends.ursina_3d.viewpoint import Pixel, Viewpoint, cell_of, spot_at
from frontends.ursina_3d.window import Window
from td_rules.grid import Cell

# A trackpad sends dozens of steps for one stroke, so zooming is held to a rate.
_WHEEL_STEPS_A_SECOND, _WHEEL_STEPS_AT_ONCE = 6, 2
_ROWS_A_STEP = 3


class MouseHost(Protocol):
    """The mouse needs this part of the app: what was last drawn, and whom to tell."""

    window: Window
    controller: Controller
    pointer: Pointer
    orbit: Orbit
    screen: Screen
    layout: Layout
    viewpoint: Viewpoint

    def wake(self) -> None: ...


class Mouse:
    def __init__(self, app: MouseHost) -> None:
        self._app = app
        self._at: Pixel | None = None
        self._pressed_at: Pixel | None = None  # A click or an orbit began here.
        self._timeline_y: float | None = None  # The timeline is being dragged at this height.
        self._trail = PointerTrail()
        self._clicks = RepeatedClicks()
        self._wheel_steps: float = _WHEEL_STEPS_AT_ONCE  # So many steps may be taken now.
        self._due: list[Callable[[], None] | None] = []
        # Each time that a button moves has a place in the trail, even if it does nothing.
        handlers: dict[str, tuple[Callable[[], None] | None, Callable[[], None] | None]] = {
            "mouse1": (self._press, self._release),
            "mouse2": (None, None),
            "mouse3": (self._cancel, None),
            "wheel_up": (partial(self._wheel, 1), None),
            "wheel_down": (partial(self._wheel, -1), None),
        }
        for button, (down, up) in handlers.items():
            for held in ("", "shift-", "control-", "alt-"):
                app.window.base.accept(held + button, self._due.append, [down])
            app.window.base.accept(f"{button}-up", self._due.append, [up])

    def read_trail(self) -> None:
        self._trail.read()

    def update(self, seconds: float) -> None:
        """Handles the buttons that were dispatched, each where the pointer was at the time."""
        self._clicks.age(seconds)
        earned = self._wheel_steps + seconds * _WHEEL_STEPS_A_SECOND
        self._wheel_steps = min(earned, _WHEEL_STEPS_AT_ONCE)
        for handle, at in zip(self._due, self._trail.places_of(len(self._due)), strict=True):
            self._move_to(at)
            if handle:
                handle()
        self._due.clear()
        self._move_to(self._trail.at)

    def _move_to(self, at: Pixel | None) -> None:
        app, before, self._at = self._app, self._at, at
        if self._at == before:
            return
        app.wake()
        app.pointer.in_use |= self._at is not None
        self._clicks.move_to(at)
        if self._at and self._timeline_y is not None:
            self._scrub((self._at[0], self._timeline_y))
            return
        if self._at and before and self._pressed_at:
            app.pointer.orbiting |= dist(self._at, self._pressed_at) > CLICK_SLOP
            if app.pointer.orbiting:
                app.orbit.drag(self._at[0] - before[0], self._at[1] - before[1])
        self._point()
        if app.pointer.held and (row := app.pointer.action or "").startswith(PICK_ROW):
            app.controller.click(row)  # This drags the scroll bar.
        if app.pointer.cell and (board := app.controller.board):
            board.hover(app.pointer.cell)

    def _scrub(self, at: Pixel) -> None:
        if (hit := self._app.layout.hit(at)) and hit.action.startswith(SEEK):
            self._app.controller.handle(hit.action)

    def _point(self) -> None:
        app, pointer, at = self._app, self._app.pointer, self._at
        pointer.action = pointer.cell = pointer.enemy = None
        if at is None or pointer.orbiting:
            return
        if hit := app.layout.hit(at):
            pointer.action = hit.action or None
        elif app.controller.mode.playing and app.layout.placed:
            pointer.cell = self._cell(at)
            spot = app.viewpoint.spot(at, 0.35)
            near = (e.id for e in app.controller.view.enemies if dist(spot_at(e.at), spot) < 0.4)
            pointer.enemy = next(near, None)

    def _cell(self, at: Pixel) -> Cell | None:
        """A piece is hit where it is seen, not only at its foot; but a tool is for the ground."""
        app, view = self._app, self._app.controller.view
        art = art_for(app.screen.world)
        for height in () if app.controller.cursor.tool else (0.9, 0.7, 0.5, 0.3):
            spot = app.viewpoint.spot(at, height)
            for piece in view.pieces:
                if dist(spot, middle(piece)[::2]) < min(piece.size) / 2 - 0.2:
                    look = look_of(art, piece)
                    if height <= look.body.height + (0.3 if look.head.faces else 0):
                        return piece.cell
        cell = cell_of(app.viewpoint.spot(at))
        return cell if cell in view.board else None

    def _press(self) -> None:
        app, c, pointer = self._app, self._app.controller, self._app.pointer
        app.wake()
        self._point()
        if self._clicks.is_for_what_has_gone(self._at, c.mode, pointer.action):
            return
        pointer.held = pointer.in_use = True
        if self._at and pointer.action:
            self._timeline_y = self._at[1] if pointer.action.startswith(SEEK) else None
            self._click_button(pointer.action)
        elif c.board and c.cursor.tool and pointer.cell:
            c.board.press_tile(pointer.cell)
            pointer.dismissed = None
        elif self._at and not app.layout.hit(self._at):
            self._pressed_at = self._at

    def _click_button(self, action: str) -> None:
        c, pointer, panels = self._app.controller, self._app.pointer, self._app.screen.panels
        offered = (*panels.shop.buttons, *panels.actions) if panels else ()
        if action.startswith(ABOUT):
            self._open_almanac(*action.removeprefix(ABOUT).split(":", 1))
        elif c.board and any(button.chosen for button in offered if button.action == action):
            c.board.drop_tool()  # A second click puts it back.
        else:
            c.click(action)
        if action in ("start_wave", "place", *CHOICES):
            pointer.dismissed = None if c.cursor.picked else c.cursor.cell
            pointer.action = None

    def _open_almanac(self, topic: str, name: str) -> None:
        c = self._app.controller
        if not c.helping:
            c.click("help")
        c.click(f"{PICK_HELP_PAGE}{topic}")
        for n, row in enumerate(table.rows if (table := c.help_pages.table) else ()):
            if row.entry and row.entry.name == name:
                c.click(f"{PICK_ROW}{n}")

    def _release(self) -> None:
        app, c, pointer = self._app, self._app.controller, self._app.pointer
        clicked, self._pressed_at, pointer.orbiting = (
            self._pressed_at and not pointer.orbiting,
            None,
            False,
        )
        pointer.held, self._timeline_y = False, None
        app.wake()
        if not clicked:
            if c.board:
                c.board.release_mouse()
        elif (first := app.screen.first) and first.click_starts and not c.helping:
            c.handle("new_run")
        elif c.board and pointer.cell:
            c.board.press_tile(pointer.cell)
            pointer.dismissed, pointer.clicked = None, pointer.cell
        else:
            self._cancel()

    def _cancel(self) -> None:
        app, c = self._app, self._app.controller
        app.wake()
        app.pointer.in_use = True
        if c.helping or c.preferences.showing:
            c.handle("cancel")
        elif c.board and c.board.playing:
            c.board.put_down()
            app.pointer.dismissed, app.pointer.clicked = c.cursor.cell, None

    def _wheel(self, way: int) -> None:
        if self._app.controller.helping:
            self._scroll(way)
        elif self._at and self._app.layout.placed:
            share = min(1, self._wheel_steps)
            self._wheel_steps -= share
            self._app.wake()
            self._app.orbit.wheel(way * share, self._app.viewpoint.spot(self._at))

    def _scroll(self, way: int) -> None:
        """The almanac goes by entries. Other pages move at once, wherever their selection is."""
        app, shown = self._app, self._app.layout.rows_in_sight
        app.wake()
        page = app.screen.help.page if app.screen.help else None
        if page and page.entry:
            app.controller.click("up" if way > 0 else "down")
        elif shown:
            selected = app.controller.help_pages.selected
            edge = min(shown[0], selected) if way > 0 else max(shown[-1], selected)
            app.controller.click(f"{PICK_ROW}{edge - way * _ROWS_A_STEP}")
