"""The camera, the lights, and the parents of what stands still and of what moves.

Without a GPU, a multisampled frame takes too long. So the still part is drawn smoothly once, into
a picture, and a frame draws only what moves over it. With a GPU, and while the camera moves,
everything is drawn directly.
"""

from collections.abc import Iterable
from itertools import product
from math import atan, degrees

from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.art.lighting import DAY, Lighting
from frontends.ursina_3d.art.sky import sky, sun_and_stars
from frontends.ursina_3d.mesh import Spot
from frontends.ursina_3d.panda_adapters.static_cache import StaticCache
from frontends.ursina_3d.scene.entities import entity_of
from frontends.ursina_3d.viewpoint import Frame, Viewpoint
from frontends.ursina_3d.window import Window

from ursina import AmbientLight, DirectionalLight, Entity, Vec3, camera, color, destroy

_DIM = color.rgb(0.74, 0.66, 0.86)
_TALLEST, _WIDEST = 2.2, 1.1  # A piece is at most so tall, and reaches so far from its middle.
_POOL = 1.5  # Its lamplight reaches so far.


class SceneRoot:
    def __init__(self, window: Window) -> None:
        self._direct = window.multisampled
        # The lights cast no shadows, since those are painted onto the ground.
        self._ambient = AmbientLight()
        self._lamps = [DirectionalLight(shadows=False) for _ in DAY.daylight.lamps]
        self.set_lighting(DAY)
        self.entity = Entity(name="root")
        self.still = Entity(parent=self.entity, name="still")
        self.routes = Entity(parent=self.entity, name="routes")  # These seldom change.
        self.moving = Entity(parent=self.entity, name="moving")
        # The backdrop runs from -1 to 1 across the window, behind everything.
        self._backdrop = Entity(parent=self.still, name="sky", unlit=True, always_on_top=True)
        self._backdrop.setBin("background", 0)
        self._backdrop.setColorScaleOff()
        self._sky: list[Entity] = []
        self.cache = StaticCache(self.still, self.routes, self.moving)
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

    def set_lighting(self, lighting: Lighting) -> None:
        self._lighting, daylight = lighting, lighting.daylight
        self._ambient.color = color.rgb(*daylight.ambient)
        for lamp, (way, colour) in zip(self._lamps, daylight.lamps, strict=True):
            lamp.color = color.rgb(*colour)
            lamp.lookAt(-Vec3(*way))
        ends = [slant * _TALLEST for slant in daylight.slant]
        xs, zs = ((min(-_POOL, end - _WIDEST), max(_POOL, end + _WIDEST)) for end in ends)
        self._nearby = tuple(product(xs, (-0.3, _TALLEST), zs))

    def set_sky(self, by_day: tuple[Colour, ...], *, lost: bool) -> None:
        """At a defeat the sun sets, or the moon and the stars go out, and everything dims."""
        lighting = self._lighting
        width, height = self._viewpoint.size if self._viewpoint else (16, 10)
        aspect = width / height if lighting.disc else 1  # Only a disc must be kept round.
        if self._sky_shown == (by_day, lighting, lost, aspect):
            return
        self._sky_shown = by_day, lighting, lost, aspect
        for entity in self._sky:
            destroy(entity)
        if lost:
            layers = [sky(lighting.sky_at_defeat, None)]
        else:
            layers = [sky(lighting.sky or by_day, lighting), sun_and_stars(lighting, aspect)]
        self._sky = [entity_of(layer, self._backdrop) for layer in layers if layer.faces]
        for order, entity in enumerate(self._sky):
            entity.setBin("background", order)
        self.entity.setColorScale(_DIM if lost else color.white)  # `color` skips children.
        self.cache.redraw()

    def changed(self, spots: Iterable[Spot]) -> None:
        """What stands still has changed at these spots, and so have the shadows near them."""
        if self._viewpoint and (axes := list(zip(*spots, strict=True))):
            ends = product(*((min(axis), max(axis)) for axis in axes))
            corners = [(x + dx, y, z + dz) for x, z in ends for dx, y, dz in self._nearby]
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
