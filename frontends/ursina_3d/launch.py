"""Checks for a display, and runs frames until the player quits."""

import gc
import os
import signal
import sys
import time
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING

from frontends.common.controller import Controller
from frontends.common.frontend import Display
from frontends.common.storage.screenshots import save_screenshot
from frontends.ursina_3d.messages import NO_DISPLAY, NO_PANDA3D
from td_rules.errors import BadInput

if TYPE_CHECKING:
    from frontends.ursina_3d.app import App

_BUSY_RATE, _IDLE_RATE = 60, 30
_PICTURES = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}


def check_display() -> None:
    if not (find_spec("panda3d") and find_spec("ursina")):
        raise BadInput(NO_PANDA3D)
    if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
        raise BadInput(NO_DISPLAY)


def run(controller: Controller, display: Display) -> float | None:
    if display.screenshot and display.screenshot.suffix.lower() not in _PICTURES:
        raise BadInput("a screenshot of the 3D window is a .png or a .jpg file")
    if not display.unattended:
        _quit_on_signals(controller)
    if display.colour_blind:
        controller.preferences.change(colour_blind=True)
    app = open_app(controller, uncapped=display.unattended)
    if not display.unattended:
        run_frames(app)
        app.settings.remember_size()
        return None
    rate = _time_frames(app, display.frames) if display.frames else None
    if display.screenshot:
        content = BytesIO()
        app.game_scene.root.smooth_everything()
        app.window.picture().save(content, _PICTURES[display.screenshot.suffix.lower()])
        save_screenshot(display.screenshot, content.getvalue())
    return rate


def open_app(controller: Controller, *, uncapped: bool) -> "App":
    """The app comes with its first frame drawn. One that is `uncapped` is silent too."""
    check_display()
    from frontends.ursina_3d.app import App
    from frontends.ursina_3d.window import Window

    # Meshes are many small tuples with no cycles, so collecting often only costs time.
    gc.set_threshold(200_000)
    settings = controller.preferences.now
    window = Window(uncapped=uncapped, size=settings.window_size)
    window.set_full_screen(settings.full_screen and not uncapped)
    app = App(window, controller, audible=not uncapped)
    app.frame(0)
    gc.freeze()
    return app


def _quit_on_signals(controller: Controller) -> None:
    def quit(*_: object) -> None:
        controller.quit()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), quit)


def run_frames(app: "App") -> None:
    """Frames are timed by `perf_counter`, since `monotonic` steps by 15.6 ms on Windows."""
    last = time.perf_counter()
    while not app.controller.quitting:
        before, last = last, time.perf_counter()
        app.frame(last - before)
        time.sleep(
            max(0, last + 1 / (_BUSY_RATE if app.busy else _IDLE_RATE) - time.perf_counter())
        )


def _time_frames(app: "App", frames: int) -> float:
    began = last = time.perf_counter()
    for _ in range(frames):
        before, last = last, time.perf_counter()
        app.wake()  # Or a picture at rest would not be drawn.
        app.frame(last - before)
    return frames / (time.perf_counter() - began)
