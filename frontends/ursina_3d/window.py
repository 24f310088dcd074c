"""Opens the window, without a word on the terminal. A process can open only one."""

import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from panda3d import core
from PIL import Image

from frontends.ursina_3d.messages import NO_DISPLAY
from td_rules.errors import BadInput

SIZE = (1280, 800)
_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render", "gdi")
_SETTINGS = """
notify-level fatal
default-directnotify-level error
print-pipe-types 0
textures-power-2 none
model-cache-dir
state-cache 1
transform-cache 0
"""


class Window:
    def __init__(self, *, uncapped: bool = False) -> None:
        with _hushed():
            core.loadPrcFileData("", _SETTINGS + f"sync-video {int(not uncapped)}")
            self.multisampled = not _draws_in_software()  # There it halves the frame rate.
            if self.multisampled:
                core.loadPrcFileData("", "framebuffer-multisample 1\nmultisamples 4")
            self.base = _start_ursina()

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self.base.win.getXSize()), max(1, self.base.win.getYSize())

    def poll(self) -> None:
        """Panda3D reads the system's events only in a frame, so this is one that draws nothing."""
        outputs = [output for output in self.base.graphicsEngine.getWindows() if output.isActive()]
        for output in outputs:
            output.setActive(False)
        self.base.graphicsEngine.renderFrame()
        for output in outputs:
            output.setActive(True)

    def dispatch(self) -> None:
        """Calls the handlers of the keys and buttons that were polled."""
        self.base.dgTrav.traverse(self.base.dataRootNode)
        self.base.eventMgr.doEvents()

    def draw(self) -> None:
        self.base.graphicsEngine.renderFrame()
        core.RenderState.garbageCollect()
        core.TransformState.garbageCollect()

    def picture(self) -> Image.Image:
        for _ in range(2):  # So that the front buffer and the back both hold this frame.
            self.draw()
        shot = self.base.win.getScreenshot()
        size, pixels = (shot.getXSize(), shot.getYSize()), bytes(shot.getRamImageAs("RGB"))
        return Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1)


def _draws_in_software() -> bool:
    """Asked of a throw-away buffer, since a window cannot change its samples once it is open."""
    pipe = core.GraphicsPipeSelection.getGlobalPtr().makeDefaultPipe()
    if pipe is None or not pipe.isValid():
        raise BadInput(NO_DISPLAY)
    engine, colour = core.GraphicsEngine.getGlobalPtr(), core.FrameBufferProperties()
    colour.setRgbColor(True)
    size, offscreen = core.WindowProperties.size(1, 1), core.GraphicsPipe.BFRefuseWindow
    buffer = engine.makeOutput(pipe, "probe", 0, colour, size, offscreen)
    if buffer is None:
        return True
    renderer = buffer.getGsg().getDriverRenderer().lower()
    engine.removeWindow(buffer)
    return any(name in renderer for name in _SOFTWARE)


def _start_ursina() -> Any:
    # Ursina searches the folder of the running script, and runs any settings file that it finds.
    script, sys.argv[0] = sys.argv[0], __file__
    # And it walks the whole stack for each of its shaders, which takes a third of a second.
    walk, inspect.stack = inspect.stack, _two_frames
    try:
        import ursina
    finally:
        sys.argv[0], inspect.stack = script, walk
    ursina.window.make_editor_gui = lambda: None  # With it go its keys, F10 to F12.
    try:
        base = ursina.Ursina(
            title="Polyhold", icon="", size=SIZE, fullscreen=False, development_mode=False
        )
    except Exception as error:  # Panda3D raises nothing more exact.
        raise BadInput(
            f"the 3D window could not be opened ({error}): `polyhold play` runs in the terminal."
        ) from None
    # Its overlay alone would cost a third of the frame, and its keys go by place, not by letter.
    for region in base.win.getActiveDisplayRegions():
        region.setActive(region == ursina.camera.display_region)
    for event in ("buttonDown", "buttonUp", "buttonHold", "keystroke", "aspectRatioChanged"):
        base.ignore(event)
    base.cam.reparentTo(base.render)
    return base


def _two_frames(context: int = 1) -> Any:
    return [(sys._getframe(depth),) for depth in (1, 2)]


@contextmanager
def _hushed() -> Iterator[None]:
    """Sound drivers write straight to the descriptor, so it is not enough to swap `sys.stderr`."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    sys.stderr.flush()
    kept = os.dup(2)
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
