"""Distance fields. One serves every bug that walks by it, until the board changes.

A field gives each tile the cost of the best way from entering it to a goal, or FAR.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from td_rules.worlds.farm.board.zones import Land, Sides, sides_of
from td_rules.worlds.farm.state import NOWHERE

type Field = Sequence[int]

FAR = 2**62


@lru_cache(maxsize=128)
def shortest(land: Land, blocked: bytes, goals: tuple[int, ...]) -> Field:
    """Returns a field that counts steps."""
    sides, closed = sides_of(land), bytearray(blocked)
    field, edge, steps = [FAR] * len(blocked), [goal for goal in goals if not blocked[goal]], 0
    for goal in edge:
        field[goal], closed[goal] = 0, 1
    while edge:
        behind, edge, steps = edge, [], steps + 1
        for tile in behind:
            for side in sides[tile]:
                if not closed[side]:
                    field[side], closed[side] = steps, 1
                    edge.append(side)
    return field


def quickest(land: Land, tolls: Sequence[int], goals: Collection[int]) -> Field:
    """Returns the field where each tile has its own toll for entering it, and FAR bars it."""
    sides, field, unpaid = sides_of(land), [FAR] * len(tolls), list(tolls)
    for goal in goals:
        field[goal], unpaid[goal] = 0, FAR
    # Many tiles have the same cost, so the heap holds costs rather than tiles.
    costs, edge = [0], {0: list(goals)}
    while costs:
        cost = heappop(costs)
        for tile in edge.pop(cost):
            for side in sides[tile]:
                # A tile's toll is the same from every side, so the first to reach it is the best.
                if (toll := unpaid[side]) != FAR:
                    unpaid[side] = FAR
                    field[side] = total = cost + toll
                    if total in edge:
                        edge[total].append(side)
                    else:
                        edge[total] = [side]
                        heappush(costs, total)
    return field


def next_tile(sides: Sides, field: Field, tile: int, back: int) -> int:
    """Ties go north, east, south, west, with turning back last."""
    best, least = back, FAR
    for side in sides[tile]:
        if field[side] < least and side != back:
            best, least = side, field[side]
    return back if back != NOWHERE and field[back] < least else best


def route(land: Land, field: Field, start: int, back: int = NOWHERE) -> list[int]:
    """Lists the tiles from the start to a goal, or none if there is no way."""
    if field[start] == FAR:
        return []
    sides, tiles = sides_of(land), [start]
    while field[start]:
        start, back = next_tile(sides, field, start, back), start
        tiles.append(start)
    return tiles
