"""These plan building and selling. Only `carry_out` changes anything; the game takes the price."""

from collections.abc import Iterator

from polyhold_example.attic.level import AtticLevel
from polyhold_example.attic.state import SILK, AtticState, Peg
from polyhold_example.attic.threads import threads_from
from td_rules import Preview, Refusal
from td_rules.plugin import MILLI, Build, Built, Cell, Choice, Delta, Event, Plan, Sell, plan_sale

REFUND = 500  # Thousandths.


def choices(level: AtticLevel, state: AtticState, cell: Cell | None) -> Iterator[Choice]:
    if cell and state.peg_at(cell):
        yield Choice("Sell", Sell(cell))
        return
    # With no tile, this is the shop: it is priced on one that is free.
    free = (site for site in level.sites if not state.peg_at(site))
    at = cell or next(free, level.board.start)
    for kind, peg_kind in level.peg_kinds.items():
        note = f"Joins pegs within {peg_kind.reach / MILLI:g} tiles."
        yield Choice(kind.title(), Build(kind, at), "cell", note)


def build(level: AtticLevel, state: AtticState, kind: str, cell: Cell) -> Plan | Refusal:
    if kind not in level.peg_kinds:
        return Refusal(f"This level has only these pegs: {', '.join(level.peg_kinds)}.")
    if cell not in level.board:
        return Refusal("That tile is off the map.")
    peg = Peg(0, kind, cell, level.peg_kinds[kind].cost)
    threads = threads_from(level, peg, state.pegs)
    preview = Preview(peg.spent, SILK, (cell,), threads, (Delta("Threads", "", str(len(threads))),))
    if not level.board[cell].buildable:
        return Refusal(f"{level.board[cell].note} Build on a rafter.", preview)
    if state.peg_at(cell):
        return Refusal("There is a peg here already.", preview)

    def carry_out() -> Iterator[Event]:
        peg.id = state.new_id()
        state.pegs.append(peg)
        yield Built(state.tick, peg.id, kind, *cell)

    return Plan(preview, carry_out)


def sell(state: AtticState, cell: Cell) -> Plan | Refusal:
    if peg := state.peg_at(cell):
        return plan_sale(state, state.pegs, [peg], [cell], SILK, REFUND)
    return Refusal("There is no peg here.")
