"""The state is all that changes in a run. It is integers and ids, so that it can be encoded."""

from dataclasses import dataclass

from td_rules.plugin import Cell, Rng, Run

SILK = "silk"


@dataclass
class Peg:
    id: int
    kind: str
    cell: Cell
    spent: int
    dealt: int = 0
    kills: int = 0


@dataclass
class Moth:
    id: int
    kind: str
    hp: int
    max_hp: int
    lane: int
    x: int = 0
    was: int = 0


class AtticState(Run, kw_only=True):
    rng: Rng
    pegs: list[Peg]
    moths: list[Moth]

    def peg_at(self, cell: Cell) -> Peg | None:
        return next((peg for peg in self.pegs if peg.cell == cell), None)
