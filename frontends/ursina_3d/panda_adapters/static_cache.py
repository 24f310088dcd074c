"""A smooth picture of all that does not move, with its depth, for windows without a GPU.

It is drawn at twice the size and shrunk. Software OpenGL takes 10 ms to draw a texture over the
window, but copies a framebuffer of the window's own format in 1 ms. Panda3D has no call for that
copy, so it is made through ctypes.
"""

import ctypes
from math import inf
from typing import Any

from panda3d import core

from frontends.ursina_3d.viewpoint import Frame

from ursina import Entity, application, camera

_READ, _DRAW, _DRAW_BINDING = 0x8CA8, 0x8CA9, 0x8CA6
_TEXTURE, _TEXTURE_BINDING, _BYTES = 0x0DE1, 0x8069, 0x1401
_COLOUR, _DEPTH, _NEAREST, _LINEAR = 0x4000, 0x0100, 0x2600, 0x2601
_COLOUR_SLOT, _DEPTH_SLOT, _RGBA, _BGRA, _DEPTH_COMPONENT = 0x8CE0, 0x8D00, 0x1908, 0x80E1, 0x1902
_DEPTH_FORMATS = {16: 0x81A5, 24: 0x81A6, 32: 0x81A7}
_WINDOW, _PICTURE = core.BitMask32.bit(1), core.BitMask32.bit(2)  # Each camera has its mask.
_ALL: Frame = (0, 0, inf, inf)
_MOST_DOUBLED = 2_400_000  # A window of more pixels has edges that are fine enough as they are.


class StaticCache:
    """`works` turns false, for good, if this OpenGL cannot do it."""

    def __init__(self, still: Entity, moving: Entity) -> None:
        base = application.base
        self._window = window = base.win
        self._still, self._moving = still, moving
        self._camera = base.cam.attachNewNode(core.Camera("picture", camera.lens))
        self._camera.node().setCameraMask(_PICTURE)
        base.camNode.setCameraMask(_WINDOW)
        moving.hide(_PICTURE)
        window.setClearColorActive(False)  # The sky or the picture covers it all.
        self._buffer: Any = None
        self._size = self._allocated = (0, 0)
        self._framebuffer, self._textures = ctypes.c_uint(0), (ctypes.c_uint * 2)()
        self._depth_bits = window.getFbProperties().getDepthBits()
        self._region = window.makeDisplayRegion()
        self._region.setSort(-10)
        self._region.setDrawCallback(core.PythonCallbackObject(self._copy_to_window))
        self._stale: Frame | None = None
        self.works = self._depth_bits in _DEPTH_FORMATS
        try:
            self._gl = ctypes.CDLL("libGL.so.1")
        except OSError:
            self.works = False

    def redraw(self, part: Frame = _ALL) -> None:
        """All of it takes about 90 ms, and the part around one piece a third of that."""
        old = self._stale or part
        self._stale = (
            min(old[0], part[0]),
            min(old[1], part[1]),
            max(old[2], part[2]),
            max(old[3], part[3]),
        )

    def show(self, wanted: bool) -> bool:
        """Returns whether the next frame will start from the picture."""
        size = self._window.getXSize(), self._window.getYSize()
        if wanted and self.works and size != self._size:
            self._make_buffer(size)
        shown = wanted and self.works
        if self._buffer:
            self._buffer.setActive(shown and self._stale is not None)
        if shown and self._stale:
            (left, low, right, high), (width, height) = self._stale_pixels(), size
            cut = core.ScissorAttrib.make(left / width, right / width, low / height, high / height)
            self._camera.node().setInitialState(core.RenderState.make(cut))
        self._region.setActive(shown)
        self._window.setClearDepthActive(not shown)
        if shown:
            self._still.hide(_WINDOW)
        else:
            self._still.show(_WINDOW)
        return shown

    def include_moving(self) -> None:
        """From now on the picture holds the whole scene, if this OpenGL can draw it."""
        if self.show(True):
            self._moving.show(_PICTURE)
            self._moving.hide(_WINDOW)
            self.redraw()
            self.show(True)

    def _stale_pixels(self) -> tuple[int, ...]:
        """The sides are left, low, right and high, from the bottom left as OpenGL has them."""
        (left, top, right, bottom), (width, height) = self._stale or _ALL, self._size
        sides = (left, width), (height - bottom, height), (right, width), (height - top, height)
        return tuple(int(max(0, min(side, most))) for side, most in sides)

    def _make_buffer(self, size: tuple[int, int]) -> None:
        if self._buffer:
            self._window.getEngine().removeWindow(self._buffer)
        wanted = core.FrameBufferProperties()
        fine = 2 if size[0] * size[1] <= _MOST_DOUBLED else 1
        wanted.setRgbaBits(8, 8, 8, 8)
        wanted.setDepthBits(self._depth_bits)
        width, height = size[0] * fine, size[1] * fine
        self._buffer = self._window.makeTextureBuffer("still", width, height, None, False, wanted)
        self._size, self._stale, self.works = size, _ALL, self._buffer is not None
        if self._buffer:
            self._buffer.setClearColorActive(False)
            self._buffer.makeDisplayRegion().setCamera(self._camera)
            afterwards = self._buffer.makeDisplayRegion()
            afterwards.setSort(1)
            afterwards.setDrawCallback(core.PythonCallbackObject(self._shrink))

    def _shrink(self, _: object) -> None:
        """This also turns the picture over, as a window stores it, so that the copy is plain."""
        gl, (width, height), large = self._gl, self._size, self._bound(_DRAW_BINDING)
        if self._allocated != self._size:
            self._allocate()
        gl.glBindFramebuffer(_DRAW, self._framebuffer)
        left, low, right, high = part = self._stale_pixels()
        source = [side * self._buffer.getXSize() // width for side in part]
        for plane, blend in ((_COLOUR, _LINEAR), (_DEPTH, _NEAREST)):
            gl.glBlitFramebuffer(*source, left, height - low, right, height - high, plane, blend)
        gl.glBindFramebuffer(_DRAW, large)
        self._stale = None

    def _allocate(self) -> None:
        gl, texture = self._gl, self._bound(_TEXTURE_BINDING)
        if not self._framebuffer:
            gl.glGenFramebuffers(1, ctypes.byref(self._framebuffer))
            gl.glGenTextures(2, self._textures)
        gl.glBindFramebuffer(_DRAW, self._framebuffer)
        depth = _DEPTH_SLOT, _DEPTH_FORMATS[self._depth_bits], _DEPTH_COMPONENT
        parts = zip(self._textures, ((_COLOUR_SLOT, _RGBA, _BGRA), depth), strict=True)
        for name, (slot, kind, order) in parts:
            gl.glBindTexture(_TEXTURE, name)
            gl.glTexImage2D(_TEXTURE, 0, kind, *self._size, 0, order, _BYTES, None)
            gl.glFramebufferTexture2D(_DRAW, slot, _TEXTURE, name, 0)
        gl.glBindTexture(_TEXTURE, texture)
        self._allocated = self._size

    def _copy_to_window(self, _: object) -> None:
        gl, (width, height) = self._gl, self._size
        gl.glBindFramebuffer(_READ, self._framebuffer)
        gl.glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, _COLOUR | _DEPTH, _NEAREST)
        gl.glBindFramebuffer(_READ, 0)
        self.works = not gl.glGetError()

    def _bound(self, binding: int) -> int:
        name = ctypes.c_int()
        self._gl.glGetIntegerv(binding, ctypes.byref(name))
        return name.value
