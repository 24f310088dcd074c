"""Draws a farm: its landscape, its burrows, a gift and some flowers."""

from collections.abc import Iterator

from td_rules.plugin import Cell, Rng, beside, rectangle
from td_rules.worlds.farm.board.paths import FAR, Field, shortest
from td_rules.worlds.farm.board.zones import all_cells, cells_of
from td_rules.worlds.farm.generator.v1.chance import between, chance, shuffled
from td_rules.worlds.farm.generator.v1.landscapes import LANDSCAPES
from td_rules.worlds.farm.generator.v1.sketch import (
    FAR_PLAINS,
    INNER,
    LANE,
    OUTER,
    POND,
    ROCK,
    VERGE,
    Sketch,
    ring_cells,
)

BUILDINGS = {"windmill": "W", "barn": "B"}
_BLOCKING = ROCK + POND + "+=%hWB"
_LONGEST_WALK = 16  # A map that is a maze already would leave the player nothing to do.


def draw(rng: Rng, landscape: str, gift: str, dark: bool) -> Sketch | None:
    """Makes one attempt, and gives nothing if that farm would be poor to play."""
    sketch = Sketch(farmland=rng.pick((3, 4, 4)))
    LANDSCAPES[landscape](sketch, rng)
    _drain_puddles(sketch)
    if gift and not _put_building(sketch, rng, BUILDINGS[gift]):
        return None
    walks = _walks(sketch)
    if not _leaves_room(sketch, walks) or not _dig_burrows(sketch, rng, walks):
        return None
    _decorate(sketch, rng, dark)
    return sketch


def _drain_puddles(sketch: Sketch) -> None:
    """One tile of water by itself looks like a mistake."""
    for cell in sketch.cells_with(POND):
        if all(sketch.signs.get(side) != POND for side in beside(cell)):
            del sketch.signs[cell]


def _put_building(sketch: Sketch, rng: Rng, sign: str) -> bool:
    by_house = sketch.land.around(sketch.land.house, 2)
    for x, y in shuffled(rng, cells_of(sketch.land, "yard")):
        cells = rectangle((x, y), (x + 1, y + 1))
        if all(
            sketch.is_free(cell) and sketch.ring(cell) in (LANE, OUTER) and cell not in by_house
            for cell in cells
        ):
            sketch.put(sign, cells)
            return True
    return False


def _walks(sketch: Sketch) -> Field:
    land = sketch.land
    blocked = bytes(sketch.signs.get(cell, ".") in _BLOCKING for cell in all_cells(land))
    return shortest(land, blocked, tuple(map(land.tile, cells_of(land, "farmland"))))


def _leaves_room(sketch: Sketch, walks: Field) -> bool:
    """Obstacles must break up the yard, and yet leave most of it and several ways in."""
    land, obstacles = sketch.land, [sketch.ring(cell) for cell in sketch.cells_with(ROCK + POND)]
    in_yard = sum(ring <= OUTER for ring in obstacles)
    inner, plains = ring_cells(land, INNER), cells_of(land, "plains")
    return (
        obstacles.count(LANE) >= 3
        and 10 <= in_yard <= len(cells_of(land, "yard")) * 2 // 5
        and 2 * sum(map(sketch.is_free, inner)) > len(inner)
        and all(walks[land.tile(cell)] != FAR for cell in plains if cell not in sketch.signs)
    )


def _dig_burrows(sketch: Sketch, rng: Rng, walks: Field) -> bool:
    """Each burrow is on a side of its own, clear of the trees. The last may open in the yard."""
    rings = [FAR_PLAINS] * rng.pick((3, 3, 4))
    if chance(rng, 25):
        rings[-1] = OUTER
    sides = shuffled(rng, range(4))
    for number, ring in enumerate(rings):
        if not (sites := list(_burrow_sites(sketch, ring, sides[number], walks))):
            return False
        sketch.signs[rng.pick(sites)] = str(number + 1)
    return True


def _burrow_sites(sketch: Sketch, ring: int, side: int, walks: Field) -> Iterator[Cell]:
    cells = ring_cells(sketch.land, ring)
    length = len(cells) // 4
    for cell in cells[side * length + 2 : (side + 1) * length - 1]:
        clear = all(map(sketch.is_free, sketch.land.around(cell)))
        if clear and walks[sketch.land.tile(cell)] <= _LONGEST_WALK:
            yield cell


def _decorate(sketch: Sketch, rng: Rng, dark: bool) -> None:
    """Decor stands in the yard's far corners and by the house, where few mazes need the room."""
    edge = ring_cells(sketch.land, OUTER)
    length, outermost = len(edge) // 4, range(OUTER, VERGE)
    corners = shuffled(rng, (length, 2 * length, 3 * length))
    by_house = edge[2], edge[-2]
    if dark:
        sketch.put("L", (rng.pick(by_house), *(edge[corner] for corner in corners)), outermost)
    else:
        sketch.put("f", by_house, outermost)
    for corner in corners[: between(rng, 1, 2)]:
        sketch.put("f", edge[corner - between(rng, 0, 1) : corner + between(rng, 2, 3)], outermost)
