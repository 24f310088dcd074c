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
    """In steps."""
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
    """Where each tile has its own toll for entering it, and FAR bars it."""
    sides, field = sides_of(land), [FAR] * len(tolls)
    edge = sorted((0, goal) for goal in goals)
    for goal in goals:
        field[goal] = 0
    while edge:
        cost, tile = heappop(edge)
        for side in sides[tile]:
            # A tile's toll is the same from every side, so the first to reach it is the best.
            if field[side] == FAR and tolls[side] != FAR:
                field[side] = total = cost + tolls[side]
                heappush(edge, (total, side))
    return field


def next_tile(sides: Sides, field: Field, tile: int, back: int) -> int:
    """Ties go north, east, south, west, with turning back last."""
    best, least = back, FAR
    for side in sides[tile]:
        if field[side] < least and side != back:
            best, least = side, field[side]
    return back if back != NOWHERE and field[back] < least else best


def route(land: Land, field: Field, start: int, back: int = NOWHERE) -> list[int]:
    """From the start to a goal; empty if there is no way."""
    if field[start] == FAR:
        return []
    sides, tiles = sides_of(land), [start]
    while field[start]:
        start, back = next_tile(sides, field, start, back), start
        tiles.append(start)
    return tiles
