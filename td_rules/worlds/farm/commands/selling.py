"""Selling, which is for between waves so that each gate can be shut only once in a wave."""

from collections.abc import Iterator

from msgspec.structs import replace

from td_rules import Preview, Refusal
from td_rules.events import Event, Lives, Sold
from td_rules.plugin import MILLI, Cell, Plan, in_rectangle
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.board.layout import remove_piece, survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece


def resale(level: FarmLevel, piece: Piece) -> int:
    whole = level.version(piece).hp
    hp, whole = (piece.hp, whole) if whole else (1, 1)
    return piece.spent * level.refund * hp // (MILLI * whole)


def plan_sale(level: FarmLevel, state: FarmState, at: Cell, to: Cell) -> Plan | Refusal:
    if at == to:
        there = [piece] if (piece := survey(level, state).piece_at(at)) else []
    else:
        there = [p for p in state.pieces if any(in_rectangle(cell, at, to) for cell in p.cells)]
    sold = [piece for piece in there if piece.kind != "house"]
    if not sold:
        return Refusal("The house is not for sale." if there else "There is nothing to sell here.")
    cells = tuple(cell for piece in sold for cell in piece.cells)
    preview = Preview(-sum(resale(level, piece) for piece in sold), COINS, cells)
    crops = sum(piece.family == "crop" for piece in sold)
    if state.phase == "wave":
        return Refusal("Selling is for between waves.", preview)
    if crops == state.lives:
        return Refusal("The last crop cannot be sold.", preview)
    if level.previews:
        preview = replace(preview, overlays=reach.routes_after(level, state, sold, []))

    def carry_out() -> Iterator[Event]:
        for piece in sold:
            remove_piece(level, state, piece)
            yield Sold(state.tick, piece.id)
        if crops:
            yield Lives(state.tick, -state.lose_lives(crops))

    return Plan(preview, carry_out)
