"""A multisampled picture of all that does not move, with its depth, for windows without a GPU.

Software OpenGL takes 10 ms to draw a texture over the window, but copies a framebuffer into it in
under 1 ms. Panda3D has no call for that copy, so it is made through ctypes.
"""

import ctypes
from typing import Any

from panda3d import core

from frontends.ursina_3d.scene.nodes import Node
from frontends.ursina_3d.window import SAMPLES

_READ_FRAMEBUFFER, _TEXTURE_2D, _NEAREST = 0x8CA8, 0x0DE1, 0x2600
_COLOUR_ATTACHMENT, _DEPTH_ATTACHMENT, _COLOUR_AND_DEPTH = 0x8CE0, 0x8D00, 0x4100


class Still:
    """`works` turns false, for good, if this OpenGL cannot do it."""

    def __init__(self, window: Any, camera: Node) -> None:
        self._window, self._camera = window, camera
        # Upside down, as a window's rows are stored, so that the copy is a plain one.
        camera.setScale(1, -1, 1)
        camera.node().setInitialState(core.RenderState.make(core.CullFaceAttrib.makeReverse()))
        self._buffer: Any = None
        self._colour, self._depth = core.Texture(), core.Texture()
        self._framebuffer = ctypes.c_uint(0)
        self._region = window.makeDisplayRegion()
        self._region.setSort(-10)
        self._region.setDrawCallback(core.PythonCallbackObject(self._copy))
        self.stale, self.works = True, True
        try:
            self._gl = ctypes.CDLL("libGL.so.1")
        except OSError:
            self.works = False

    def show(self, wanted: bool) -> bool:
        """Whether the next frame will start from the picture."""
        size = self._window.getXSize(), self._window.getYSize()
        if wanted and self.works and not (self._buffer and tuple(self._buffer.getSize()) == size):
            self._make_buffer(size)
        shown = wanted and self.works
        if self._buffer:
            self._buffer.setActive(shown and self.stale)
        self.stale = self.stale and not shown
        self._region.setActive(shown)
        self._window.setClearDepthActive(not shown)
        return shown

    def _make_buffer(self, size: tuple[int, int]) -> None:
        if self._buffer:
            self._window.getEngine().removeWindow(self._buffer)
        wanted = core.FrameBufferProperties()
        wanted.setRgbaBits(8, 8, 8, 8)
        wanted.setDepthBits(self._window.getFbProperties().getDepthBits())
        wanted.setMultisamples(SAMPLES)
        self._colour, self._depth, self.stale = core.Texture(), core.Texture(), True
        self._buffer = self._window.makeTextureBuffer("still", *size, self._colour, False, wanted)
        self.works = self._buffer is not None
        if self._buffer:
            output = core.GraphicsOutput
            self._buffer.addRenderTexture(self._depth, output.RTMBindOrCopy, output.RTPDepth)
            self._buffer.setClearColorActive(False)
            self._buffer.makeDisplayRegion().setCamera(self._camera)

    def _copy(self, _: object) -> None:
        gl, state, (width, height) = self._gl, self._window.getGsg(), self._buffer.getSize()
        if not self._framebuffer:
            gl.glGenFramebuffers(1, ctypes.byref(self._framebuffer))
        gl.glBindFramebuffer(_READ_FRAMEBUFFER, self._framebuffer)
        for place, texture in (
            (_COLOUR_ATTACHMENT, self._colour),
            (_DEPTH_ATTACHMENT, self._depth),
        ):
            name = texture.prepareNow(0, state.getPreparedObjects(), state).getNativeId()
            gl.glFramebufferTexture2D(_READ_FRAMEBUFFER, place, _TEXTURE_2D, name, 0)
        gl.glGetError()
        gl.glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, _COLOUR_AND_DEPTH, _NEAREST)
        self.works = not gl.glGetError()
        gl.glBindFramebuffer(_READ_FRAMEBUFFER, 0)
