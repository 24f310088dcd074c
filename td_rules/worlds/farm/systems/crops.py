"""Crops are both the income and the lives."""

from collections.abc import Iterator

from td_rules.events import Event, Harvest, Income
from td_rules.plugin import MILLI
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.kinds import CROPS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece


def ripens_in(level: FarmLevel, state: FarmState, kind: str) -> int:
    waves = level.pieces[kind][0].ripens
    if kind != "wheat" and survey(level, state).all_of("greenhouse"):
        return max(1, waves - 1)
    return waves


def worth(level: FarmLevel, state: FarmState, kind: str) -> int:
    """Returns what one harvest pays, in thousandths of a coin."""
    bonus = sum(level.version(barn).bonus for barn in survey(level, state).all_of("barn"))
    exact = level.pieces[kind][0].harvest * (MILLI + bonus)
    return exact if level.ruleset.exact_bonuses else exact - exact % MILLI


def planted(state: FarmState) -> list[Piece]:
    return [piece for piece in state.pieces if piece.kind in CROPS]


def grow(state: FarmState) -> None:
    for crop in planted(state):
        crop.growth += 1


def harvest(level: FarmLevel, state: FarmState) -> Iterator[Event]:
    """Crops grow, and the ripe ones pay, as a wave ends."""
    grow(state)
    total = 0
    for crop in planted(state):
        if crop.growth >= ripens_in(level, state, crop.kind):
            amount, state.owed = divmod(worth(level, state, crop.kind) + state.owed, MILLI)
            crop.growth = 0
            total += amount
            yield Harvest(state.tick, crop.id, amount)
    if total:
        state.purse[COINS] += total
        yield Income(state.tick, COINS, total)
