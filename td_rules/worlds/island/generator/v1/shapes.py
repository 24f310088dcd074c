"""The outlines that an island starts from: a rough route, and the water that it must go round."""

from collections.abc import Callable

from msgspec import Struct

from td_rules.plugin import Cell, Rng, rectangle
from td_rules.worlds.island.generator.v1.chance import between

WIDTH, HEIGHT = 16, 9
TILES = tuple(rectangle((0, 0), (WIDTH - 1, HEIGHT - 1)))


class Bay(Struct, frozen=True):
    """A bay is an ellipse of water, measured in tenths of a tile."""

    x: int
    y: int
    half_width: int
    half_height: int

    def covers(self, cell: Cell) -> bool:
        across = (10 * cell[0] - self.x) * self.half_height
        down = (10 * cell[1] - self.y) * self.half_width
        return across**2 + down**2 <= (self.half_width * self.half_height) ** 2


class Shape(Struct, frozen=True):
    corners: tuple[Cell, ...]  # The route runs straight from each to the next.
    bays: tuple[Bay, ...]
    nouns: tuple[str, ...]  # A level of this shape may be called one of these.


def _meander(rng: Rng) -> Shape:
    a, b, c = between(rng, 3, 4), between(rng, 7, 8), between(rng, 11, 12)
    corners = ((1, 2), (a, 2), (a, 6), (b, 6), (b, 2), (c, 2), (c, 6), (14, 6))
    bays = (Bay(0, 85, 25, 25), Bay(150, -5, 25, 25))
    return Shape(corners, bays, ("Bends", "Meander", "Trail", "Vale", "Wynd"))


def _crescent(rng: Rng) -> Shape:
    bay = Bay(between(rng, 70, 80), -5, between(rng, 26, 34), between(rng, 42, 52))
    corners = ((1, 1), (3, 1), (3, 7), (12, 7), (12, 1), (14, 1))
    return Shape(corners, (bay,), ("Bay", "Crescent", "Cove", "Horns", "Haven"))


def _twins(rng: Rng) -> Shape:
    neck, middle = between(rng, 3, 6), between(rng, 70, 80)
    corners = ((1, 1), (4, 1), (4, neck), (11, neck), (11, 1), (14, 1))
    bays = (Bay(middle, -10, 24, 10 * neck + 7), Bay(middle, 90, 24, 87 - 10 * neck))
    return Shape(corners, bays, ("Twins", "Causeway", "Crossing", "Narrows", "Span"))


def _lagoon(rng: Rng) -> Shape:
    gap = between(rng, 6, 9)
    corners = ((gap - 2, 7), (2, 7), (2, 1), (13, 1), (13, 7), (gap + 2, 7))
    bays = (Bay(75, 42, between(rng, 22, 32), 14), Bay(10 * gap, 80, 9, 36))
    return Shape(corners, bays, ("Lagoon", "Atoll", "Ring", "Crown", "Hollow"))


def _spiral(rng: Rng) -> Shape:
    left, right = between(rng, 3, 5), between(rng, 12, 13)
    corners = ((1, 1), (right, 1), (right, 7), (left, 7), (left, 4), (left + 4, 4))
    return Shape(corners, (Bay(-5, 80, 28, 40),), ("Coil", "Keep", "Curl", "Hold", "Snare"))


def _switchback(rng: Rng) -> Shape:
    left, right = between(rng, 3, 5), between(rng, 10, 12)
    corners = ((1, 1), (right, 1), (right, 4), (left, 4), (left, 7), (14, 7))
    bays = (Bay(-5, 65, 24, 36), Bay(155, 15, 24, 36))
    return Shape(corners, bays, ("Pass", "Terraces", "Zigzag", "Ledges", "Climb"))


def _slope(rng: Rng) -> Shape:
    corners = ((1, 1), (5, 1), (5, 4), (10, 4), (10, 7), (14, 7))
    bays = (Bay(-5, 90, between(rng, 45, 60), 42), Bay(155, -10, between(rng, 45, 60), 42))
    return Shape(corners, bays, ("Steps", "Reach", "Ridge", "Spit", "Stair"))


def _fork(rng: Rng) -> Shape:
    corners = ((2, 1), (12, 1), (12, 7), (2, 7))
    bay = Bay(-5, 40, between(rng, 50, 70), 15)
    return Shape(corners, (bay,), ("Inlet", "Fjord", "Jaws", "Sound", "Horseshoe"))


SHAPES: tuple[Callable[[Rng], Shape], ...] = (
    *(_meander, _crescent, _twins, _lagoon),
    *(_spiral, _switchback, _slope, _fork),
)
