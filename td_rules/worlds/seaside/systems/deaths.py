"""The ways in which critters and castles end. One hit ends either."""

from td_rules.events import Destroyed, Event, Hit, Kill, Leak, Retreat
from td_rules.plugin import MILLI, pay_bounty
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.state import SHELLS, Critter, SeasideState
from td_rules.worlds.seaside.systems.eyes import is_unseen


def defeat(level: SeasideLevel, state: SeasideState, critter: Critter, by: int) -> list[Event]:
    hidden, bounty = is_unseen(level, state, critter), level.critters[critter.kind].bounty
    state.remove_critter(critter)
    if castle := state.castle(by):
        castle.kills += 1
    return [
        Hit(state.tick, critter.id, by, 1, 0, hidden=hidden),
        Kill(state.tick, critter.id, by, critter.x, critter.lane * MILLI, hidden=hidden),
        pay_bounty(state, SHELLS, critter.id, bounty, hidden),
    ]


def retreat(level: SeasideLevel, state: SeasideState, critter: Critter) -> Retreat:
    hidden = is_unseen(level, state, critter)
    state.remove_critter(critter)
    return Retreat(state.tick, critter.id, hidden=hidden)


def take_flag(state: SeasideState, critter: Critter) -> Leak:
    state.remove_critter(critter)
    return Leak(state.tick, critter.id, state.lose_lives(1))


def crumble(state: SeasideState, castle: Castle, cause: str) -> Destroyed:
    """The whole castle falls, whichever tile was lost. The cause never names a critter."""
    state.remove(castle)
    return Destroyed(state.tick, castle.id, cause)
