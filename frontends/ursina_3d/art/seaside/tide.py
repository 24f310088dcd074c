"""The tide: a breaker that runs up the beach with the sea behind it, and draws back as foam."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import pi, sin

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import EffectState, Pose
from frontends.ursina_3d.art.seaside.shore import AZURE, FOAM, LEVEL, SHALLOWS, grain
from frontends.ursina_3d.mesh import Face, Mesh, Vec, ball, faded, group, mix

_IN, _OUT = 0.4, 0.58  # The tide has come in at the first age, and turns at the second.
_DEPTH = 0.13
_SPILL = 0.45  # The water spills so many tiles past the outer lanes.
# The breaker's outline runs from its back to its foot. Each point has x, a height and a colour.
_CURL = ((1.1, 0.0, AZURE), (0.55, 0.3, AZURE), (0.2, 0.52, SHALLOWS), (0.1, -0.2, SHALLOWS))


def tide(effect: EffectState) -> Iterator[Pose]:
    (line, _), (last, lane) = effect.corners
    age, sea, lanes = effect.age, last + 1.6, lane + 1
    coming, going = min(1, age / _IN), max(0, (age - _OUT) / (1 - _OUT))
    share = 1 if effect.calm else sin(coming * pi / 2) * (1 - going**2)
    front = sea - 0.6 + (line + 0.1 - sea) * share
    height, opacity = _DEPTH * (1 - going**3), min(1, 12 * age, 4 * (1 - age))
    flood = _flood(last - line + 2, lanes)
    yield Pose(flood, (front, height, 0), size=(sea - front, 1, 1), opacity=opacity)
    if not effect.calm:
        tall = sin(pi * min(1, age / _OUT) ** 0.8)
        if tall > 0.05:
            yield Pose(_breaker(lanes), (front, height, 0), size=(1, tall, 1))
        froth = min(1, 10 * age, 3 * (1 - age))
        yield Pose(_froth(lanes), (front, height * froth, 0), size=(froth, froth, 1))


def _row_positions(lanes: int) -> list[float]:
    steps = min(2 * lanes + 2, 40)
    return [0.5 - lanes - _SPILL + (lanes + 2 * _SPILL) * n / steps for n in range(steps + 1)]


@lru_cache(maxsize=8)
def _flood(columns: int, lanes: int) -> Mesh:
    """The flood runs from its front at x = 0 to the sea at x = 1, and thins out at its edges."""
    steps, zs = min(columns + 2, 12), _row_positions(lanes)

    def corner(n: int, z: float) -> tuple[Vec, float]:
        inner = n < steps and zs[0] < z < zs[-1]
        jitter = (grain(n, z) - 0.5) * 0.6 if inner and n > 0 else 0
        x = (n + jitter) / steps
        return (x, 0 if n < steps else LEVEL - _DEPTH + 0.08, z), 0.93 if inner else 0

    faces = []
    for n, (z, z2) in product(range(steps), pairwise(zs)):
        a, b, c, d = corner(n, z), corner(n + 1, z), corner(n + 1, z2), corner(n, z2)
        for half, facet in enumerate(((a, b, c), (a, c, d))):
            blue = mix(mix(SHALLOWS, AZURE, 0.8 + n / steps), WHITE, 0.2 * grain(n + half / 2, z))
            faces.append(Face(tuple(p for p, _ in facet), tuple(faded(blue, o) for _, o in facet)))
    return Mesh(faces)


@lru_cache(maxsize=2)
def _breaker(lanes: int) -> Mesh:
    zs = _row_positions(lanes)

    def point(n: int, z: float) -> Vec:
        x, y, _ = _CURL[n]
        tall = 0.8 + 0.35 * grain(n, z) if zs[0] < z < zs[-1] else 0
        return x * (0.3 + 0.7 * tall) + 0.12 * grain(z, n), y * tall, z

    faces = list[Face]()
    for n, (z, z2) in product(range(len(_CURL) - 1), pairwise(zs)):
        a, b, c, d = point(n + 1, z), point(n, z), point(n, z2), point(n + 1, z2)
        faces += Face.of(_CURL[n][2], a, b, c), Face.of(mix(_CURL[n + 1][2], WHITE, 0.12), a, c, d)
    spray = (_bubble(z, 0.17).at(*point(2, z)) for z in zs[1:-1])
    return group(Mesh(faces).glowing(), *spray)


@lru_cache(maxsize=2)
def _froth(lanes: int) -> Mesh:
    zs = _row_positions(lanes)
    spots = (z + step for z in zs[1:-1] for step in (-0.11, 0.11))
    return group(*(_bubble(z, 0.13).at(0.14 * grain(z, 1), -0.03, z) for z in spots))


def _bubble(z: float, radius: float) -> Mesh:
    return _BUBBLE.sized(radius * (0.8 + 0.7 * grain(z, 2)))


_BUBBLE = Mesh(
    Face.of(mix(SHALLOWS, FOAM, 0.75 + 0.4 * face.normal[1]), *face.points)
    for face in ball(FOAM, 1, 0.15).front().faces
).glowing()
