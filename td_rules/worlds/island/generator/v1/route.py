"""Bends a shape's rough route, a stretch at a time, until it winds."""

from collections.abc import Generator, Sequence
from itertools import pairwise

from td_rules.plugin import Cell, Rng, rectangle
from td_rules.worlds.island.generator.v1.chance import between
from td_rules.worlds.island.generator.v1.shapes import HEIGHT, TILES, WIDTH, Shape

_ROUNDS, _TRIES_A_ROUND = 12, 50
_LONGEST_PLAIN_LEG = 6
_ENDS_APART = 3


def wind(shape: Shape, rng: Rng) -> Generator[None, None, list[Cell]]:
    """Returns the path from the portal to the heart."""
    path = [shape.corners[0]]
    for corner in shape.corners[1:]:
        path += _line(path[-1], corner)
    inland = rectangle((1, 1), (WIDTH - 2, HEIGHT - 2))
    water = {tile for tile in TILES if any(bay.covers(tile) for bay in shape.bays)}
    allowed = set(inland) - water | set(path)
    length, legs = between(rng, 31, 40), between(rng, 10, 14)
    faults = _faults(path, length, legs)
    for rounds_left in reversed(range(_ROUNDS)):
        for _ in range(_TRIES_A_ROUND):
            bent = _pushed(path, rng)
            if allowed.issuperset(bent) and _keeps_apart(bent):
                # Early rounds accept a worse path, so that one shape gives many unlike paths.
                new_faults = _faults(bent, length, legs)
                if new_faults <= faults + rounds_left // 2:
                    path, faults = bent, new_faults
        yield
    return path


def _line(start: Cell, end: Cell) -> list[Cell]:
    """Lists the tiles after `start`, up to `end`, which is in its row or column."""
    tiles = rectangle(start, end)
    return tiles[1:] if tiles[0] == start else tiles[-2::-1]


def _turns(path: Sequence[Cell]) -> list[int]:
    """Lists the places of the two ends, and of each corner between them."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    return [0, *(n for n, (a, b) in enumerate(pairwise(steps), 1) if a != b), len(steps)]


def _pushed(path: list[Cell], rng: Rng) -> list[Cell]:
    """Moves a leg, or a part of one, sideways."""
    first, last = rng.pick(list(pairwise(_turns(path))))
    if last - first > 2 and rng.below(2):
        first = between(rng, first, last - 2)
    if last - first > 2 and rng.below(2):
        last = between(rng, first + 2, last)
    by = rng.pick((-3, -2, -1, -1, 1, 1, 2, 3))
    dx, dy = (by, 0) if path[first][0] == path[last][0] else (0, by)
    moved = [(x + dx, y + dy) for x, y in path[first : last + 1]]
    before = [*path[: first + 1], *_line(path[first], moved[0])[:-1]]
    after = [*_line(moved[-1], path[last]), *path[last + 1 :]]
    if first == 0 and rng.below(2):  # The portal or the heart may move with its leg.
        before = []
    if last == len(path) - 1 and rng.below(2):
        after = []
    bent: list[Cell] = []
    for cell in (*before, *moved, *after):
        if len(bent) > 1 and bent[-2] == cell:  # A step straight back undoes the last one.
            bent.pop()
        else:
            bent.append(cell)
    return bent


def _keeps_apart(path: Sequence[Cell]) -> bool:
    """No two parts of the path may touch, even by a corner."""
    (x, y), (x2, y2) = path[0], path[-1]
    places = {cell: place for place, cell in enumerate(path)}
    if len(places) < len(path) or max(abs(x - x2), abs(y - y2)) < _ENDS_APART:
        return False
    return all(
        abs(places.get(near, place) - place) <= 2
        for place, (x, y) in enumerate(path)
        for near in ((x + 1, y - 1), (x + 1, y), (x + 1, y + 1), (x, y + 1))
    )


def _faults(path: Sequence[Cell], length: int, leg_count: int) -> int:
    """Scores how far a path is from the length and the bends that are wanted. Less is better."""
    legs = [b - a for a, b in pairwise(_turns(path))]
    xs, ys = [x for x, _ in path], [y for _, y in path]
    unused = WIDTH - 3 - (max(xs) - min(xs)) + HEIGHT - 3 - (max(ys) - min(ys))
    straights = sum(max(0, leg - _LONGEST_PLAIN_LEG) for leg in legs)
    misfit = abs(len(path) - length) + abs(len(legs) - leg_count)
    return misfit + 3 * legs.count(1) + 2 * straights + 3 * unused
