"""This draws frames with no terminal, to time them or to save the last one as SVG."""

import time

from frontends.common.controller import Controller
from frontends.common.frontend import Display
from frontends.common.storage.screenshots import save_screenshot
from frontends.textual_ui.app import PolyholdApp
from td_rules.errors import BadInput

_SIZE = (140, 42)


async def capture(controller: Controller, display: Display) -> float | None:
    if display.screenshot and display.screenshot.suffix.lower() != ".svg":
        raise BadInput("a screenshot of the terminal is an .svg file; `--ui 3d` writes .png")
    app = PolyholdApp(
        controller, ascii=display.ascii, colour_blind=display.colour_blind, clock=None
    )
    async with app.run_test(size=_SIZE) as pilot:
        await pilot.pause()
        began = last = time.perf_counter()
        for _ in range(display.frames):
            before, last = last, time.perf_counter()
            app.advance(last - before)
            app.canvas_widget.render_lines(app.canvas_widget.size.region)
        rate = display.frames / (time.perf_counter() - began)
        picture = app.export_screenshot()
    if display.screenshot:
        save_screenshot(display.screenshot, picture.encode())
    return rate if display.frames else None
