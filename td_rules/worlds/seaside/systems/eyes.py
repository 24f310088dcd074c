"""Sand crabs hide on wet sand and in water; eyes let castles see them there."""

from td_rules.plugin import rectangle
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.ground import (
    BARE,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import reaches, watchers
from td_rules.worlds.seaside.state import Critter, SeasideState


def is_hidden(state: SeasideState, critter: Critter) -> bool:
    return critter.kind == "sand_crab" and state.ground_at(critter.cell) not in BARE


def has_sight(state: SeasideState, castle: Castle) -> bool:
    index = state.index
    if state.far_sight or not index.eyes:
        return bool(index.eyes)
    if castle.id not in index.beside_eye:
        (left, top), (right, bottom) = castle.cells[0], castle.cells[-1]
        around = rectangle((left - 1, top - 1), (right + 1, bottom + 1))
        index.beside_eye[castle.id] = not index.eyes.isdisjoint(around)
    return index.beside_eye[castle.id]


def sees(level: SeasideLevel, state: SeasideState, castle: Castle, critter: Critter) -> bool:
    if not reaches(level, castle, critter):
        return False
    return not is_hidden(state, critter) or has_sight(state, castle)


def is_unseen(level: SeasideLevel, state: SeasideState, critter: Critter) -> bool:
    """The player sees a hidden critter only while a castle does."""
    if not is_hidden(state, critter):
        return False
    return not any(
        sees(level, state, castle, critter) for castle in watchers(level, state, critter)
    )
