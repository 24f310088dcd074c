"""The camera, and the picture that stands in for all that does not move.

Without a GPU, a multisampled frame takes too long. So the still part of the scene is multisampled
once, into a picture, and each frame draws that picture, the depth of what stands up in it, and what
moves. With a GPU, and while the camera moves, everything is drawn directly.
"""

from typing import Any

from panda3d import core

from frontends.ursina_3d.scene.nodes import card, flat_layer, let_in_daylight
from frontends.ursina_3d.viewpoint import Viewpoint
from frontends.ursina_3d.window import SAMPLES, Window

_WINDOW, _PICTURE = core.BitMask32.bit(1), core.BitMask32.bit(2)


class Stage:
    def __init__(self, window: Window) -> None:
        self._base = window.base
        self._keeps_picture = not window.multisampled
        self.root = self._base.render.attachNewNode("stage")
        let_in_daylight(self.root)
        self._still = self.root.attachNewNode("still")
        self.sky = self._still.attachNewNode("sky")  # From -1 to 1 across the window.
        self.lying = self._still.attachNewNode("lying")  # Hides nothing that moves.
        self.standing = self._still.attachNewNode("standing")
        self.moving = self.root.attachNewNode("moving")
        self.sky.setLightOff()
        self.sky.setBin("background", 0)
        self.sky.setDepthWrite(False)
        self.sky.setDepthTest(False)
        self._depth = self.root.attachNewNode("depth")
        self._depth.setAttrib(core.ColorWriteAttrib.make(core.ColorWriteAttrib.COff))
        self._depth.setLightOff(1)
        self._depth.setBin("background", 1)
        self.standing.instanceTo(self._depth)
        self._depth.hide(_PICTURE)
        self.moving.hide(_PICTURE)
        self._base.camNode.setCameraMask(_WINDOW)
        self._base.win.setClearColorActive(False)
        layer, self._backdrop = flat_layer(self._base.win, -10)
        self._card = card(-1, 1, -1, 1)
        self._card.reparentTo(layer)
        self._camera = self._base.cam.attachNewNode(core.Camera("picture", self._base.camLens))
        self._camera.node().setCameraMask(_PICTURE)
        self._buffer: Any = None
        self._viewpoint: Viewpoint | None = None
        self._stale = True

    def redraw_still(self) -> None:
        self._stale = True

    def look(self, viewpoint: Viewpoint, settled: bool) -> None:
        if viewpoint != self._viewpoint:
            self._aim(viewpoint)
        kept = self._keeps_picture and settled and self._has_buffer(viewpoint.size)
        if self._buffer:
            self._buffer.setActive(kept and self._stale)
        self._stale = self._stale and not kept
        self._backdrop.setActive(kept)
        (self._still.hide if kept else self._still.show)(_WINDOW)
        (self._depth.show if kept else self._depth.hide)(_WINDOW)

    def _aim(self, viewpoint: Viewpoint) -> None:
        self._viewpoint, self._stale = viewpoint, True
        (width, height), camera, lens = viewpoint.size, self._base.cam, self._base.camLens
        camera.setPosHpr(viewpoint.eye, (-viewpoint.yaw, -viewpoint.pitch, 0))
        lens.setFilmSize(width, height)
        lens.setFocalLength(viewpoint.focal)
        lens.setNearFar(viewpoint.eye[1] / 5, viewpoint.eye[1] * 10 + 100)
        far = viewpoint.eye[1] * 2
        half = far / viewpoint.focal / 2 * 1.01
        self.sky.setPosHprScale(camera, (0, 0, far), (0, 0, 0), (half * width, half * height, 1))

    def _has_buffer(self, size: tuple[int, int]) -> bool:
        if self._buffer and tuple(self._buffer.getSize()) == size:
            return True
        if self._buffer:
            self._base.graphicsEngine.removeWindow(self._buffer)
        wanted, picture = core.FrameBufferProperties(), core.Texture()
        wanted.setRgbaBits(8, 8, 8, 8)
        wanted.setDepthBits(24)
        wanted.setMultisamples(SAMPLES)
        self._buffer = self._base.win.makeTextureBuffer("still", *size, picture, False, wanted)
        self._keeps_picture = self._buffer is not None
        if self._buffer:
            self._buffer.makeDisplayRegion().setCamera(self._camera)
            picture.setMinfilter(core.SamplerState.FTNearest)
            picture.setMagfilter(core.SamplerState.FTNearest)
            self._card.setTexture(picture)
        return self._keeps_picture
