"""The camera, the lights, and the parents of what stands still and of what moves.

Without a GPU, a multisampled frame takes too long. So the still part is drawn smoothly once, into
a picture, and a frame draws only what moves over it. With a GPU, and while the camera moves,
everything is drawn directly.
"""

from collections.abc import Iterable
from itertools import product
from math import atan, degrees

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.sky import sky
from frontends.ursina_3d.mesh import Mesh, Spot
from frontends.ursina_3d.mesh.daylight import AMBIENT, LAMPS
from frontends.ursina_3d.panda_adapters.static_cache import StaticCache
from frontends.ursina_3d.scene.entities import entity_of
from frontends.ursina_3d.viewpoint import Frame, Viewpoint
from frontends.ursina_3d.window import Window

from ursina import AmbientLight, DirectionalLight, Entity, Vec3, camera, color, destroy

_DIM = color.rgb(0.74, 0.66, 0.86)
_NEARBY = tuple(product((-1.4, 3.0), (-0.3, 2.2), (-1.4, 2.0)))


class SceneRoot:
    def __init__(self, window: Window) -> None:
        self._direct = window.multisampled
        _add_lights()
        self.entity = Entity(name="root")
        self.still = Entity(parent=self.entity, name="still")
        self.moving = Entity(parent=self.entity, name="moving")
        # The backdrop runs from -1 to 1 across the window, behind everything.
        self._backdrop = Entity(parent=self.still, name="sky", unlit=True, always_on_top=True)
        self._backdrop.setBin("background", 0)
        self._backdrop.setColorScaleOff()
        self._sky = entity_of(Mesh(), self._backdrop)
        self.cache = StaticCache(self.still, self.moving)
        self._sky_shown: object = None
        self._viewpoint: Viewpoint | None = None
        self._changes: list[Frame] = []
        self._due: list[Frame] = []

    def look(self, viewpoint: Viewpoint, settled: bool) -> None:
        if viewpoint != self._viewpoint:
            self._aim(viewpoint)
        # The frame that makes a change has enough to do, so the picture follows in the next.
        for part in self._due:
            self.cache.redraw(part)
        self._due, self._changes = self._changes, []
        self.cache.show(settled and not self._direct)

    def set_sky(self, colours: tuple[Colour, ...], *, dim: bool) -> None:
        if self._sky_shown != (colours, dim):
            self._sky_shown = colours, dim
            destroy(self._sky)
            self._sky = entity_of(sky(colours), self._backdrop)
            self.entity.setColorScale(_DIM if dim else color.white)  # `color` skips children.
            self.cache.redraw()

    def changed(self, spots: Iterable[Spot]) -> None:
        """What stands still has changed at these spots, and so have the shadows near them."""
        corners = [(x + dx, y, z + dz) for x, z in spots for dx, y, dz in _NEARBY]
        if self._viewpoint and corners:
            xs, ys = zip(*map(self._viewpoint.pixel, corners), strict=True)
            self._changes.append((min(xs), min(ys), max(xs), max(ys)))

    def smooth_everything(self) -> None:
        """Puts what moves into the picture too, for a screenshot."""
        if not self._direct:
            self.cache.include_moving()

    def _aim(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint
        self.cache.redraw()
        (width, height), altitude = viewpoint.size, viewpoint.eye[1]
        camera.position = viewpoint.eye
        camera.rotation = (viewpoint.pitch, viewpoint.yaw, 0)
        camera.fov = 2 * degrees(atan(width / 2 / viewpoint.focal))  # Ursina's is the wide angle.
        camera.lens.set_aspect_ratio(width / height)
        camera.clip_plane_near, camera.clip_plane_far = altitude / 5, altitude * 10 + 100
        far = altitude * 2
        half = far / viewpoint.focal / 2 * 1.01
        self._backdrop.position = camera.position + camera.forward * far
        self._backdrop.rotation = camera.rotation
        self._backdrop.scale = (half * width, half * height, 1)


def _add_lights() -> None:
    """The lights cast no shadows, since those are painted onto the ground."""
    AmbientLight(color=color.rgb(*AMBIENT))
    for way, colour in LAMPS:
        lamp = DirectionalLight(shadows=False)
        lamp.color = color.rgb(*colour)  # The constructor drops its `color`.
        lamp.lookAt(-Vec3(*way))
