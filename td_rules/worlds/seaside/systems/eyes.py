"""Sand crabs hide on wet sand and in water; eyes let castles see them there."""

from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import reaches
from td_rules.worlds.seaside.state import DRY, Castle, Critter, SeasideState


def is_hidden(state: SeasideState, critter: Critter) -> bool:
    return critter.kind == "sand_crab" and state.ground_at(critter.cell) != DRY


def has_sight(state: SeasideState, castle: Castle) -> bool:
    eyes = [other.cells[0] for other in state.castles if other.kind == "eye"]
    if state.far_sight:
        return bool(eyes)
    return any(abs(x - ex) <= 1 and abs(y - ey) <= 1 for x, y in castle.cells for ex, ey in eyes)


def sees(level: SeasideLevel, state: SeasideState, castle: Castle, critter: Critter) -> bool:
    if not reaches(level, castle, critter):
        return False
    return not is_hidden(state, critter) or has_sight(state, castle)


def is_unseen(level: SeasideLevel, state: SeasideState, critter: Critter) -> bool:
    """The player sees a hidden critter only while a castle does."""
    if not is_hidden(state, critter):
        return False
    return not any(sees(level, state, castle, critter) for castle in state.castles)
