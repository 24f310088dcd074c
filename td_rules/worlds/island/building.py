"""Building, upgrading, selling and targeting. All of it works during a wave too."""

from collections.abc import Iterator

from msgspec.structs import replace

from td_rules import Preview, Refusal
from td_rules.events import Built, Event, Targeted, Upgraded
from td_rules.plugin import (
    Build,
    Cell,
    Choice,
    Command,
    Delta,
    Disc,
    Plan,
    Sell,
    Upgrade,
    centre,
    deltas,
    in_rectangle,
    plain,
    plan_sale,
    title_of,
)
from td_rules.worlds.island.level import TOWERS, IslandLevel, Tier
from td_rules.worlds.island.state import GOLD, IslandState, Tower
from td_rules.worlds.island.systems.targeting import MODES, Target, next_mode
from td_rules.worlds.island.terrain import NO_BUILDING

_NO_TOWER = Refusal("There is no tower here.")


def choices(level: IslandLevel, state: IslandState, cell: Cell | None) -> Iterator[Choice]:
    if cell is None:
        taken = {tower.cell for tower in state.towers.values()}
        cell = next((pad for pad in level.board.stops if pad not in taken), level.board.start)
    elif tower := state.tower_at(cell):
        at_top = tower.tier + 1 == len(level.towers[tower.kind])
        yield Choice("Fully upgraded" if at_top else "Upgrade", Upgrade(cell))
        yield Choice("Sell", Sell(cell))
        if level.tier_of(tower).damage:
            note = f"Shoots at {MODES[tower.mode]}."
            yield Choice(f"Target: {tower.mode}", Target(cell, next_mode(tower.mode)), note=note)
        return
    for kind in level.towers:
        yield Choice(title_of(kind), Build(kind, cell), "cell", TOWERS[kind], hindrance="no room")


def plan(level: IslandLevel, state: IslandState, command: Command) -> Plan | Refusal:
    match command:
        case Build():
            return _build(level, state, command)
        case Sell(at, to):
            return _sell(level, state, at, to or at)
        case Upgrade(at):
            tower = state.tower_at(at)
            return _upgrade(level, state, tower) if tower else _NO_TOWER
        case Target(at):
            tower = state.tower_at(at)
            return _target(level, state, tower, command) if tower else _NO_TOWER
    return Refusal("That cannot be done on the island.")


def _build(level: IslandLevel, state: IslandState, command: Build) -> Plan | Refusal:
    kind, cell = command.kind, command.at
    if kind not in level.towers:
        known = ", ".join(level.towers) or "none"
        return Refusal(f"There is no tower called '{plain(kind)}'; this level has {known}.")
    if cell not in level.board:
        return Refusal("That tile is off the map.")
    base = level.towers[kind][0]
    preview = _purchase(cell, None, base)
    if command.to not in (None, cell):
        return Refusal("Towers are built one at a time.", preview)
    if not level.board[cell].buildable:
        return Refusal(NO_BUILDING[level.board[cell]], preview)
    if state.tower_at(cell):
        return Refusal("This pad is taken.", preview)
    if not level.path.covered(cell, base.range):
        preview = replace(preview, warning="From this pad, its first tier reaches no path.")

    def carry_out() -> Iterator[Event]:
        tower = Tower(state.new_id(), kind, cell, spent=base.cost)
        if level.format.pads_keep_reload:
            tower.ready_at = state.reloaded_at(cell)
        state.add(tower)
        yield Built(state.tick, tower.id, kind, *cell)

    return Plan(preview, carry_out)


def _upgrade(level: IslandLevel, state: IslandState, tower: Tower) -> Plan | Refusal:
    tiers = level.towers[tower.kind]
    if tower.tier + 1 == len(tiers):
        return Refusal("This tower is at its top tier.")
    now, then = tiers[tower.tier], tiers[tower.tier + 1]

    def carry_out() -> Iterator[Event]:
        tower.tier += 1
        tower.spent += then.cost
        state.tower_changed(tower)
        yield Upgraded(state.tick, tower.id, tower.tier)

    return Plan(_purchase(tower.cell, now, then), carry_out)


def _purchase(cell: Cell, now: Tier | None, then: Tier) -> Preview:
    reach = Disc("range", centre(cell), then.range)
    return Preview(then.cost, GOLD, (cell,), (reach,), deltas(now.stats if now else (), then.stats))


def _sell(level: IslandLevel, state: IslandState, at: Cell, to: Cell) -> Plan | Refusal:
    if at == to:
        towers = [tower] if (tower := state.tower_at(at)) else []
    else:
        towers = [tower for tower in state.towers.values() if in_rectangle(tower.cell, at, to)]
    if not towers:
        return _NO_TOWER
    return plan_sale(state, state, towers, (t.cell for t in towers), GOLD, level.refund)


def _target(level: IslandLevel, state: IslandState, tower: Tower, order: Target) -> Plan | Refusal:
    if not level.tier_of(tower).damage:
        return Refusal(f"A {tower.kind} tower has no target: it slows all in range.")

    def carry_out() -> Iterator[Event]:
        tower.mode = order.mode
        yield Targeted(state.tick, tower.id, order.mode)

    change = Delta("Target", tower.mode, order.mode)
    return Plan(Preview(footprint=(tower.cell,), deltas=(change,)), carry_out)
