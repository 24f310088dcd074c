"""The camera, and the roots of what stands still and of what moves.

Without a GPU, a multisampled frame takes too long. So the still part is drawn smoothly once, into
a picture, and a frame draws only what moves over it. With a GPU, and while the camera moves,
everything is drawn directly.
"""

from collections.abc import Iterable
from itertools import product

from panda3d import core

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.sky import sky
from frontends.ursina_3d.mesh import Spot
from frontends.ursina_3d.panda_adapters.static_cache import Still
from frontends.ursina_3d.scene.entities import let_in_daylight, node_of
from frontends.ursina_3d.viewpoint import Frame, Viewpoint
from frontends.ursina_3d.window import Window

_WINDOW, _PICTURE = core.BitMask32.bit(1), core.BitMask32.bit(2)

_DIM = (0.74, 0.66, 0.86, 1)
_NEARBY = tuple(product((-1.4, 3.0), (-0.3, 2.2), (-1.4, 2.0)))


class Stage:
    def __init__(self, window: Window) -> None:
        self._base, self._direct = window.base, window.multisampled
        self.root = self._base.render.attachNewNode("stage")
        let_in_daylight(self.root)
        self.still = self.root.attachNewNode("still")
        self.moving = self.root.attachNewNode("moving")
        self.moving.hide(_PICTURE)
        self._sky = self.still.attachNewNode("sky")  # From -1 to 1 across the window.
        self._sky.setLightOff()
        self._sky.setColorScaleOff()
        self._sky.setBin("background", 0)
        self._sky.setDepthWrite(False)
        self._sky.setDepthTest(False)
        self._base.camNode.setCameraMask(_WINDOW)
        self._base.win.setClearColorActive(False)
        camera = self._base.cam.attachNewNode(core.Camera("picture", self._base.camLens))
        camera.node().setCameraMask(_PICTURE)
        self.picture = Still(self._base.win, camera)
        self._weather: object = None
        self._viewpoint: Viewpoint | None = None
        self._changes: list[Frame] = []
        self._due: list[Frame] = []

    def look(self, viewpoint: Viewpoint, settled: bool) -> None:
        if viewpoint != self._viewpoint:
            self._aim(viewpoint)
        # The frame that makes a change has enough to do, so the picture follows in the next.
        for part in self._due:
            self.picture.redraw(part)
        self._due, self._changes = self._changes, []
        pictured = self.picture.show(settled and not self._direct)
        (self.still.hide if pictured else self.still.show)(_WINDOW)

    def set_sky(self, colours: tuple[Colour, ...], *, dim: bool) -> None:
        if self._weather != (colours, dim):
            self._weather = colours, dim
            self._sky.getChildren().detach()
            node_of(sky(colours)).reparentTo(self._sky)
            self.root.setColorScale(*(_DIM if dim else (1, 1, 1, 1)))
            self.picture.redraw()

    def changed(self, spots: Iterable[Spot]) -> None:
        """What stands still has changed at these spots, and so have the shadows near them."""
        corners = [(x + dx, y, z + dz) for x, z in spots for dx, y, dz in _NEARBY]
        if self._viewpoint and corners:
            xs, ys = zip(*map(self._viewpoint.pixel, corners), strict=True)
            self._changes.append((min(xs), min(ys), max(xs), max(ys)))

    def smooth_everything(self) -> None:
        """For a screenshot: what moves is put into the picture too."""
        if self.picture.show(not self._direct):
            self.moving.show(_PICTURE)
            self.root.hide(_WINDOW)
            self.picture.redraw()
            self.picture.show(True)

    def _aim(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self.picture.redraw()
        (width, height), camera, lens = viewpoint.size, self._base.cam, self._base.camLens
        camera.setPosHpr(viewpoint.eye, (-viewpoint.yaw, -viewpoint.pitch, 0))
        lens.setFilmSize(width, height)
        lens.setFocalLength(viewpoint.focal)
        lens.setNearFar(viewpoint.eye[1] / 5, viewpoint.eye[1] * 10 + 100)
        far = viewpoint.eye[1] * 2
        half = far / viewpoint.focal / 2 * 1.01
        self._sky.setPosHprScale(camera, (0, 0, far), (0, 0, 0), (half * width, half * height, 1))
