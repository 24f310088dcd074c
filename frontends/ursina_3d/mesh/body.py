"""A mesh never changes: each way of placing or colouring one gives another."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import chain, starmap
from math import cos, hypot, radians, sin
from typing import NamedTuple, cast

from frontends.common.presenters.palette import Colour

type Vec = tuple[float, float, float]
type Spot = tuple[float, float]  # A spot is x and z on the ground.


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    part = 0 if share < 0 else 256 if share > 1 else int(share * 256)
    red_blue = (colour & 0xFF00FF) * (256 - part) + (other & 0xFF00FF) * part
    green = (colour & 0xFF00) * (256 - part) + (other & 0xFF00) * part
    return colour & 0xFF000000 | red_blue >> 8 & 0xFF00FF | green >> 8 & 0xFF00


def faded(colour: Colour, opacity: float) -> Colour:
    """The top byte is how clear it is, so that a plain 0xRRGGBB is solid."""
    return colour & 0xFFFFFF | round(255 * (1 - opacity)) << 24


class Face(NamedTuple):
    points: tuple[Vec, ...]  # A face is convex, and anticlockwise as seen from outside.
    colours: tuple[Colour, ...]  # Each point has a colour.
    glows: bool = False

    @staticmethod
    def of(colour: Colour, *points: Vec) -> "Face":
        return _face((points, (colour,) * len(points), False))

    @property
    def normal(self) -> Vec:
        p = self.points
        (ax, ay, az), (bx, by, bz), (cx, cy, cz), (dx, dy, dz) = p[0], p[len(p) // 2], p[1], p[-1]
        ux, uy, uz, vx, vy, vz = bx - ax, by - ay, bz - az, dx - cx, dy - cy, dz - cz
        x, y, z = vy * uz - vz * uy, vz * ux - vx * uz, vx * uy - vy * ux
        length = hypot(x, y, z) or 1.0
        return x / length, y / length, z / length


# This makes a face in half the time that calling its class takes.
_face = cast(
    "Callable[[tuple[tuple[Vec, ...], tuple[Colour, ...], bool]], Face]",
    partial(tuple.__new__, Face),
)


class Mesh:
    def __init__(self, faces: Iterable[Face] = ()) -> None:
        self.faces = tuple(faces)

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.faces + other.faces)

    @cached_property
    def height(self) -> float:
        return max([y for face in self.faces for _, y, _ in face[0]], default=0.0)

    @cached_property
    def is_clear(self) -> bool:
        """Such a mesh is blended, and takes no light."""
        return max(chain.from_iterable({face[1] for face in self.faces}), default=0) > 0xFFFFFF

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.placed(1, x, y, z)

    def placed(self, size: float, x: float, y: float, z: float) -> "Mesh":
        """Does `sized` and then `at`, in one pass."""
        return Mesh(
            [
                _face(
                    (
                        tuple([(a * size + x, b * size + y, c * size + z) for a, b, c in points]),
                        colours,
                        glows,
                    )
                )
                for points, colours, glows in self.faces
            ]
        )

    def up(self, y: float) -> "Mesh":
        return self.at(y=y)

    def sized(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        tall, wide = x if y is None else y, x if z is None else z
        return self.bent(lambda a, b, c: (a * x, b * tall, c * wide))

    def turned(self, degrees: float) -> "Mesh":
        """Turns the mesh to its left."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return self.bent(lambda x, y, z: (x * c - z * s, y, x * s + z * c))

    def tipped(self, degrees: float) -> "Mesh":
        """Raises the mesh's nose. At -90, what stood upright points forward."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return self.bent(lambda x, y, z: (x * c - y * s, x * s + y * c, z))

    def rolled(self, degrees: float) -> "Mesh":
        """Rolls the mesh's top toward its left."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return self.bent(lambda x, y, z: (x, y * c - z * s, y * s + z * c))

    def forward(self) -> "Mesh":
        return self.tipped(-90)

    def mirrored(self) -> "Mesh":
        """Swaps left and right."""
        return Mesh(
            Face(tuple([(x, y, -z) for x, y, z in points[::-1]]), colours[::-1], glows)
            for points, colours, glows in self.faces
        )

    def paired(self) -> "Mesh":
        return self + self.mirrored()

    def around(self, count: int) -> "Mesh":
        return group(*(self.turned(360 * n / count) for n in range(count)))

    def bent(self, move: Callable[[float, float, float], Vec]) -> "Mesh":
        return Mesh(
            [
                _face((tuple(starmap(move, points)), colours, glows))
                for points, colours, glows in self.faces
            ]
        )

    def painted(self, paint: Callable[[Colour, Vec], Colour]) -> "Mesh":
        return Mesh(
            [
                _face((points, tuple(map(paint, colours, points)), glows))
                for points, colours, glows in self.faces
            ]
        )

    def recoloured(self, paint: Callable[[Colour], Colour], *, glowing_too: bool = True) -> "Mesh":
        """This is far quicker than `painted`, since it asks once for each colour."""
        known = {face[1] for face in self.faces}
        inks = {colour: paint(colour) for colour in set(chain.from_iterable(known))}
        new = {colours: tuple(map(inks.__getitem__, colours)) for colours in known}
        return Mesh(
            [
                _face((points, new[colours] if glowing_too or not glows else colours, glows))
                for points, colours, glows in self.faces
            ]
        )

    def tinted(self, tint: Colour, share: float) -> "Mesh":
        return self.recoloured(lambda colour: mix(colour, tint, share))

    def graded(self, tint: Colour, clean: float, full: float, share: float = 1) -> "Mesh":
        """The mesh takes on a tint between two heights."""
        return self.painted(
            lambda colour, p: mix(colour, tint, share * min(1, (p[1] - clean) / (full - clean)))
        )

    def front(self) -> "Mesh":
        """Drops the faces that the camera never sees, which halves the cost of a forest."""
        return Mesh(face for face in self.faces if (n := face.normal)[1] - 0.9 * n[2] > -0.42)

    def topside(self) -> "Mesh":
        """Drops the faces that the camera never sees, whichever way the mesh is turned."""
        return Mesh([face for face in self.faces if face.normal[1] > -0.72])

    def glowing(self) -> "Mesh":
        """Makes the mesh bright on every side."""
        return Mesh(Face(points, colours, True) for points, colours, _ in self.faces)


def group(*parts: Mesh) -> Mesh:
    return Mesh(chain.from_iterable([part.faces for part in parts]))
