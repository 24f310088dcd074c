"""Crops are both the income and the lives."""

from collections.abc import Iterator

from td_rules.events import Event, Harvest, Income
from td_rules.units import MILLI
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece


def ripens_in(level: FarmLevel, state: FarmState, kind: str) -> int:
    waves = level.pieces[kind][0].ripens
    return max(1, waves - (kind != "wheat" and bool(_all(level, state, "greenhouse"))))


def worth(level: FarmLevel, state: FarmState, kind: str) -> int:
    bonus = sum(level.version(barn).bonus for barn in _all(level, state, "barn"))
    return level.pieces[kind][0].harvest * (MILLI + bonus) // MILLI


def _all(level: FarmLevel, state: FarmState, kind: str) -> list[Piece]:
    """Kept, since each of a thousand crops may ask."""
    return survey(level, state).keep(("all", kind), lambda: state.of_kind(kind))


def planted(state: FarmState) -> list[Piece]:
    return [piece for piece in state.pieces if piece.family == "crop"]


def grow(state: FarmState) -> None:
    for crop in planted(state):
        crop.growth += 1


def harvest(level: FarmLevel, state: FarmState) -> Iterator[Event]:
    """As a wave ends."""
    grow(state)
    total = 0
    for crop in planted(state):
        if crop.growth >= ripens_in(level, state, crop.kind):
            crop.growth, amount = 0, worth(level, state, crop.kind)
            total += amount
            yield Harvest(state.tick, crop.id, amount)
    if total:
        state.purse[COINS] += total
        yield Income(state.tick, COINS, total)
