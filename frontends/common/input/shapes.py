"""The tiles of a line that turns corners or of an outline, and the straight runs that lay them."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from td_rules.grid import Cell, beside, rectangle, squared_distance


def line_end(points: Sequence[Cell], pointer: Cell) -> Cell:
    """The first leg snaps to the longer axis, and each later one is square to the one before."""
    (x, y), (to_x, to_y) = points[-1], pointer
    level = abs(to_x - x) >= abs(to_y - y) if len(points) == 1 else points[-2][0] == x
    return (to_x, y) if level else (x, to_y)


def follow(points: Sequence[Cell], was: Cell, pointer: Cell, slack: int) -> list[Cell]:
    """Gives a line's start and corners once the pointer has moved.

    Leaving a leg by more than `slack` tiles makes a corner, and coming back takes it away.
    """
    points = list(points)
    if len(points) > 1 and _apart(points[-1], line_end(points, pointer)) <= slack:
        return points[:-1]
    last, end = points[-1], line_end(points, was)
    corner = (pointer[0], last[1]) if end[1] == last[1] else (last[0], pointer[1])
    if min(_apart(last, end), _apart(last, corner), _apart(corner, pointer)) > slack:
        points.append(corner)
    return points


def tiles_along(points: Sequence[Cell]) -> list[Cell]:
    return list(dict.fromkeys(cell for leg in pairwise(points) for cell in rectangle(*leg)))


def outline(corner: Cell, other: Cell) -> list[Cell]:
    return tiles_along([corner, (other[0], corner[1]), other, (corner[0], other[1]), corner])


def gate(corner: Cell, other: Cell, near: Cell) -> Cell | None:
    """A corner leads nowhere, so it is never the gate. An outline with no inside has none."""
    if min(abs(corner[0] - other[0]), abs(corner[1] - other[1])) < 2:
        return None
    corners = corner, other, (other[0], corner[1]), (corner[0], other[1])
    sides = (cell for cell in outline(corner, other) if cell not in corners)
    return min(sides, key=lambda cell: squared_distance(cell, near))


def straight_runs(tiles: Collection[Cell]) -> list[tuple[Cell, Cell]]:
    """Covers each tile once, with runs along a row or a column."""
    left, runs = set(tiles), []
    for x, y in sorted(tiles):
        if (x, y) in left:
            (dx, dy), end = (1, 0) if (x + 1, y) in left else (0, 1), (x, y)
            while (ahead := (end[0] + dx, end[1] + dy)) in left:
                end = ahead
            left.difference_update(rectangle((x, y), end))
            runs.append(((x, y), end))
    return runs


def connected(start: Cell, tiles: Collection[Cell]) -> set[Cell]:
    found, edge = {start}, [start]
    while edge:
        for near in beside(edge.pop()):
            if near in tiles and near not in found:
                found.add(near)
                edge.append(near)
    return found


def span(tiles: Collection[Cell]) -> tuple[Cell, Cell]:
    xs, ys = zip(*tiles, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
