"""The parts of a frame, one at a time.

Ursina's `app.step()` always draws. A game at rest reads its input without drawing, which costs
next to nothing.
"""

from panda3d import core
from PIL import Image

from ursina import application


def poll_input() -> None:
    """Panda3D reads the system's events only in a frame, so this is one that draws nothing."""
    engine = application.base.graphicsEngine
    outputs = [output for output in engine.getWindows() if output.isActive()]
    for output in outputs:
        output.setActive(False)
    engine.renderFrame()
    for output in outputs:
        output.setActive(True)


def dispatch_input() -> None:
    """Calls the handlers of the keys and buttons that were polled."""
    base = application.base
    base.dgTrav.traverse(base.dataRootNode)
    base.eventMgr.doEvents()


def draw_frame() -> None:
    application.base.graphicsEngine.renderFrame()
    core.RenderState.garbageCollect()
    core.TransformState.garbageCollect()


def screenshot() -> Image.Image:
    for _ in range(2):  # Then the front buffer and the back both hold this frame.
        draw_frame()
    shot = application.base.win.getScreenshot()
    size, pixels = (shot.getXSize(), shot.getYSize()), bytes(shot.getRamImageAs("RGB"))
    return Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1)
