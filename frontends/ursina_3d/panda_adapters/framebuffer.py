"""A picture with its depth, which is kept by OpenGL itself.

Software OpenGL takes 10 ms to draw a texture over the window, but copies a framebuffer of the
window's own format in 1 ms. Panda3D has no call for that copy, so it is made through ctypes.
"""

import ctypes

_READ, _DRAW, _DRAW_BINDING = 0x8CA8, 0x8CA9, 0x8CA6
_TEXTURE, _TEXTURE_BINDING, _BYTES = 0x0DE1, 0x8069, 0x1401
_COLOUR, _DEPTH, _NEAREST, _LINEAR = 0x4000, 0x0100, 0x2600, 0x2601
_COLOUR_SLOT, _DEPTH_SLOT, _RGBA, _BGRA, _DEPTH_COMPONENT = 0x8CE0, 0x8D00, 0x1908, 0x80E1, 0x1902
DEPTH_FORMATS = {16: 0x81A5, 24: 0x81A6, 32: 0x81A7}


class Framebuffer:
    """It is upside down, as a window is stored, so that a copy to the window is plain.

    Its methods may be called only while Panda3D is drawing.
    """

    def __init__(self, gl: ctypes.CDLL, depth_bits: int) -> None:
        self._gl, self._depth_bits, self._size = gl, depth_bits, (0, 0)
        self._name, self._textures = ctypes.c_uint(0), (ctypes.c_uint * 2)()

    def take(self, size: tuple[int, int], part: tuple[int, ...], fine: int = 1) -> None:
        """Copies in a part of what is being drawn, which is `fine` times as large each way.

        The part's sides are left, low, right and high.
        """
        gl, source = self._gl, self._bound(_DRAW_BINDING)
        if size != self._size:
            self._allocate(size)
        gl.glBindFramebuffer(_DRAW, self._name)
        left, low, right, high = part
        sides = *(side * fine for side in part), left, size[1] - low, right, size[1] - high
        gl.glBlitFramebuffer(*sides, _COLOUR, _LINEAR if fine > 1 else _NEAREST)
        gl.glBlitFramebuffer(*sides, _DEPTH, _NEAREST)
        gl.glBindFramebuffer(_DRAW, source)

    def copy_to_window(self) -> bool:
        """Returns whether this OpenGL could do it."""
        gl, (width, height) = self._gl, self._size
        gl.glBindFramebuffer(_READ, self._name)
        gl.glBlitFramebuffer(0, height, width, 0, 0, 0, width, height, _COLOUR | _DEPTH, _NEAREST)
        gl.glBindFramebuffer(_READ, 0)
        return not gl.glGetError()

    def _allocate(self, size: tuple[int, int]) -> None:
        gl, texture = self._gl, self._bound(_TEXTURE_BINDING)
        if not self._name:
            gl.glGenFramebuffers(1, ctypes.byref(self._name))
            gl.glGenTextures(2, self._textures)
        gl.glBindFramebuffer(_DRAW, self._name)
        depth = _DEPTH_SLOT, DEPTH_FORMATS[self._depth_bits], _DEPTH_COMPONENT
        parts = zip(self._textures, ((_COLOUR_SLOT, _RGBA, _BGRA), depth), strict=True)
        for name, (slot, kind, order) in parts:
            gl.glBindTexture(_TEXTURE, name)
            gl.glTexImage2D(_TEXTURE, 0, kind, *size, 0, order, _BYTES, None)
            gl.glFramebufferTexture2D(_DRAW, slot, _TEXTURE, name, 0)
        gl.glBindTexture(_TEXTURE, texture)
        self._size = size

    def _bound(self, binding: int) -> int:
        name = ctypes.c_int()
        self._gl.glGetIntegerv(binding, ctypes.byref(name))
        return name.value
