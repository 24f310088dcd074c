"""Holds where the camera stands, and converts between the scene and the window's pixels."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import cos, radians, sin, tan

from frontends.ursina_3d.mesh import Spot, Vec
from td_rules.grid import Cell
from td_rules.units import MILLI

FIELD_OF_VIEW = 26  # The window spans so many degrees from top to bottom.
PITCH, YAW = 47.0, -4.0

type Pixel = tuple[float, float]
type Frame = tuple[float, float, float, float]  # It is left, top, right and bottom, in pixels.


def spot_of(cell: tuple[float, float]) -> Spot:
    return cell[0], -cell[1]


def spot_at(point: tuple[float, float]) -> Spot:
    return point[0] / MILLI, -point[1] / MILLI


def cell_of(spot: Spot) -> Cell:
    return round(spot[0]), round(-spot[1])


@dataclass(frozen=True)
class Viewpoint:
    size: tuple[int, int]
    eye: Vec
    yaw: float = YAW
    pitch: float = PITCH

    @cached_property
    def axes(self) -> tuple[Vec, Vec, Vec]:
        """The axes point right, up and ahead."""
        cy, sy = cos(radians(self.yaw)), sin(radians(self.yaw))
        cp, sp = cos(radians(self.pitch)), sin(radians(self.pitch))
        return (cy, 0, -sy), (sy * sp, cp, cy * sp), (sy * cp, -sp, cy * cp)

    @cached_property
    def focal(self) -> float:
        return self.size[1] / 2 / tan(radians(FIELD_OF_VIEW / 2))

    def depth(self, point: Vec) -> float:
        return sum((p - e) * a for p, e, a in zip(point, self.eye, self.axes[2], strict=True))

    def pixel(self, point: Vec) -> Pixel:
        (rx, _, rz), (ux, uy, uz), (ax, ay, az) = self.axes
        x, y, z = point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2]
        zoom = self.focal / max(0.1, x * ax + y * ay + z * az)
        return (
            self.size[0] / 2 + (x * rx + z * rz) * zoom,
            self.size[1] / 2 - (x * ux + y * uy + z * uz) * zoom,
        )

    def spot(self, pixel: Pixel, height: float = 0) -> Spot:
        """Returns where the ray through a pixel is at that height."""
        right, up = pixel[0] - self.size[0] / 2, self.size[1] / 2 - pixel[1]
        x, y, z = self._way(right, up, self.focal)
        far = (height - self.eye[1]) / y
        return self.eye[0] + x * far, self.eye[2] + z * far

    def moved(self, right: float, up: float, ahead: float) -> "Viewpoint":
        x, y, z = self._way(right, up, ahead)
        return replace(self, eye=(self.eye[0] + x, self.eye[1] + y, self.eye[2] + z))

    def _way(self, right: float, up: float, ahead: float) -> Vec:
        x, y, z = (r * right + u * up + a * ahead for r, u, a in zip(*self.axes, strict=True))
        return x, y, z


def framing(
    size: tuple[int, int], points: tuple[Vec, ...], frame: Frame, yaw: float, pitch: float
) -> Viewpoint:
    """Finds the nearest viewpoint that has all the points inside the frame."""
    x, y, z = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    spread = max(abs(p[0] - x) + abs(p[2] - z) for p in points)
    view = Viewpoint(size, (x, y, z), yaw, pitch).moved(0, 0, -4 * spread)
    left, top, right, bottom = frame
    for _ in range(7):
        xs, ys = zip(*map(view.pixel, points), strict=True)
        far = view.depth((x, y, z))
        excess = max(
            (max(xs) - min(xs)) / max(1, right - left), (max(ys) - min(ys)) / max(1, bottom - top)
        )
        view = view.moved(
            (max(xs) + min(xs) - left - right) / 2 * far / view.focal,
            (top + bottom - max(ys) - min(ys)) / 2 * far / view.focal,
            far * (1 - excess),
        )
    return view
