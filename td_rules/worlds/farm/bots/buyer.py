"""How a bot buys things before one wave. What it buys, and in what order, is the bot's affair."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from td_rules import Refusal, View
from td_rules.plugin import Build, Cell, Command, PieceView, Seat, Sell, Upgrade, rectangle
from td_rules.worlds.farm.bots.maze import Line
from td_rules.worlds.farm.commands.unlocks import Unlock
from td_rules.worlds.farm.kinds import CROPS, KINDS, WALLS
from td_rules.worlds.farm.state import COINS, footprint

type Wishes = Iterator[Command]


class Shopper:
    """Passes over what it shuns or cannot have yet. The first thing too dear sets it `saving`.

    Each wish must be granted or dropped before the next is drawn.
    """

    def __init__(self, seat: Seat, shunned: frozenset[str]) -> None:
        offers = seat.offers()
        self._seat, self._shunned = seat, shunned
        self._locks = {o.command: o.lock for o in offers if isinstance(o.command, Unlock)}
        self._prices = {
            o.command.kind: o.preview.price for o in offers if isinstance(o.command, Build)
        }
        self.saving = False

    @property
    def view(self) -> View:
        return self._seat.view()

    def owned(self, kind: str) -> list[PieceView]:
        return [piece for piece in self.view.pieces if piece.kind == kind]

    def kinds(self) -> dict[Cell, str]:
        return {
            cell: piece.kind
            for piece in self.view.pieces
            for cell in (footprint(piece.kind, piece.cell) if piece.size > (1, 1) else [piece.cell])
        }

    def buy(self, wish: Command) -> Wishes:
        answer = self._seat.preview(wish)
        if self._affords((answer.preview if isinstance(answer, Refusal) else answer).price):
            yield wish

    def place(self, kind: str, at: Cell) -> Wishes:
        """Sells the walls or the crop that stand in its way."""
        kinds = self.kinds()
        in_the_way = [cell for cell in footprint(kind, at) if cell in kinds]
        if (
            kind in self._prices.keys() - self._shunned
            and all(kinds[cell] in (*WALLS, *CROPS, "rubble") for cell in in_the_way)
            and self._affords(self._prices[kind])
        ):
            yield from map(Sell, in_the_way)
            yield Build(kind, at)

    def lay(self, kind: str, lines: Iterable[Line]) -> Wishes:
        """In as few strokes as the tiles that are bare, or hold a weaker wall, allow."""
        if kind in self._shunned or self._must_wait(kind, 0):
            return
        weaker = WALLS[: WALLS.index(kind)] if KINDS[kind].family == "wall" else ()
        for line in lines:
            kinds = self.kinds()
            wanted = {c for c in rectangle(*line) if c not in kinds or kinds[c] in weaker}
            for is_wanted, (first, *rest) in groupby(rectangle(*line), wanted.__contains__):
                if is_wanted:
                    yield from self._unlock(kind, 0)
                    yield from self.buy(Build(kind, first, rest[-1] if rest else None))

    def upgrade(self, piece: PieceView | None, tier: int) -> Wishes:
        if (
            piece
            and piece.tier + 1 == tier < piece.tiers
            and "upgrades" not in self._shunned
            and not self._must_wait(piece.kind, tier)
        ):
            yield from self._unlock(piece.kind, tier)
            yield from self.buy(Upgrade(piece.cell))

    def _affords(self, price: int) -> bool:
        self.saving |= price > self.view.meters[COINS]
        return not self.saving

    def _must_wait(self, kind: str, tier: int) -> bool:
        return self._locks.get(Unlock(kind, tier), "unlock") != "unlock"

    def _unlock(self, kind: str, tier: int) -> Wishes:
        if self._locks.pop(Unlock(kind, tier), None):
            yield from self.buy(Unlock(kind, tier))
