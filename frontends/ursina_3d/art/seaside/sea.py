"""The water that moves: the open sea's facets, its breakers, and glints in the channels."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import pi, sin, tau

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.lighting import Lighting
from frontends.ursina_3d.art.looks import Moment, Ornament, Pose
from frontends.ursina_3d.art.seaside import shore
from frontends.ursina_3d.art.seaside.shore import FOAM, LEVEL, OCEAN, grain
from frontends.ursina_3d.art.seaside.slab import Slab
from frontends.ursina_3d.mesh import Face, Mesh, Vec, faded, mix

_SWELL, _PERIOD = 0.05, 3.2  # A swell is so high, and comes every so many seconds.
_MOST_FRAMES, _MOST_FACETS = 40, 12_000  # The second is for all the frames together.
_MOST_GLINTS = 14


def _crescent() -> Mesh:
    """Its bow is toward the beach, and it fades behind."""
    bright, clear = faded(FOAM, 0.95), faded(FOAM, 0)
    bows = (0, 0.7, 1, 0.6, 0.85, 0.55, 0)
    ribs = [(-0.2 * bow, 0.3 * bow, (n - 3) / 5) for n, bow in enumerate(bows)]
    stops = (-0.08, clear), (0, bright), (0.22, bright), (0.3, faded(FOAM, 0.35)), (1, clear)
    return Mesh(
        Face(
            ((x + w * a, 0, z), (x + w * b, 0, z), (x2 + w2 * b, 0, z2), (x2 + w2 * a, 0, z2)),
            (near, far, far, near),
        )
        for (x, w, z), (x2, w2, z2) in pairwise(ribs)
        for (a, near), (b, far) in pairwise(stops)
    )


_BREAKER = _crescent()


def open_sea(slab: Slab, lighting: Lighting) -> tuple[Mesh, Ornament]:
    """Its rim stays level with the still water, and a still copy lies under it to hide the seam."""
    facets = [facet for facet in slab.facets if slab.is_open_sea(facet)]
    rim = {point for facet in slab.facets if not slab.is_open_sea(facet) for point in facet}
    rim |= {p for facet in facets for p in facet if p[0] == slab.waterline + 0.5}
    blues = [shore.sea_colour(slab.offshore(*shore.centre(facet)[::2])) for facet in facets]
    blues = [shore.speckled(blue, facet, 0.1) for blue, facet in zip(blues, facets, strict=True)]
    count = max(2, min(_MOST_FRAMES, _MOST_FACETS // len(facets)))

    def lifted(point: Vec, phase: float | None) -> Vec:
        x, _, z = point
        swell = -1.5 if phase is None else sin(phase + 3.1 * x + 0.6 * z + 2.6 * grain(x, z))
        return x, LEVEL + (0 if point in rim else _SWELL * swell), z

    points = {point for facet in facets for point in facet}

    @cache
    def frame(n: int | None) -> Mesh:
        moved = {point: lifted(point, None if n is None else tau * n / count) for point in points}
        faces = []
        for (a, b, c), blue in zip(facets, blues, strict=True):
            face = Face.of(blue, moved[a], moved[b], moved[c])
            # Water mirrors the sky, so a facet's tilt changes it far more than daylight would.
            x, _, z = face.normal if n is not None else (0, 1, 0)
            shine = 0.5 * z - x
            colour = mix(blue, WHITE, 1.1 * shine) if shine > 0 else mix(blue, OCEAN, -2 * shine)
            faces.append(Face(face.points, (colour,) * 3, True))
        # The still copy is part of the ground, and is tinted with it.
        return Mesh(faces) if n is None else lighting.mirrored_in(Mesh(faces))

    def heave(moment: Moment) -> Iterator[Pose]:
        yield Pose(frame(int(moment.clock / _PERIOD * count) % count), (0, 0, 0))
        lanes = moment.view.board.height
        for n in range(min(lanes + 3, 2 * _MOST_GLINTS)):
            trip, share = divmod(moment.clock / (2 * _PERIOD) + n * 0.382, 1)
            z = 0.6 - (lanes + 0.2) * ((n * 0.618 + trip * 0.29) % 1)
            at = slab.waterline + 0.35 + 2.1 * (1 - share), LEVEL + _SWELL + 0.01, z
            yield Pose(_BREAKER, at, size=0.6 + 0.6 * share, opacity=sin(pi * share**1.6))

    return frame(None), heave


def glints(moment: Moment) -> Iterator[Pose]:
    for x, y in _thinned(_channels(moment)):
        share = (moment.clock / _PERIOD + grain(x, y)) % 1
        at = x + 0.2 - 0.35 * share, LEVEL + 0.01, 0.3 * grain(y, x) - 0.15 - y
        yield Pose(_BREAKER, at, size=0.42, opacity=0.8 * sin(pi * share))


def _channels(moment: Moment) -> list[tuple[int, int]]:
    rows = enumerate(moment.view.board.rows)
    return [(x, y) for y, row in rows for x, tile in enumerate(row) if tile.name == "channel"]


def _thinned[T](many: Sequence[T]) -> Sequence[T]:
    return many[:: (1 + len(many) // _MOST_GLINTS) | 1]
