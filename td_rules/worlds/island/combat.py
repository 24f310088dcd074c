"""The towers' half of a tick: fire, land, pay. Towers fire by id, and shots land by age."""

from bisect import bisect_left
from math import isqrt
from operator import attrgetter

from td_rules.events import Event, Hit, Kill, Shot, Splash
from td_rules.grid import between, centre, distance, tile_of, within
from td_rules.mechanics import targeting
from td_rules.mechanics.purse import pay_bounty
from td_rules.units import MILLI
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.march import left_after
from td_rules.worlds.island.procession import Procession
from td_rules.worlds.island.state import GOLD, Arrow, Enemy, IslandState, Missile, Shell, Tower

_ID = attrgetter("id")


def fire(level: IslandLevel, state: IslandState, foes: Procession, events: list[Event]) -> None:
    path, tick = level.path, state.tick
    for tower in state.towers:
        if tower.ready_at > tick or tower.kind == "frost":
            continue
        tier = level.tier_of(tower)
        if not (in_range := foes.on(path.covered(tower.cell, tier.range))):
            continue
        muzzle = centre(tower.cell)
        target = targeting.pick(in_range, tower.mode, muzzle, path.position)
        if tower.kind == "cannon":
            state.shots.append(_lob(level, state, tower, target))
        else:
            state.shots.append(Arrow(tower.id, tower.kind, tower.tier, muzzle, muzzle, target.id))
        tower.ready_at = tick + tier.reload
        events.append(Shot(tick, tower.id, target.id))


def _lob(level: IslandLevel, state: IslandState, tower: Tower, target: Enemy) -> Shell:
    """The distance now sets the time of flight; the shell goes where the target will then be."""
    muzzle = centre(tower.cell)
    way = distance(muzzle, level.path.position(target.left))
    flight = max(1, way // level.tier_of(tower).shot_speed)
    goal = level.path.position(left_after(level, state, target, flight))
    return Shell(tower.id, tower.kind, tower.tier, muzzle, muzzle, goal, state.tick + flight)


def land(level: IslandLevel, state: IslandState, foes: Procession) -> list[Hit | Splash]:
    impacts: list[Hit | Splash] = []
    flying: list[Arrow | Shell] = []
    for shot in state.shots:
        shot.was = shot.at
        if isinstance(shot, Arrow):
            if _fly_arrow(level, state, shot, impacts):
                flying.append(shot)
        elif state.tick < shot.lands_at:
            shot.at = between(shot.at, shot.goal, 1, shot.lands_at - state.tick + 1)
            flying.append(shot)
        else:
            impacts += _burst(level, state, shot, foes)
    state.shots = flying
    return impacts


def _fly_arrow(
    level: IslandLevel, state: IslandState, arrow: Arrow, impacts: list[Hit | Splash]
) -> bool:
    """True while it flies on. Its geometry is spelt out, as much of a tick is spent here."""
    target = state.enemies.get(arrow.enemy)
    if target is None or target.hp == 0:
        return False
    (x, y), (goal_x, goal_y) = arrow.at, level.path.position(target.left)
    dx, dy, speed = goal_x - x, goal_y - y, level.tier_of(arrow).shot_speed
    squared = dx * dx + dy * dy
    if squared <= speed * speed:
        impacts.append(_hurt(level, state, target, arrow))
        return False
    way = isqrt(squared)
    arrow.at = x + dx * speed // way, y + dy * speed // way
    return True


def _burst(
    level: IslandLevel, state: IslandState, shell: Shell, foes: Procession
) -> list[Hit | Splash]:
    path, splash, (x, y) = level.path, level.tier_of(shell).splash, shell.goal
    # A place on the path is half a tile from a tile's centre at most.
    near = foes.on(path.covered((tile_of(x), tile_of(y)), splash + MILLI // 2))
    caught = [e for e in near if e.hp and within(path.position(e.left), shell.goal, splash)]
    hits = [_hurt(level, state, enemy, shell) for enemy in sorted(caught, key=_ID)]
    return [Splash(state.tick, shell.tower, x, y, splash), *hits]


def _hurt(level: IslandLevel, state: IslandState, enemy: Enemy, shot: Missile) -> Hit:
    damage = min(level.tier_of(shot).damage, enemy.hp)
    enemy.hp -= damage
    place = bisect_left(state.towers, shot.tower, key=_ID)
    if place < len(state.towers) and (tower := state.towers[place]).id == shot.tower:  # Not sold.
        tower.dealt += damage
        tower.kills += enemy.hp == 0
    return Hit(state.tick, enemy.id, shot.tower, damage, enemy.hp)


def pay(
    level: IslandLevel, state: IslandState, impacts: list[Hit | Splash], events: list[Event]
) -> None:
    """For the enemies that those killed, by id."""
    fatal = [(hit.enemy, hit.tower) for hit in impacts if isinstance(hit, Hit) and hit.hp == 0]
    for victim, killer in sorted(fatal):
        enemy = state.enemies.pop(victim)
        events.append(Kill(state.tick, victim, killer, *level.path.position(enemy.left)))
        events.append(pay_bounty(state, GOLD, victim, level.enemies[enemy.kind].bounty))
