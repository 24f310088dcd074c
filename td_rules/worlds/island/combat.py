"""The towers' half of a tick: fire, land, pay. Towers fire by id, and shots land by age."""

from td_rules.events import Event, Hit, Kill, Shot, Splash
from td_rules.grid import between, centre, distance, within
from td_rules.mechanics import targeting
from td_rules.mechanics.purse import pay_bounty
from td_rules.worlds.island.level import IslandLevel
from td_rules.worlds.island.march import left_after
from td_rules.worlds.island.state import GOLD, Arrow, Enemy, IslandState, Missile, Shell, Tower


def fire(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    path = level.path
    for tower in state.towers:
        if tower.ready_at > state.tick or not (tier := level.tier_of(tower)).damage:
            continue
        in_range = [
            enemy
            for low, high in path.covered(tower.cell, tier.range)
            for enemy in state.enemies
            if low <= enemy.left <= high
        ]
        if not in_range:
            continue
        muzzle = centre(tower.cell)
        target = targeting.pick(in_range, tower.mode, muzzle, lambda e: path.position(e.left))
        if tower.kind == "cannon":
            state.shots.append(_lob(level, state, tower, target))
        else:
            state.shots.append(Arrow(tower.id, tower.kind, tower.tier, muzzle, muzzle, target.id))
        tower.ready_at = state.tick + tier.reload
        events.append(Shot(state.tick, tower.id, target.id))


def _lob(level: IslandLevel, state: IslandState, tower: Tower, target: Enemy) -> Shell:
    """The distance now sets the time of flight; the shell goes where the target will then be."""
    muzzle = centre(tower.cell)
    way = distance(muzzle, level.path.position(target.left))
    flight = max(1, way // level.tier_of(tower).shot_speed)
    goal = level.path.position(left_after(level, state, target, flight))
    return Shell(tower.id, tower.kind, tower.tier, muzzle, muzzle, goal, state.tick + flight)


def land(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    if not state.shots:
        return
    by_id = {enemy.id: enemy for enemy in state.enemies}
    flying: list[Arrow | Shell] = []
    for shot in state.shots:
        shot.was = shot.at
        if isinstance(shot, Arrow):
            flies_on = _fly_arrow(level, state, shot, by_id.get(shot.enemy), events)
        else:
            flies_on = _fly_shell(level, state, shot, events)
        if flies_on:
            flying.append(shot)
    state.shots = flying


def _fly_arrow(
    level: IslandLevel, state: IslandState, arrow: Arrow, target: Enemy | None, events: list[Event]
) -> bool:
    if target is None or target.hp == 0:
        return False
    goal, speed = level.path.position(target.left), level.tier_of(arrow).shot_speed
    if within(arrow.at, goal, speed):
        events.append(_hurt(level, state, target, arrow))
        return False
    arrow.at = between(arrow.at, goal, speed, distance(arrow.at, goal))
    return True


def _fly_shell(level: IslandLevel, state: IslandState, shell: Shell, events: list[Event]) -> bool:
    if state.tick < shell.lands_at:
        shell.at = between(shell.at, shell.goal, 1, shell.lands_at - state.tick + 1)
        return True
    splash = level.tier_of(shell).splash
    events.append(Splash(state.tick, shell.tower, *shell.goal, splash))
    for enemy in state.enemies:
        if enemy.hp and within(level.path.position(enemy.left), shell.goal, splash):
            events.append(_hurt(level, state, enemy, shell))
    return False


def _hurt(level: IslandLevel, state: IslandState, enemy: Enemy, shot: Missile) -> Hit:
    damage = min(level.tier_of(shot).damage, enemy.hp)
    enemy.hp -= damage
    if enemy.hp == 0:
        enemy.killer = shot.tower
    for tower in state.towers:
        if tower.id == shot.tower:
            tower.dealt += damage
            tower.kills += enemy.hp == 0
            break
    return Hit(state.tick, enemy.id, shot.tower, damage, enemy.hp)


def pay(level: IslandLevel, state: IslandState, events: list[Event]) -> None:
    for enemy in [enemy for enemy in state.enemies if enemy.hp == 0]:
        state.enemies.remove(enemy)
        events.append(Kill(state.tick, enemy.id, enemy.killer, *level.path.position(enemy.left)))
        events.append(pay_bounty(state, GOLD, enemy.id, level.enemies[enemy.kind].bounty))
