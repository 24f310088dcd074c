"""Tiles and points. (0, 0) is the top left tile, and a tile's centre is its cell times MILLI."""

from td_rules.units import MILLI

type Cell = tuple[int, int]
type Point = tuple[int, int]

SIDES: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def centre(cell: Cell) -> Point:
    return cell[0] * MILLI, cell[1] * MILLI


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES]


def squared_distance(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def within(a: Point, b: Point, reach: int) -> bool:
    return squared_distance(a, b) <= reach * reach


def between(a: Point, b: Point, part: int, whole: int) -> Point:
    return a[0] + (b[0] - a[0]) * part // whole, a[1] + (b[1] - a[1]) * part // whole


def in_rectangle(cell: Cell, corner: Cell, other: Cell) -> bool:
    return all(min(a, b) <= c <= max(a, b) for c, a, b in zip(cell, corner, other, strict=True))


def rectangle(corner: Cell, other: Cell) -> list[Cell]:
    """Lists the tiles in reading order."""
    (x, y), (x2, y2) = corner, other
    columns = range(min(x, x2), max(x, x2) + 1)
    return [(x, y) for y in range(min(y, y2), max(y, y2) + 1) for x in columns]


def tile_of(position: int) -> int:
    return (position + MILLI // 2) // MILLI
