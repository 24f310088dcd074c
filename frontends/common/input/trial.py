"""Tries several commands on a copy of the game, to learn their price and whether all would go."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from td_rules.commands import Command
from td_rules.game import Game, as_seen, lacks_only_money
from td_rules.grid import Cell
from td_rules.plans import Preview, Refusal
from td_rules.view import PieceView


class Batch(Struct, frozen=True):
    """A batch is commands that are given together, all or none."""

    what: str  # It is worded as an order, such as "upgrade 8 arrows".
    commands: tuple[Command, ...]
    preview: Preview  # Its price is that of the whole batch, in the first currency that it moves.
    cost: str  # This names every currency, as in "costs 12 sand and 3 shells".
    refusal: str | None
    new_pieces: tuple[PieceView, ...]


class Trial:
    """The copy has no hidden enemies, so that a price or a refusal gives none away."""

    def __init__(self, game: Game) -> None:
        self._real = game
        self.game, _ = as_seen(game)
        self.commands: list[Command] = []
        self._unpaid = Counter[str]()  # These are the prices of the commands that were refused.
        self._fault = ""
        self._short = self._discreet = self._price_is_partial = False

    def could(self, command: Command) -> bool:
        """Says whether the command would go next, given the money."""
        return self.game.accepts(command) or lacks_only_money(self.game, command)

    def give(self, command: Command) -> None:
        self.commands.append(command)
        if not isinstance(result := self.game.apply(command), Refusal):
            return
        self._unpaid[result.preview.currency] += result.preview.price
        if result.discreet:
            self._discreet = True
        elif lacks_only_money(self.game, command):
            self._short = True
        elif self._short or self._discreet:  # It may have depended on the one that was refused.
            self._price_is_partial = True
        else:
            self._fault = self._fault or result.reason

    def batch(self, what: str, tiles: tuple[Cell, ...], shown: Preview | None = None) -> Batch:
        before, after = self._real.view(), self.game.view()
        moved = {c: n - after.meters[c] + self._unpaid[c] for c, n in before.meters.items()}
        prices = {currency: price for currency, price in moved.items() if price}
        currency, price = next(iter(prices.items()), (next(iter(moved)), 0))
        cost = _in_words(prices, "costs at least" if self._price_is_partial else "costs")
        dear = f"To {what} {cost}: you are short." if self._short else None
        preview = replace(shown or Preview(), price=price, currency=currency, footprint=tiles)
        standing = {piece.id for piece in before.pieces}
        new = tuple(piece for piece in after.pieces if piece.id not in standing)
        return Batch(what, tuple(self.commands), preview, cost, self._fault or dear, new)


def preview_of(game: Game, command: Command) -> Preview:
    answer = game.preview(command)
    return answer.preview if isinstance(answer, Refusal) else answer


def _in_words(prices: dict[str, int], costs: str) -> str:
    paid = " and ".join(f"{price} {name}" for name, price in prices.items() if price > 0)
    earned = " and ".join(f"{-price} {name}" for name, price in prices.items() if price < 0)
    parts = paid and f"{costs} {paid}", earned and f"pays {earned}"
    return " and ".join(filter(None, parts)) or "costs nothing"
