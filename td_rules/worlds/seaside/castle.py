"""A castle on the beach."""

from msgspec import Struct

from td_rules.plugin import Cell


class Castle(Struct):
    id: int
    kind: str
    cells: tuple[Cell, ...]  # They are in reading order, so the last is on its seaward side.
    spent: int  # This is in sand.
    aim: Cell | None = None
    tier: int = 0
    ready_at: int = 0
    kills: int = 0
    spread: int = 0  # It can hit this many lanes to each side of its own.
    second_at: int = 0  # Its second attack is ready then. With only one, this is `ready_at`.
