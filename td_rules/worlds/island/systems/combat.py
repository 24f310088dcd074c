"""The towers' half of a tick: fire, land, pay. Towers fire by id, and shots land by age."""

from math import isqrt

from td_rules.events import Event, Hit, Kill, Shot, Splash
from td_rules.plugin import MILLI, Point, between, centre, pay_bounty, tile_of, within
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.path import Path, Stretch, distance
from td_rules.worlds.island.state import GOLD, ID, Arrow, Enemy, IslandState, Missile, Shell, Tower
from td_rules.worlds.island.systems import incoming, targeting, traits
from td_rules.worlds.island.systems.enemy_index import EnemyIndex
from td_rules.worlds.island.systems.movement import left_after

type Slain = list[Hit]  # It holds the last hit on each enemy that died.


def fire(level: IslandLevel, state: IslandState, events: list[Event]) -> EnemyIndex | None:
    """Returns the index of the enemies, if any tower needed one."""
    path, tick, wakeups = level.path, state.tick, state.wakeups
    if not (due := wakeups.take(tick)):
        return None
    foes, idle = EnemyIndex(state.enemies.values()), []
    for id in due:
        tower = state.towers.get(id)
        if tower is None or tower.kind == "frost":
            continue
        if tower.ready_at > tick:
            wakeups.sleep(id, tower.ready_at)
            continue
        tier = level.tier_of(tower)
        stretches = path.covered(tower.cell, tier.range)
        if (target := foes.first_on(stretches)) is None:
            if stretches:
                idle.append((id, stretches))
            continue
        muzzle = centre(tower.cell)
        if tower.mode != "first" or target.incoming >= target.hp:
            in_range = foes.on(stretches)
            undoomed = [enemy for enemy in in_range if enemy.incoming < enemy.hp]
            target = targeting.pick(undoomed or in_range, tower.mode, muzzle, path.position)
        shot: Arrow | Shell
        if tower.kind == "cannon":
            shot = _lob(level, state, tower, target)
            if level.format.skips_doomed:
                incoming.count_shell(level, state, shot, tier, foes)
        else:
            shot = Arrow(id, tower.kind, tower.tier, muzzle, muzzle, target.id, tier.shot_speed)
            if level.format.skips_doomed:
                incoming.count_arrow(level, shot, tier, target)
        state.shots.append(shot)
        tower.ready_at = tick + tier.reload
        wakeups.sleep(id, tower.ready_at)
        events.append(Shot(tick, id, target.id))
    if idle:
        _put_to_sleep(level, state, foes, idle)
    return foes


def _put_to_sleep(
    level: IslandLevel,
    state: IslandState,
    foes: EnemyIndex,
    idle: list[tuple[int, tuple[Stretch, ...]]],
) -> None:
    """Each tower sleeps until an enemy could be in its range, or else to the end of the wave."""
    kinds = {enemy.kind for enemy in state.enemies.values()}
    fastest = max([level.enemies[kind].speed for kind in kinds], default=1)
    spawn = level.waves[state.wave - 1].next_spawn(state.wave_tick)
    for id, stretches in idle:
        waits = []
        if way := foes.way_to(stretches):
            waits.append(-(-way // fastest))
        if spawn:
            from_portal = level.path.length - stretches[-1][1]
            # An enemy takes its first step in the tick in which it spawns.
            waits.append(spawn - state.wave_tick + max(0, from_portal - 1) // level.top_speed)
        if waits:
            state.wakeups.sleep(id, state.tick + min(waits))


def _lob(level: IslandLevel, state: IslandState, tower: Tower, target: Enemy) -> Shell:
    """The distance now sets the time of flight; the shell goes where the target will then be."""
    muzzle = centre(tower.cell)
    way = distance(muzzle, level.path.position(target.left))
    flight = max(1, way // level.tier_of(tower).shot_speed)
    goal = level.path.position(left_after(level, state, target, flight))
    return Shell(tower.id, tower.kind, tower.tier, muzzle, muzzle, goal, state.tick + flight)


def land(
    level: IslandLevel, state: IslandState, foes: EnemyIndex | None, events: list[Event]
) -> Slain:
    """An arrow's geometry is spelt out, since much of a tick is spent on it."""
    slain: Slain = []
    flying: list[Arrow | Shell] = []
    for shot in state.shots:
        shot.was = x, y = shot.at
        if isinstance(shot, Arrow):
            target = state.enemies.get(shot.enemy)
            if target is None or target.hp == 0:
                continue
            goal_x, goal_y = level.path.position(target.left)
            dx, dy, speed = goal_x - x, goal_y - y, shot.speed
            if (squared := dx * dx + dy * dy) <= speed * speed:
                target.incoming -= shot.counted
                events.append(_hurt(level, state, target, shot, slain))
                continue
            way = isqrt(squared)
            shot.at = x + dx * speed // way, y + dy * speed // way
        elif state.tick < shot.lands_at:
            shot.at = between(shot.at, shot.goal, 1, shot.lands_at - state.tick + 1)
        else:
            incoming.uncount_shell(state, shot)
            splash = level.tier_of(shot).splash
            events.append(Splash(state.tick, shot.tower, *shot.goal, splash))
            foes = foes or EnemyIndex(state.enemies.values())
            for enemy in _caught(level.path, foes, shot.goal, splash):
                events.append(_hurt(level, state, enemy, shot, slain))
            continue
        flying.append(shot)
    state.shots = flying
    return slain


def _caught(path: Path, foes: EnemyIndex, spot: Point, splash: int) -> list[Enemy]:
    # A place on the path is half a tile from a tile's centre at most.
    near = foes.on(path.covered((tile_of(spot[0]), tile_of(spot[1])), splash + MILLI // 2))
    return sorted((e for e in near if e.hp and within(path.position(e.left), spot, splash)), key=ID)


def _hurt(level: IslandLevel, state: IslandState, enemy: Enemy, shot: Missile, slain: Slain) -> Hit:
    damage = min(level.enemies[enemy.kind].damage_from(level.tier_of(shot).damage), enemy.hp)
    enemy.hp -= damage
    if tower := state.towers.get(shot.tower):
        tower.dealt += damage
        if enemy.hp == 0:
            tower.kills += 1
    hit = Hit(state.tick, enemy.id, shot.tower, damage, enemy.hp)
    if enemy.hp == 0:
        slain.append(hit)
    return hit


def pay(level: IslandLevel, state: IslandState, slain: Slain, events: list[Event]) -> None:
    for hit in sorted(slain, key=lambda hit: hit.enemy):
        enemy = state.enemies.pop(hit.enemy)
        events.append(Kill(state.tick, enemy.id, hit.tower, *level.path.position(enemy.left)))
        breed = level.enemies[enemy.kind]
        events.append(pay_bounty(state, GOLD, enemy.id, breed.bounty))
        if breed.splits:
            traits.split(level, state, enemy, breed.splits, events)
