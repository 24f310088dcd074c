"""Finds castles by id, tile and lane, so that no rule has to search through them all."""

from collections import defaultdict
from collections.abc import Iterable

from td_rules.plugin import Cell
from td_rules.worlds.seaside.castle import Castle


class CastleIndex:
    def __init__(self, castles: Iterable[Castle], lanes: int) -> None:
        self.by_id: dict[int, Castle] = {}
        self.by_cell: dict[Cell, Castle] = {}
        self.eyes: set[Cell] = set()
        self.attackers = defaultdict[int, dict[int, Castle]](dict)  # By the lane that they may hit.
        # Other rules keep their answers in these, which are emptied when the answers may change.
        self.watchers: list[dict[tuple[int, str], list[Castle]]] = [{} for _ in range(lanes)]
        self.beside_eye: dict[int, bool] = {}
        self._cells: tuple[Cell, ...] | None = None
        for castle in castles:
            self.add(castle)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every upgraded eye shows all castles' tiles, so they share one tuple."""
        if self._cells is None:
            self._cells = tuple(self.by_cell)
        return self._cells

    def add(self, castle: Castle) -> None:
        self.by_id[castle.id], self._cells = castle, None
        for cell in castle.cells:
            self.by_cell[cell] = castle
        if castle.kind == "eye":
            self.eyes.add(castle.cells[0])
            self.beside_eye.clear()
        self.start_watching(castle)

    def remove(self, castle: Castle) -> None:
        del self.by_id[castle.id]
        self._cells = None
        for cell in castle.cells:
            del self.by_cell[cell]
        if castle.kind == "eye":
            self.eyes.remove(castle.cells[0])
            self.beside_eye.clear()
        self.stop_watching(castle)

    def start_watching(self, castle: Castle) -> None:
        for lane in self._lanes_of(castle):
            self.attackers[lane][castle.id] = castle
            self.watchers[lane].clear()

    def stop_watching(self, castle: Castle) -> None:
        for lane in self._lanes_of(castle):
            del self.attackers[lane][castle.id]
            self.watchers[lane].clear()

    def _lanes_of(self, castle: Castle) -> range:
        if castle.kind in ("wall", "eye"):
            return range(0)
        lane, spread = (castle.aim or castle.cells[0])[1], castle.spread
        return range(max(0, lane - spread), min(len(self.watchers), lane + spread + 1))
