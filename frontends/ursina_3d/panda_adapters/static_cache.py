"""A smooth picture of all that does not move, with its depth, for windows without a GPU.

It is drawn at twice the size and shrunk. A second picture has the routes and the HUD's docked cards
over it, and each frame starts from a copy of that.
"""

import ctypes
from math import ceil, inf
from typing import Any

from panda3d import core

from frontends.ursina_3d.panda_adapters.docked_layer import DockedLayer
from frontends.ursina_3d.panda_adapters.framebuffer import DEPTH_FORMATS, Framebuffer
from frontends.ursina_3d.viewpoint import Frame

from ursina import Entity, application, camera

_WINDOW, _PICTURE, _ROUTES = map(core.BitMask32.bit, (1, 2, 5))  # Each camera has its mask.
_ALL: Frame = (0, 0, inf, inf)
_BANDS = 6
_MOST_DOUBLED = 2_400_000  # A window of more pixels has edges that are fine enough as they are.


class StaticCache:
    """`works` turns false, for good, if this OpenGL cannot do it."""

    def __init__(self, still: Entity, routes: Entity, moving: Entity) -> None:
        base = application.base
        self._window = window = base.win
        self._still, self._routes, self._moving = still, routes, moving
        self._camera = base.cam.attachNewNode(core.Camera("picture", camera.lens))
        self._camera.node().setCameraMask(_PICTURE)
        base.camNode.setCameraMask(_WINDOW)
        routes_camera = base.cam.attachNewNode(core.Camera("routes", camera.lens))
        routes_camera.node().setCameraMask(_ROUTES)
        still.hide(_ROUTES)
        routes.hide(_PICTURE)
        moving.hide(_PICTURE | _ROUTES)
        window.setClearColorActive(False)  # The sky or the picture covers it all.
        self._buffer: Any = None
        self._size = (0, 0)
        self.shown = False  # The next frame will start from the picture.
        self.docked = DockedLayer(-9, routes_camera, self._keep_with_cards)
        self._depth_bits = window.getFbProperties().getDepthBits()
        self._region = window.makeDisplayRegion()
        self._region.setSort(-10)
        self._region.setDrawCallback(core.PythonCallbackObject(self._copy_to_window))
        sketcher = core.Camera("sketch", camera.lens)
        sketcher.setCameraMask(_PICTURE)
        self._sketch = window.makeDisplayRegion()  # This draws the picture with hard edges.
        self._sketch.setSort(-11)
        self._sketch.setCamera(base.cam.attachNewNode(sketcher))
        self._sketch.setActive(False)
        self._is_sketched = False  # What is stale is right in the picture, but for its edges.
        self._stale: Frame | None = None
        self._part: Frame | None = None  # The next frame draws this much of what is stale.
        self.works = self._depth_bits in DEPTH_FORMATS
        try:
            gl = ctypes.CDLL("libGL.so.1")
            self._scene, self._with_cards = (Framebuffer(gl, self._depth_bits) for _ in range(2))
        except OSError:
            self.works = False

    def redraw(self, part: Frame = _ALL) -> None:
        """The part around one piece takes a third as long as the whole."""
        old, self._is_sketched = self._stale or part, False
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
        self.shown = wanted and self.works
        self._draw_next(self._stale if self.shown else None)
        return self.shown

    def has_much_to_draw(self) -> bool:
        """Drawing so much at once would stall a frame."""
        left, low, right, high = self._pixels(self._stale or (0, 0, 0, 0))
        share = 1 / _BANDS if self._is_sketched else 1 / 2
        return (right - left) * (high - low) > self._size[0] * self._size[1] * share

    def draw_a_band(self) -> None:
        """The next frame draws the picture with hard edges, or else smooths one band of it."""
        if self._stale and self.shown:
            left, top, right, _ = self._stale
            band = left, top, right, int(max(0, top)) + ceil(self._size[1] / _BANDS)
            self._draw_next(band if self._is_sketched else None, sketch=not self._is_sketched)

    def _draw_next(self, part: Frame | None, *, sketch: bool = False) -> None:
        self._sketch.setActive(sketch)
        self._part, (width, height) = part, self._size
        if self._buffer:
            self._buffer.setActive(part is not None)
        if part:
            # Panda3D rounds the sides, so a pixel more is drawn than is kept.
            left, low, right, high = self._pixels(
                (part[0] - 1, part[1] - 1, part[2] + 1, part[3] + 1)
            )
            cut = core.ScissorAttrib.make(left / width, right / width, low / height, high / height)
            self._camera.node().setInitialState(core.RenderState.make(cut))
        self._region.setActive(self.shown)
        self._window.setClearDepthActive(sketch or not self.shown)
        for entity in (self._still, self._routes):
            (entity.hide if self.shown else entity.show)(_WINDOW)
        self.prepare_frame()

    def prepare_frame(self) -> None:
        """Call this again if the docked cards have changed since `show`."""
        self.docked.stale |= self._stale is not None
        self.docked.draw_in_next_frame(self.shown and self.docked.stale)

    def include_moving(self) -> None:
        """From now on the picture holds the whole scene, if this OpenGL can draw it."""
        if self.show(True):
            self._moving.show(_PICTURE)
            self._routes.show(_PICTURE)
            self._routes.hide(_ROUTES)
            self._moving.hide(_WINDOW)
            self.redraw()
            self.show(True)

    def _pixels(self, part: Frame) -> tuple[int, ...]:
        """The sides are left, low, right and high, from the bottom left as OpenGL has them."""
        (left, top, right, bottom), (width, height) = part, self._size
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
        self._is_sketched = False
        if self._buffer:
            self._buffer.setClearColorActive(False)
            self._buffer.makeDisplayRegion().setCamera(self._camera)
            afterwards = self._buffer.makeDisplayRegion()
            afterwards.setSort(1)
            afterwards.setDrawCallback(core.PythonCallbackObject(self._shrink))

    def _shrink(self, _: object) -> None:
        if (part := self._part) and (stale := self._stale):
            fine = self._buffer.getXSize() // self._size[0]
            self._scene.take(self._size, self._pixels(part), fine)
            done = part[3] >= min(stale[3], self._size[1])
            self._stale = None if done else (stale[0], part[3], *stale[2:])

    def _copy_to_window(self, _: object) -> None:
        if self._sketch.isActive():
            self._scene.take(self._size, (0, 0, *self._size))
            self._is_sketched = True
            return
        self.works = (self._scene if self.docked.drawn else self._with_cards).copy_to_window()

    def _keep_with_cards(self, _: object) -> None:
        self._with_cards.take(self._size, (0, 0, *self._size))
        self.docked.stale = False
