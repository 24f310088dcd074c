"""What is worth listing for the player: the shop by page, and what can be done at a tile."""

from collections.abc import Iterator

from td_rules.plugin import Build, Cell, Choice, Sell, Upgrade, title_of
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.commands import placement, repairs, unlocks
from td_rules.worlds.farm.commands.expansion import Expand
from td_rules.worlds.farm.commands.unlocks import Unlock
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece, footprint
from td_rules.worlds.farm.systems.farmer import Send, landmark
from td_rules.worlds.farm.systems.hives import Feed

_ERRANDS = {"": "Send farmer", "rain_circle": "Call rain", "rune_stone": "Freeze bugs"}
_SPARE_SITES = 4


def anywhere(level: FarmLevel, state: FarmState) -> Iterator[Choice]:
    """Feeding and repairs are listed only once there is a hive, or damage."""
    later = []
    for kind in (kind for kind in level.pieces if kind != "house"):
        tiers = unlocks.locked_tiers(level, state, kind)
        if 0 not in tiers:
            yield _build_choice(kind, _site(level, state, kind), _hindrance(level, state, kind))
        elif level.pieces[kind][0].opens <= state.wave:
            yield _unlock(level, state, kind, tiers.pop(0), KINDS[kind].page)
        later += [_unlock(level, state, kind, tier, "Unlocks") for tier in tiers]
    spare = next((p.cell for p in reversed(state.pieces) if p.kind != "house"), (0, 0))
    note = "Sells all in a rectangle, such as crops to replant."
    yield Choice("Sell an area", Sell(spare), "rectangle", note, "Harvest")
    yield from later
    if repairs.damaged(level, state):
        yield Choice("Repair all", repairs.RepairAll(), note="Mends walls, and rebuilds rubble.")
    if survey(level, state).all_of("hive"):
        yield Choice("Feed hives", Feed(), note="Pays for all hungry hives, for one wave.")
    if state.expanded < len(level.land.expansions):
        yield Choice(
            "Expand",
            Expand(),
            note="Adds farmland. What is east of it moves along, and walls stretch.",
        )


def at_tile(level: FarmLevel, state: FarmState, cell: Cell) -> Iterator[Choice]:
    if not level.land.holds(cell) or level.map.barred[level.land.tile(cell)]:
        return
    piece = survey(level, state).piece_at(cell)
    if piece:
        yield from _for_piece(level, state, piece, cell)
    if not piece or piece.family != "building":
        note = "He takes one order a wave. At a tile, he swats the bugs beside him."
        yield Choice(_ERRANDS[landmark(level, cell)], Send(cell), note=note)
    if (not piece or piece.rubble) and cell not in level.map.features:
        zone = "farmland" if level.land.zone(cell, state.expanded) == "farmland" else "yard"
        for kind in level.pieces:
            if KINDS[kind].zone == zone and kind != "house":
                yield _build_choice(kind, cell)


def _for_piece(level: FarmLevel, state: FarmState, piece: Piece, cell: Cell) -> Iterator[Choice]:
    kind, tier, tiers = piece.kind, piece.tier + 1, len(level.pieces[piece.kind])
    if tier in unlocks.locked_tiers(level, state, kind):
        unlock = _unlock(level, state, kind, tier, "")
        lock = unlock.lock if level.pieces[kind][tier].opens > state.wave else ""
        yield Choice(f"Unlock tier {tier + 1}", unlock.command, note=unlock.note, lock=lock)
    elif tiers > 1:
        yield Choice("Upgrade" if tier < tiers else "Fully upgraded", Upgrade(cell))
    if kind != "house":
        yield Choice("Clear" if piece.rubble else "Sell", Sell(cell))


def _hindrance(level: FarmLevel, state: FarmState, kind: str) -> str:
    family = KINDS[kind].family
    if family == "building" and survey(level, state).all_of(kind):
        return "built"
    return "not now" if family == "crop" and state.phase == "wave" else "no room"


def _build_choice(kind: str, at: Cell, hindrance: str = "") -> Choice:
    what = KINDS[kind]
    return Choice(
        title_of(kind), Build(kind, at), what.aim, what.note, what.page, hindrance=hindrance
    )


def _unlock(level: FarmLevel, state: FarmState, kind: str, tier: int, page: str) -> Choice:
    version = level.pieces[kind][tier]
    note = f"Once unlocked, each {'upgrade' if tier else 'tile'} costs {version.cost}."
    lock = f"wave {version.opens}" if version.opens > state.wave else "unlock"
    return Choice(unlocks.label(kind, tier), Unlock(kind, tier), note=note, page=page, lock=lock)


def _site(level: FarmLevel, state: FarmState, kind: str) -> Cell:
    """Finds a place where it could go, so that the shop shows whether it can be had at all."""
    farm, land = survey(level, state), level.land
    like = kind if kind in WALLS else KINDS[kind].family
    sites = farm.keep((like, state.phase, state.wave), lambda: _sites(level, state, kind))
    busy = {state.farmer.tile, state.farmer.to}
    busy.update(tile for bug in state.bugs for tile in (bug.tile, bug.to))
    free = (s for s in sites if busy.isdisjoint(map(land.tile, footprint(kind, s))))
    return next(free, sites[0])


def _sites(level: FarmLevel, state: FarmState, kind: str) -> list[Cell]:
    """Sites off an open route come first, since they cannot shut the farm."""
    land, farm = level.land, survey(level, state)
    walked = {land.cell(t) for entry in level.map.entries for t in route(land, farm.field, entry)}
    cells = cells_of(land, KINDS[kind].zone, state.expanded)
    faults = (placement.wrong_zone, placement.needless, placement.taken)
    sites: list[Cell] = []
    for at in sorted(cells, key=lambda at: not walked.isdisjoint(footprint(kind, at))):
        if not any(
            fault(level, state, kind, cell) for cell in footprint(kind, at) for fault in faults
        ) and not placement.too_close(level, state, kind, at):
            sites.append(at)
            if len(sites) == _SPARE_SITES:
                break
    return sites or [cells[0]]
