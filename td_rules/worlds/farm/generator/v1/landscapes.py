"""The kinds of landscape. Each draws its own rocks, water and old walls."""

from collections.abc import Callable

from td_rules.plugin import Cell, Rng, beside, rectangle
from td_rules.worlds.farm.generator.v1.chance import between, chance, shuffled
from td_rules.worlds.farm.generator.v1.sketch import (
    FAR_PLAINS,
    FOREST,
    INNER,
    LANE,
    OUTER,
    POND,
    ROCK,
    VERGE,
    Sketch,
    ring_cells,
)

_YARD = range(INNER, VERGE)


def _crags(sketch: Sketch, rng: Rng) -> None:
    """Ridges run partly round the field, and thicken toward the plains."""
    for place in _spread(rng, between(rng, 2, 3)):
        ridge = _arc(sketch, rng.pick((INNER, LANE, LANE, OUTER)), place, between(rng, 4, 7))
        sketch.put(ROCK, ridge)
        sketch.put(ROCK, _patch(sketch, rng, rng.pick(ridge), between(rng, 4, 7)))
    _outcrops(sketch, rng, between(rng, 2, 4))
    if chance(rng, 40):
        _pond(sketch, rng, _at(sketch, VERGE, rng.below(100)), between(rng, 4, 6))


def _lake(sketch: Sketch, rng: Rng) -> None:
    """One large lake has an islet, from which a defence reaches both shores."""
    here, opposite = _spread(rng, 2)
    middle = _at(sketch, rng.pick((LANE, OUTER)), here)
    islet = middle if chance(rng, 70) else None
    lake = _patch(sketch, rng, middle, between(rng, 22, 32))
    sketch.put(POND, (cell for cell in lake if cell != islet))
    _pond(sketch, rng, _at(sketch, OUTER, opposite), between(rng, 5, 10))
    _outcrops(sketch, rng, between(rng, 1, 3))


def _brook(sketch: Sketch, rng: Rng) -> None:
    """A brook comes in from the plains, winds round a part of the field, and leaves again."""
    place, course = rng.below(100), list[Cell]()
    winding = (rng.pick((LANE, LANE, OUTER, INNER)) for _ in range(between(rng, 4, 6)))
    for ring in (FAR_PLAINS, OUTER, *winding, OUTER, FAR_PLAINS):
        goal = _at(sketch, ring, place)
        course += _steps(sketch, course[-1], goal) if course else [goal]
        place += between(rng, 5, 9)
    sketch.put(POND, course)
    _pond(sketch, rng, rng.pick((course[0], course[-1])), between(rng, 6, 9))
    for ford in shuffled(rng, course[3:-3])[: between(rng, 1, 2)]:
        if sketch.signs.get(ford) == POND:
            del sketch.signs[ford]
    _outcrops(sketch, rng, between(rng, 2, 3))


def _marsh(sketch: Sketch, rng: Rng) -> None:
    for place in _spread(rng, between(rng, 4, 5)):
        middle = _at(sketch, rng.pick((LANE, LANE, OUTER, VERGE)), place)
        _pond(sketch, rng, middle, between(rng, 5, 9))
    _outcrops(sketch, rng, between(rng, 0, 2))


def _boulders(sketch: Sketch, rng: Rng) -> None:
    for place in _spread(rng, between(rng, 5, 7)):
        middle = _at(sketch, between(rng, INNER, OUTER), place)
        sketch.put(ROCK, _patch(sketch, rng, middle, between(rng, 2, 5)))
    _outcrops(sketch, rng, between(rng, 3, 4))
    _pond(sketch, rng, _at(sketch, VERGE, rng.below(100)), between(rng, 4, 8))


def _ruins(sketch: Sketch, rng: Rng) -> None:
    """Stretches of an old wall end in fallen stones. They may be used, or sold for nothing."""
    stone = rng.pick("==%")
    for place in _spread(rng, 3):
        wall = _arc(sketch, rng.pick((INNER, LANE, OUTER, OUTER)), place, between(rng, 5, 8))
        sketch.put(stone, wall[1:], _YARD)
        sketch.put(ROCK, _patch(sketch, rng, wall[0], between(rng, 2, 5)))
    _pond(sketch, rng, _at(sketch, OUTER, rng.below(100)), between(rng, 6, 9))
    _outcrops(sketch, rng, between(rng, 2, 3))


def _paddocks(sketch: Sketch, rng: Rng) -> None:
    """The last farmer left long fences, which lean on a pond and on rocks."""
    water, stones = _spread(rng, 2)
    _pond(sketch, rng, _at(sketch, LANE, water), between(rng, 8, 13))
    sketch.put(ROCK, _patch(sketch, rng, _at(sketch, LANE, stones), between(rng, 4, 7)))
    for place, ring in zip((water, stones), shuffled(rng, (INNER, OUTER)), strict=True):
        sketch.put("+", _arc(sketch, ring, place, between(rng, 4, 6) + 3 * ring), _YARD)
    _outcrops(sketch, rng, between(rng, 2, 3))


LANDSCAPES: dict[str, Callable[[Sketch, Rng], None]] = {
    "crags": _crags,
    "lake": _lake,
    "brook": _brook,
    "marsh": _marsh,
    "boulders": _boulders,
    "ruins": _ruins,
    "paddocks": _paddocks,
}


def _spread(rng: Rng, count: int) -> list[int]:
    """Gives places that are roughly evenly spaced. A place is a percentage of the way round."""
    first = rng.below(100)
    return [first + (100 * number + rng.below(40)) // count for number in range(count)]


def _at(sketch: Sketch, ring: int, place: int) -> Cell:
    return _arc(sketch, ring, place, 1)[0]


def _arc(sketch: Sketch, ring: int, place: int, length: int) -> list[Cell]:
    cells = ring_cells(sketch.land, ring)
    first = place * len(cells) // 100
    return [cells[(first + step) % len(cells)] for step in range(length)]


def _steps(sketch: Sketch, start: Cell, goal: Cell) -> list[Cell]:
    """Joins two tiles with one bend, which is made on the side away from the field."""
    bend = max((start[0], goal[1]), (goal[0], start[1]), key=sketch.ring)
    return [*rectangle(start, bend), *rectangle(bend, goal), goal]


def _patch(sketch: Sketch, rng: Rng, middle: Cell, size: int) -> list[Cell]:
    """Grows a roundish patch, since a tile that it touches on more sides is likelier to join."""
    patch = [middle]
    while len(patch) < size:
        edge = [
            side
            for cell in patch
            for side in beside(cell)
            if side not in patch and INNER <= sketch.ring(side) < FOREST
        ]
        patch.append(max(rng.pick(edge), rng.pick(edge), rng.pick(edge), key=edge.count))
    return patch


def _pond(sketch: Sketch, rng: Rng, middle: Cell, size: int) -> None:
    sketch.put(POND, _patch(sketch, rng, middle, size))


def _outcrops(sketch: Sketch, rng: Rng, count: int) -> None:
    for place in _spread(rng, count):
        patch = _patch(sketch, rng, _at(sketch, FAR_PLAINS, place), between(rng, 1, 4))
        sketch.put(ROCK, patch, range(VERGE, FOREST))
