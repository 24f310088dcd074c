"""Before Ursina starts, this sets Panda3D up and asks what the display can do."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import NamedTuple

from panda3d import core

from frontends.ursina_3d.messages import NO_DISPLAY
from td_rules.errors import BadInput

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


class Screen(NamedTuple):
    size: tuple[int, int]
    zoom: float  # This is 2 on a display that is set to 200%.
    has_gpu: bool


def import_ursina() -> None:
    """Imports Ursina with this folder as its asset folder.

    Ursina takes the folder of `sys.argv[0]` for that, and has no setting for it. While it is being
    imported it searches all of that folder for a `quad.ursinamesh`, which it runs as Python, and
    later it runs an `ursina_settings.py` from there.
    """
    core.loadPrcFileData("", _SETTINGS)
    script, sys.argv[0] = sys.argv[0], __file__
    try:
        with silenced():
            _import_without_stack_walks()
    finally:
        sys.argv[0] = script


def _import_without_stack_walks() -> None:
    """Each of Ursina's 15 shaders calls `inspect.stack`, which would double the time to start.

    `ursina.shader` leaves that out in a build by Nuitka. So it is imported ahead of its package's
    `__init__`, which makes the shaders, and is given the mark that Nuitka would give it.
    """
    if "ursina" in sys.modules or not (spec := find_spec("ursina")) or not spec.loader:
        return
    package = sys.modules["ursina"] = module_from_spec(spec)
    vars(import_module("ursina.shader"))["__compiled__"] = type("__nuitka_version__", (), {})()
    spec.loader.exec_module(package)


def probe_screen() -> Screen:
    pipe = core.GraphicsPipeSelection.getGlobalPtr().makeDefaultPipe()
    if pipe is None or not pipe.isValid():
        raise BadInput(NO_DISPLAY)
    size = pipe.getDisplayWidth(), pipe.getDisplayHeight()
    # A window cannot change its samples once it is open, so a throw-away buffer is asked.
    engine, colour = core.GraphicsEngine.getGlobalPtr(), core.FrameBufferProperties()
    colour.setRgbColor(True)
    one_pixel, offscreen = core.WindowProperties.size(1, 1), core.GraphicsPipe.BFRefuseWindow
    buffer = engine.makeOutput(pipe, "probe", 0, colour, one_pixel, offscreen)
    if buffer is None:
        return Screen(size, pipe.getDisplayZoom(), has_gpu=False)
    renderer = buffer.getGsg().getDriverRenderer().lower()
    engine.removeWindow(buffer)
    return Screen(size, pipe.getDisplayZoom(), not any(name in renderer for name in _SOFTWARE))


def configure_window(*, vsync: bool, multisampled: bool) -> None:
    """Ursina has no setting for multisampling, and ignores its own `vsync` argument."""
    core.loadPrcFileData("", f"sync-video {int(vsync)}")
    if multisampled:
        core.loadPrcFileData("", "framebuffer-multisample 1\nmultisamples 4")
    else:  # Software OpenGL then fills the frame in on other cores, while the next is worked out.
        core.loadPrcFileData("", "gl-force-flush 1")
        # Mesa then works out the vertices there too. It reads this name in small letters.
        os.environ.setdefault("mesa_glthread", "true")


@contextmanager
def silenced() -> Iterator[None]:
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
