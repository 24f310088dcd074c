"""A castle on the beach."""

from msgspec import Struct

from td_rules.grid import Cell


class Castle(Struct):
    id: int
    kind: str
    cells: tuple[Cell, ...]  # They are in reading order, so the last is on its seaward side.
    spent: int  # This is in sand.
    aim: Cell | None = None
    tier: int = 0
    ready_at: int = 0
    kills: int = 0
