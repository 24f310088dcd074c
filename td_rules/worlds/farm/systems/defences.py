"""The defences' half of a tick: fire, then pay. They fire by id, and hit at once."""

from td_rules.events import Event, Kill, Shot
from td_rules.plugin import pay_bounty
from td_rules.worlds.farm.board.layout import Survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, Bug, FarmState, Spray
from td_rules.worlds.farm.systems.bugs import position, way_left
from td_rules.worlds.farm.systems.damage import hurt
from td_rules.worlds.farm.systems.guns import ANY_GUN, Gun, Guns

SPRAY_TICKS = 4

type _Near = tuple[int, int, Bug, int]  # It sorts by way left and id. The last is a set of guns.


def fire(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    """Each gun shoots at the bugs with the least way left to walk."""
    tick, sprays = state.tick, state.sprays
    while sprays and sprays[0].fired <= tick - SPRAY_TICKS:
        del sprays[0]
    guns = farm.keep("guns", Guns, level, state)
    if tick in guns.reloading:
        guns.ready |= guns.reloading.pop(tick)
    # Ready guns with no bug near them are never looked at, nor are bugs with no such gun near.
    cover, ready, alert = guns.cover.bits, guns.ready, 0
    near: list[_Near] = []
    for bug in state.bugs:
        if cover[bug.on] & ready:
            bits = guns.cover.work_out(bug.on) if cover[bug.on] == ANY_GUN else cover[bug.on]
            near.append((way_left(farm, bug), bug.id, bug, bits))
            alert |= bits & ready
    if not alert:
        return
    near.sort()
    while alert:
        bit = alert & -alert  # This is the lowest that is set.
        alert ^= bit
        gun, wait = guns.all[bit.bit_length() - 1], 0
        piece, (ticks, shots) = gun.piece, gun.reload
        # A windmill can bring a reload under one tick, and then the gun fires again at once.
        while not wait and _volley(state, farm, gun, bit, near, events):
            wait, piece.carried = divmod(ticks + piece.carried, shots)
        if wait:
            piece.ready_at = tick + wait
            guns.ready ^= bit
            guns.reloading[tick + wait] |= bit


def _volley(
    state: FarmState, farm: Survey, gun: Gun, bit: int, near: list[_Near], events: list[Event]
) -> bool:
    """Shoots at the first bugs in range, and says whether there were any."""
    piece, version, muzzle, _ = gun
    (x, y), hits = muzzle, 0
    for _, _, bug, bits in near:
        if not (bits & bit and bug.hp):
            continue
        at = position(farm, bug)
        dx, dy = at[0] - x, at[1] - y
        if dx * dx + dy * dy <= version.range * version.range:
            state.sprays.append(Spray(piece.kind, piece.tier, muzzle, at, state.tick))
            events += Shot(state.tick, piece.id, bug.id), hurt(state, bug, piece, version.damage)
            if (hits := hits + 1) == version.targets:
                break
    return hits > 0


def pay(level: FarmLevel, state: FarmState, farm: Survey, events: list[Event]) -> None:
    if dead := [bug for bug in state.bugs if not bug.hp]:
        state.bugs = [bug for bug in state.bugs if bug.hp]
    for bug in dead:
        events.append(Kill(state.tick, bug.id, bug.killer, *position(farm, bug)))
        events.append(pay_bounty(state, COINS, bug.id, level.bugs[bug.kind].bounty))
