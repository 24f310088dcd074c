"""What a bot makes of the view: who is coming in each lane, and where there is room to build."""

from collections import Counter
from collections.abc import Iterable

from td_rules import View
from td_rules.plugin import Badge, Cell, Edge, PieceView, rectangle, tile_of

FISH = "flying_fish"


class Survey:
    def __init__(self, view: View) -> None:
        self.view = view
        self.lanes = range(view.board.height)
        self.shore = sum(tile.zone != "sea" for tile in view.board.rows[0]) - 1  # The last sand.
        self.tide = next(o.column for o in view.overlays if isinstance(o, Edge))
        self.fronts = [self._front(lane) for lane in self.lanes]

        self.pieces: dict[Cell, PieceView] = {}
        self._rows: list[list[PieceView]] = [[] for _ in self.lanes]
        for piece in sorted(view.pieces, key=lambda piece: piece.cell):
            (x, y), (width, height) = piece.cell, piece.size
            self.pieces |= dict.fromkeys(rectangle((x, y), (x + width - 1, y + height - 1)), piece)
            for lane in range(y, y + height):
                self._rows[lane].append(piece)

        self.coming = [Counter[str]() for _ in self.lanes]  # Those on the beach too.
        for overlay in view.overlays:
            if isinstance(overlay, Badge):
                self.coming[overlay.cell[1]].update(dict(overlay.counts))
        # Whatever the badges leave out of the count is sand crabs, in who knows which lane.
        wave = view.forecast[view.wave - 1]
        due = view.to_come if view.phase == "wave" else sum(arrival.count for arrival in wave)
        self.unseen = due - sum(counts.total() for counts in self.coming)
        for enemy in view.enemies:
            self.coming[tile_of(enemy.at[1])][enemy.kind] += 1

    def _front(self, lane: int) -> int:
        """Gives the first tile that can be built on, from the sea, or 0 if there is none."""
        row, x = self.view.board.rows[lane], self.shore
        while x and not row[x].buildable:
            x -= 1
        return x

    def walkers(self, lane: int) -> int:
        return self.coming[lane].total() - self.coming[lane][FISH]

    def busiest(self) -> list[int]:
        """The lanes that walkers may take."""
        lanes = [lane for lane in self.lanes if self.walkers(lane) or self.unseen]
        return sorted(lanes, key=lambda lane: -self.walkers(lane))

    def around(self, lane: int) -> list[int]:
        return [y for y in (lane, lane - 1, lane + 1) if y in self.lanes]

    def in_lane(self, lane: int, *kinds: str) -> list[PieceView]:
        """From the flags to the sea."""
        return [piece for piece in self._rows[lane] if piece.kind in kinds]

    def prey(self, lane: int) -> list[PieceView]:
        """In the order that fish mark them."""
        return [piece for piece in self._rows[lane] if piece.kind not in ("wall", "mortar")]

    def all_of(self, kind: str) -> list[PieceView]:
        return [piece for piece in self.view.pieces if piece.kind == kind]

    def is_free(self, cell: Cell) -> bool:
        """Empty sand that no beam sweeps."""
        board = self.view.board
        return (
            cell in board
            and board[cell].buildable
            and cell not in self.pieces
            and all(beam.cell[0] > cell[0] for beam in self.in_lane(cell[1], "beam"))
        )

    def first_free(self, cells: Iterable[Cell]) -> Cell | None:
        return next(filter(self.is_free, cells), None)
