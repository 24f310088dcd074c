"""Estimates in coins what a barn, a greenhouse or a windmill would add to the farm as it stands."""

from td_rules.plugin import MILLI
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState
from td_rules.worlds.farm.systems import crops


def gain(level: FarmLevel, state: FarmState, kind: str) -> int:
    bonus = level.pieces[kind][0].bonus
    if kind == "windmill":
        return bonus * _price_of_sprayers(level, state) // MILLI
    if kind == "barn":
        return bonus * _harvests(level, state) // MILLI
    return _harvests(level, state, sooner=1) - _harvests(level, state)


def _price_of_sprayers(level: FarmLevel, state: FarmState) -> int:
    sprayers = (piece for piece in state.pieces if piece.kind == "sprayer")
    return sum(tier.cost for gun in sprayers for tier in level.pieces["sprayer"][: gun.tier + 1])


def _harvests(level: FarmLevel, state: FarmState, sooner: int = 0) -> int:
    """Gives what the crops would pay in the waves whose harvest can still be spent."""
    waves, total = len(level.waves) - state.wave, 0
    for crop in crops.planted(state):
        ripens = crops.ripens_in(level, state, crop.kind)
        if crop.kind != "wheat":
            ripens = max(1, ripens - sooner)
        total += (waves + crop.growth) // ripens * crops.worth(level, state, crop.kind)
    return total // MILLI
