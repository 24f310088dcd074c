"""The defences' half of a tick: fire, then pay. They fire by id, and hit at once."""

from td_rules.events import Event, Kill, Shot
from td_rules.plugin import Point, pay_bounty
from td_rules.worlds.farm.board.layout import Survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, Bug, FarmState, Spray
from td_rules.worlds.farm.systems.bugs import position, way_left
from td_rules.worlds.farm.systems.damage import hurt
from td_rules.worlds.farm.systems.guns import Gun, Guns

SPRAY_TICKS = 4

type _Target = tuple[int, int, Bug, Point]  # The way left and the id come first, to sort by.


def fire(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    """Each gun shoots at the bugs with the least way left to walk."""
    tick, sprays = state.tick, state.sprays
    while sprays and sprays[0].fired <= tick - SPRAY_TICKS:
        del sprays[0]
    guns = farm.keep("guns", Guns, level, state)
    if tick in guns.reloading:
        guns.ready.update(guns.reloading.pop(tick))
    if not (in_range := _in_range(state, farm, guns)):
        return
    for number in sorted(in_range):
        gun, wait = guns.all[number], 0
        piece, (ticks, shots) = gun.piece, gun.reload
        # A windmill can bring a reload under one tick, and then the gun fires again at once.
        while not wait and (targets := [t for t in sorted(in_range[number]) if t[2].hp]):
            wait, piece.carried = divmod(ticks + piece.carried, shots)
            for _, _, bug, at in targets[: gun.version.targets]:
                _shoot(state, gun, bug, at, events)
        if wait:
            piece.ready_at = tick + wait
            guns.ready.remove(number)
            guns.reloading[tick + wait].append(number)


def _in_range(state: FarmState, farm: Survey, guns: Guns) -> dict[int, list[_Target]]:
    """Returns the bugs that each ready gun reaches. Guns with no bug near are never looked at."""
    found: dict[int, list[_Target]] = {}
    cover, ready = guns.cover, guns.ready
    for bug in state.bugs:
        if ready.isdisjoint(near := cover[bug.on]):
            continue
        x, y = at = position(farm, bug)
        for number in near & ready:
            _, version, (gun_x, gun_y), _ = guns.all[number]
            dx, dy = x - gun_x, y - gun_y
            if dx * dx + dy * dy <= version.range * version.range:
                found.setdefault(number, []).append((way_left(farm, bug), bug.id, bug, at))
    return found


def _shoot(state: FarmState, gun: Gun, bug: Bug, at: Point, events: list[Event]) -> None:
    piece = gun.piece
    state.sprays.append(Spray(piece.kind, piece.tier, gun.muzzle, at, state.tick))
    events += Shot(state.tick, piece.id, bug.id), hurt(state, bug, piece, gun.version.damage)


def pay(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    if dead := [bug for bug in state.bugs if not bug.hp]:
        state.bugs = [bug for bug in state.bugs if bug.hp]
    for bug in dead:
        events.append(Kill(state.tick, bug.id, bug.killer, *position(farm, bug)))
        events.append(pay_bounty(state, COINS, bug.id, level.bugs[bug.kind].bounty))
