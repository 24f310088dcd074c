"""Hurting a bug, whatever does it."""

from td_rules.events import Hit
from td_rules.worlds.farm.state import Bug, FarmState, Piece


def hurt(state: FarmState, bug: Bug, by: Piece, damage: int) -> Hit:
    damage = min(damage, bug.hp)
    bug.hp -= damage
    by.dealt += damage
    if not bug.hp:
        bug.killer = by.id
        by.kills += 1
    return Hit(state.tick, bug.id, by.id, damage, bug.hp)
