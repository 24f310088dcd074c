"""The land around the board: dunes, grass and the open sea, cut off above a floating rock."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, product
from math import hypot, sin
from random import Random

from frontends.ursina_3d.art.cliffs import strata
from frontends.ursina_3d.art.nature import GRASS, MOSS
from frontends.ursina_3d.art.seaside import shore
from frontends.ursina_3d.art.seaside.shore import BED, DRY, LEVEL, WET, Facet, grain, where
from frontends.ursina_3d.mesh import Face, Mesh, Spot, Vec, mix
from td_rules.view import Board

WEST, EAST, NORTH, SOUTH = 1.5, 1.0, 2.5, 1.0  # The land reaches so many tiles beyond the board.
_SANDSTONE, _ABYSS = 0xEDC68A, 0x1B5FC4


class Slab:
    """The land is a lattice of half tiles, square inside the board and rounded off outside."""

    def __init__(self, board: Board) -> None:
        self.right, self.front = board.width - 0.5, 0.5 - board.height
        self.waterline = shore.waterline(board)
        self._xs = [n / 2 - 0.5 - WEST for n in range(int(2 * (WEST + board.width + EAST)) + 1)]
        rows = range(int(2 * (SOUTH + board.height + NORTH)) + 1)
        self._zs = [n / 2 + self.front - SOUTH for n in rows]

    def offshore(self, x: float, z: float) -> float:
        """The distance is in tiles, and is below 0 on the beach."""
        north, south = max(0, z - 0.5), max(0, self.front - z)
        return x - self.waterline + 0.9 * sin(north * 1.35) + 0.7 * south

    def inland(self, x: float, z: float) -> float:
        """The result is above 0 on the grass, which lies behind the flags and the beach."""
        back = z - 1.25 - 2.6 * (max(x, 0) / self.waterline) ** 3 + 0.2 * sin(1.3 * x)
        return max(back, -x - 0.1 + 0.2 * sin(z * 1.7), min(back + 0.6, 1.6 - x, z - 0.5))

    def height(self, x: float, z: float) -> float:
        out, north = self.offshore(x, z), max(0, z - 0.5)
        dune = min(north, 1.2) * (0.13 + 0.09 * sin(1.5 * x + z)) * min(1, max(0, -out / 2))
        return max(BED, dune + 2 * BED * max(0, out) / (1 + north))

    @cached_property
    def facets(self) -> list[Facet]:
        """Returns every facet but those of the tiles that change."""
        facets = list[Facet]()
        for (x, x2), (z, z2) in product(pairwise(self._xs), pairwise(self._zs)):
            if not (self._by_the_tiles(x, z) and self._by_the_tiles(x2, z2)):
                a, b, c, d = (self._point(*at) for at in ((x, z), (x2, z), (x2, z2), (x, z2)))
                facets += ((a, b, c), (a, c, d)) if grain(x, z) < 0.5 else ((a, b, d), (b, c, d))
        return facets

    @cached_property
    def outline(self) -> list[Vec]:
        """The outline is anticlockwise from above."""
        xs, zs = self._xs, self._zs
        return [
            *(self._point(x, zs[0]) for x in xs[:-1]),
            *(self._point(xs[-1], z) for z in zs[:-1]),
            *(self._point(x, zs[-1]) for x in xs[:0:-1]),
            *(self._point(xs[0], z) for z in zs[:0:-1]),
        ]

    def is_open_sea(self, facet: Facet) -> bool:
        """Open sea is clear of the shore, and of the edge, which is smoother if it is still."""
        return all(y == BED for _, y, _ in facet) and self._edge.isdisjoint(facet)

    @cached_property
    def _edge(self) -> frozenset[Vec]:
        return frozenset(self.outline)

    def _by_the_tiles(self, x: float, z: float) -> bool:
        return 0.5 <= x <= self.waterline + 0.5 and self.front <= z <= 0.5

    def _point(self, x: float, z: float) -> Vec:
        if not self._by_the_tiles(x, z):
            x, z = self._rounded(x, z)
            x, z = x + 0.22 * (grain(x, z) - 0.5), z + 0.22 * (grain(z, x) - 0.5)
        return x, self.height(x, z), z

    def _rounded(self, x: float, z: float) -> Spot:
        near_x, near_z = min(max(x, -0.5), self.right), min(max(z, self.front), 0.5)
        dx, dz = x - near_x, z - near_z
        across, along = abs(dx) / (EAST if dx > 0 else WEST), abs(dz) / (NORTH if dz > 0 else SOUTH)
        corner = max(across, along) / (hypot(across, along) or 1)
        reach = corner * (0.95 + 0.11 * sin(0.85 * x - 0.7 * z) + 0.07 * sin(2.1 * x + 1.6 * z))
        if dx > 0:  # The sea has a bay at the back.
            reach *= 1 + 0.5 * across * (1 - near_z / self.front) ** 2
        return near_x + dx * reach, near_z + dz * reach

    def surface(self, facet: Facet) -> Iterator[Face]:
        x, _, z = shore.centre(facet)
        out = self.offshore(x, z)
        sand = shore.speckled(mix(DRY, WET, (out + 2.2) / 2), facet, 0.16)
        water = shore.speckled(shore.sea_colour(out), facet, 0.13)
        yield from shore.flooded(where(facet, lambda p: -self.inland(p[0], p[2])), sand, water)
        if grass := where(facet, lambda p: self.inland(p[0], p[2])):
            sun = 0.55 + 0.35 * sin(0.7 * x + 0.9 * z) + 0.3 * grain(x, z)
            green = mix(*GRASS[:2], sun) if sun < 1 else mix(*GRASS[1:], sun - 1)
            yield Face.of(green, *grass)

    def underside(self) -> Mesh:
        """The sea is seen from the side, as in an aquarium, and the rock dips under it."""

        def dip(x: float, z: float) -> float:
            return 1.25 * sin(min(1.5, max(0, self.offshore(x, z) / 2)))

        faces = []
        for ends in zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True):
            top = [(x, max(y, LEVEL), z) for x, y, z in ends]
            bed = [(x, y if y > LEVEL else LEVEL - dip(x, z), z) for x, y, z in ends]
            hem = [(x, min(y, 0) - 0.24 - 0.16 * grain(x, z), z) for x, y, z in bed]
            x, y, z = ends[1]
            if y <= LEVEL:
                blues = (mix(shore.AZURE, _ABYSS, (LEVEL - p[1]) / 1.3) for p in (*bed, *top[::-1]))
                faces.append(Face((*bed, *top[::-1]), tuple(blues), glows=True))
            faces.append(Face.of(MOSS if self.inland(x, z) > 0 else _SANDSTONE, *hem, *bed[::-1]))
        depth = max(4.5, len(self.outline) / 21)
        rock = strata([(x, z) for x, _, z in self.outline], depth, Random(2))
        sunk = rock.bent(lambda x, y, z: (x, y - 0.1 - dip(x, z) * (1 + y / depth / 1.2), z))
        return (Mesh(faces) + sunk).front()
