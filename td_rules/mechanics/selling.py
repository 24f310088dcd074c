"""Selling returns a share of what was spent on each piece, rounded down."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from td_rules.events import Event, Sold
from td_rules.grid import Cell
from td_rules.plans import Plan, Preview
from td_rules.run import Run
from td_rules.units import MILLI


class Bought(Protocol):
    id: int
    spent: int


class Owner[P](Protocol):
    def remove(self, piece: P, /) -> None: ...


def plan_sale[P: Bought](
    run: Run, standing: Owner[P], sold: list[P], tiles: Iterable[Cell], currency: str, refund: int
) -> Plan:
    def carry_out() -> Iterator[Event]:
        for piece in sold:
            standing.remove(piece)
            yield Sold(run.tick, piece.id)

    paid = sum(piece.spent * refund // MILLI for piece in sold)
    return Plan(Preview(-paid, currency, tuple(tiles)), carry_out)
