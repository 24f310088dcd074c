"""The defences' half of a tick: fire, then pay. They fire by id, and hit at once."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from td_rules.events import Event, Kill, Shot
from td_rules.grid import Point, between, centre, within
from td_rules.mechanics.purse import pay_bounty
from td_rules.units import MILLI
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.zones import tiles_within
from td_rules.worlds.farm.level import FarmLevel, Version
from td_rules.worlds.farm.state import COINS, Bug, FarmState, Piece, Spray
from td_rules.worlds.farm.systems.bugs import position, way_left
from td_rules.worlds.farm.systems.damage import hurt
from td_rules.worlds.farm.systems.hives import hungry

SPRAY_TICKS = 4


class _Gun(NamedTuple):
    piece: Piece
    version: Version
    muzzle: Point
    reload: int
    near: frozenset[int]  # The tiles on which a bug may be in range.


def middle(piece: Piece) -> Point:
    return between(centre(piece.cell), centre(piece.cells[-1]), 1, 2)


def reload_of(level: FarmLevel, state: FarmState, piece: Piece) -> int:
    reload = level.version(piece).reload
    for mill in state.of_kind("windmill") if piece.kind == "sprayer" else ():
        wind = level.version(mill)
        if within(middle(mill), middle(piece), wind.range):
            return max(1, reload * MILLI // (MILLI + wind.bonus))
    return reload


def fire(level: FarmLevel, state: FarmState, events: list[Event]) -> None:
    """Each shoots at the bugs with the least way left to walk."""
    farm, tick = survey(level, state), state.tick
    while state.sprays and state.sprays[0].fired <= tick - SPRAY_TICKS:
        del state.sprays[0]
    by_tile: defaultdict[int, list[Bug]] = defaultdict(list)
    for bug in state.bugs:
        by_tile[bug.on].append(bug)
    occupied = set(by_tile)
    for gun in farm.keep("guns", lambda: list(_guns(level, state))):
        if gun.piece.ready_at <= tick and (tiles := gun.near & occupied):
            near = [(way_left(farm, bug), bug.id, bug) for tile in tiles for bug in by_tile[tile]]
            left = gun.version.targets
            for _, _, bug in sorted(near):
                if bug.hp and within(at := position(farm, bug), gun.muzzle, gun.version.range):
                    _shoot(state, gun, bug, at, events)
                    if not (left := left - 1):
                        break


def _shoot(state: FarmState, gun: _Gun, bug: Bug, at: Point, events: list[Event]) -> None:
    piece = gun.piece
    piece.ready_at = state.tick + gun.reload
    state.sprays.append(Spray(piece.kind, piece.tier, gun.muzzle, at, state.tick))
    events += Shot(state.tick, piece.id, bug.id), hurt(state, bug, piece, gun.version.damage)


def _guns(level: FarmLevel, state: FarmState) -> Iterator[_Gun]:
    idle = {hive.id for hive in hungry(level, state)}
    for piece in state.pieces:
        version, muzzle = level.version(piece), centre(piece.cell)
        if version.reload and piece.id not in idle:
            near = tiles_within(level.land, piece.cell, version.range + MILLI // 2)
            yield _Gun(piece, version, muzzle, reload_of(level, state, piece), near)


def pay(level: FarmLevel, state: FarmState, events: list[Event]) -> None:
    for bug in [bug for bug in state.bugs if not bug.hp]:
        state.bugs.remove(bug)
        events.append(Kill(state.tick, bug.id, bug.killer, *position(survey(level, state), bug)))
        events.append(pay_bounty(state, COINS, bug.id, level.bugs[bug.kind].bounty))
