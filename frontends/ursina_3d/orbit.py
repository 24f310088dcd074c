"""Keeps how far the player has turned and zoomed the view, and eases the camera toward that."""

from math import exp

from frontends.ursina_3d.mesh import Spot, Vec
from frontends.ursina_3d.viewpoint import PITCH, YAW, Frame, Viewpoint, framing

_SWING, _TILT = 14, 9  # The view turns and tilts by so many degrees each way.
_DEGREES_A_PIXEL = 0.08
_NEAREST = 8  # The closest zoom has so many tiles across the window.
_EASE = 12  # The way that is left shrinks by a factor of e so many times a second.


class Orbit:
    def __init__(self) -> None:
        self._pose: tuple[float, ...] = ()
        self._kept: tuple[object, Viewpoint] | None = None
        self._most_zoom = 2.0
        self.settled = True
        self.reset()

    def reset(self) -> None:
        self._yaw, self._pitch, self.zoom = YAW, PITCH, 1.0
        self.centre: Spot = (0, 0)

    def drag(self, right: float, down: float) -> None:
        self._yaw = _within(self._yaw + right * _DEGREES_A_PIXEL, YAW - _SWING, YAW + _SWING)
        self._pitch = _within(self._pitch + down * _DEGREES_A_PIXEL, PITCH - _TILT, PITCH + _TILT)

    def wheel(self, steps: float, toward: Spot) -> None:
        zoom = _within(self.zoom * 1.15**steps, 1 / 1.15**2, self._most_zoom)
        if zoom > max(1, self.zoom):  # The ground under the pointer stays there.
            share = (zoom - max(1, self.zoom)) / (zoom - 1)
            (x, z), (x2, z2) = self.centre, toward
            self.centre = x + (x2 - x) * share, z + (z2 - z) * share
        self.zoom = zoom

    def viewpoint(
        self,
        size: tuple[int, int],
        points: tuple[Vec, ...],
        close: tuple[Vec, ...],
        closes_in: bool,
        frame: Frame,
        dip: float,
        seconds: float | None,
    ) -> Viewpoint:
        """It frames the `points`, or those that are `close` while it `closes_in`.

        `dip` lowers the camera by so many degrees. With no `seconds`, it does not ease.
        """
        goal = (self._yaw, self._pitch - dip, self.zoom * 50, *self.centre, 40 * closes_in, *frame)
        if self._kept and self._kept[1].size == size and seconds is not None:
            left = exp(-_EASE * seconds)
            pose = tuple(to + (now - to) * left for now, to in zip(self._pose, goal, strict=True))
            near = all(abs(now - to) < 0.4 for now, to in zip(pose, goal, strict=True))
            self._pose = goal if near else pose
        else:
            self._pose = goal
        self.settled = self._pose == goal
        if not self._kept or self._kept[0] != (size, points, close, self._pose):
            self._kept = (size, points, close, self._pose), self._place(size, points, close)
        return self._kept[1]

    def _place(
        self, size: tuple[int, int], points: tuple[Vec, ...], close: tuple[Vec, ...]
    ) -> Viewpoint:
        yaw, pitch, zoom, x, z, closeness, left, top, right, bottom = self._pose
        whole = framing(size, points, (left, top, right, bottom), yaw, pitch)
        if close and closeness:
            ends = zip(
                whole.eye,
                framing(size, close, (left, top, right, bottom), yaw, pitch).eye,
                strict=True,
            )
            ex, ey, ez = (far + (near - far) * closeness / 40 for far, near in ends)
            whole = Viewpoint(size, (ex, ey, ez), yaw, pitch)
        xs, _, zs = zip(*points, strict=True)
        self._most_zoom = max(2.0, (max(xs) - min(xs)) / _NEAREST, (max(zs) - min(zs)) / _NEAREST)
        if zoom <= 50:
            x, z = (max(xs) + min(xs)) / 2, (max(zs) + min(zs)) / 2
        x, z = _within(x, min(xs), max(xs)), _within(z, min(zs), max(zs))
        (ex, ey, ez), near = whole.eye, 50 / zoom
        return Viewpoint(size, (x + (ex - x) * near, ey * near, z + (ez - z) * near), yaw, pitch)


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
