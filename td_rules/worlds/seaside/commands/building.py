"""Building, upgrading, selling and aiming castles."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from td_rules import Preview, Refusal
from td_rules.events import Built, Event, Upgraded
from td_rules.plugin import (
    Area,
    Build,
    Cell,
    Choice,
    Command,
    Plan,
    Sell,
    Upgrade,
    counted,
    deltas,
    in_rectangle,
    plain,
    plan_sale,
    rectangle,
    title_of,
)
from td_rules.worlds.seaside import view
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.ground import (
    CHANNEL,
    FLAGS,
    POOL,
    SEA,
    SHINGLE,
)
from td_rules.worlds.seaside.level import CASTLES, SeasideLevel
from td_rules.worlds.seaside.reach import ahead_of, helped_by, in_front_of
from td_rules.worlds.seaside.state import SAND, SHELLS, SeasideState
from td_rules.worlds.seaside.systems import tide

_NO_CASTLE = Refusal("There is no castle here.")
_OFF_BEACH = "That does not fit on the beach."
_NOT_ON = {
    FLAGS: "The flags stand there: build on sand.",
    CHANNEL: "A castle cannot stand in a channel.",
    POOL: "A castle cannot stand in a pool.",
    SHINGLE: "A castle cannot stand on shingle.",
    SEA: "A castle cannot stand in the sea.",
}


class Aim(Command, frozen=True, tag="aim"):
    at: Cell
    to: Cell


class Aimed(Event, frozen=True, tag="aimed"):
    """The castle now aims at the tile (x, y)."""

    tower: int
    x: int
    y: int


def choices(level: SeasideLevel, state: SeasideState, cell: Cell | None) -> Iterator[Choice]:
    if cell and (castle := state.castle_at(cell)):
        if level.castles[castle.kind].upgrade is not None:
            label = "Fully upgraded" if castle.tier else "Upgrade"
            yield Choice(label, Upgrade(cell), note=level.format.upgrades[castle.kind])
        if castle.aim:
            yield Choice("Aim", Aim(cell, castle.aim), "target", "Pick the tile that it lobs at.")
        yield Choice("Sell", Sell(cell))
        return
    sizes = () if cell else {spec.size: None for spec in level.castles.values()}
    room = {size: _room_for(state, size) for size in sizes}
    for kind, spec in level.castles.items():
        at = cell or room[spec.size]
        aim: Literal["line", "cell"] = "line" if kind == "wall" else "cell"
        yield Choice(title_of(kind), Build(kind, at), aim, CASTLES[kind][1], hindrance="no room")


def _room_for(state: SeasideState, size: Cell) -> Cell:
    for x in range(1, len(state.ground[0])):
        for y in range(len(state.ground) - size[1] + 1):
            tiles = _footprint((x, y), size)
            if not _obstacle(state, tiles):
                return x, y
    return 1, 0


def plan(level: SeasideLevel, state: SeasideState, command: Command) -> Plan | Refusal:
    match command:
        case Build():
            return _build(level, state, command)
        case Sell(at, to):
            return _sell(level, state, at, to or at)
        case Upgrade(at):
            castle = state.castle_at(at)
            return _upgrade(level, state, castle) if castle else _NO_CASTLE
        case Aim(at, to):
            castle = state.castle_at(at)
            return _aim(state, castle, to) if castle else _NO_CASTLE
    return Refusal("That cannot be done at the seaside.")


@lru_cache(maxsize=1024)
def _footprint(at: Cell, size: Cell) -> tuple[Cell, ...]:
    return tuple(rectangle(at, (at[0] + size[0] - 1, at[1] + size[1] - 1)))


def _build(level: SeasideLevel, state: SeasideState, command: Build) -> Plan | Refusal:
    kind, at, to = command.kind, command.at, command.to or command.at
    if kind not in level.castles:
        known = ", ".join(level.castles) or "none"
        return Refusal(f"There is no castle called '{plain(kind)}'; this level has {known}.")
    if not (state.on_beach(at) and state.on_beach(to)):
        return Refusal(_OFF_BEACH)
    if at != to and (kind != "wall" or (at[0] != to[0] and at[1] != to[1])):
        return Refusal("Only walls are laid as a line, and only as a straight one.")
    spec = level.castles[kind]
    spots = [spot for spot in rectangle(at, to) if kind != "wall" or not _has_wall(state, spot)]
    new = [
        Castle(
            id=0,
            kind=kind,
            cells=_footprint(spot, spec.size),
            spent=spec.cost,
            spread=spec.spread,
            aim=(level.columns, spot[1]) if kind == "trebuchet" else None,
            tier=1 if kind == "eye" and state.far_sight else 0,
        )
        for spot in spots or [at]
    ]
    preview = _preview(level, state, new)
    if reason := _obstacle(state, preview.footprint):
        return Refusal(reason, preview)
    if any(
        critter.cell in preview.footprint and not critter.leaps_at for critter in state.critters
    ):
        # The words are the same for a critter that is hidden.
        return Refusal("That sand is not free just now.", preview, discreet=True)

    def carry_out() -> Iterator[Event]:
        for castle in new:
            castle.id = state.new_id()
            state.add(castle)
            yield Built(state.tick, castle.id, kind, *castle.cells[0])

    return Plan(preview, carry_out)


def _has_wall(state: SeasideState, cell: Cell) -> bool:
    return (castle := state.castle_at(cell)) is not None and castle.kind == "wall"


def _obstacle(state: SeasideState, tiles: tuple[Cell, ...]) -> str | None:
    for tile in tiles:
        if not state.on_beach(tile):
            return _OFF_BEACH
        if state.ground_at(tile) in _NOT_ON:
            return _NOT_ON[state.ground_at(tile)]
        if state.castle_at(tile):
            return "That tile is taken by a castle."
    return None


def _preview(level: SeasideLevel, state: SeasideState, new: list[Castle]) -> Preview:
    first, lanes = new[0], {lane for castle in new for _, lane in castle.cells}
    beams = [c for lane in lanes for c in state.index.attackers[lane].values() if c.kind == "beam"]
    victims = ahead_of(state, first) if first.kind == "beam" else []
    footprint = tuple(tile for castle in new for tile in castle.cells)
    warning = ""
    if victims:
        warning = f"When it fires, it destroys {counted(len(victims), 'castle')} of yours."
    elif any(in_front_of(beam, castle) for beam in beams for castle in new):
        warning = "Your beam in this lane will destroy it."
    elif tide.covers(state, tide.line(level, state), filter(state.on_beach, footprint)):
        warning = "Past the tide line it lasts one wave, which is usual at a channel's end."
    elif first.kind == "eye" and not helped_by(state, first):
        warning = "No castle that attacks is next to it yet, so it would help none."
    return Preview(
        price=sum(castle.spent for castle in new),
        currency=SAND,
        footprint=footprint,
        overlays=view.overlays_of(level, state, first),
        deltas=deltas((), level.castles[first.kind].stats[first.tier]),
        warning=warning,
    )


def _upgrade(level: SeasideLevel, state: SeasideState, castle: Castle) -> Plan | Refusal:
    spec = level.castles[castle.kind]
    if spec.upgrade is None:
        return Refusal(f"The {castle.kind} has no upgrade.")
    if castle.tier:
        return Refusal("This castle is upgraded already.")

    def carry_out() -> Iterator[Event]:
        state.far_sight |= castle.kind == "eye"
        eyes = (other for other in state.castles if other.kind == "eye")
        for upgraded in eyes if castle.kind == "eye" else [castle]:
            upgraded.tier = 1
            state.index.start_watching(upgraded)
            yield Upgraded(state.tick, upgraded.id, 1)

    overlays = view.overlays_of(level, state, replace(castle, tier=1))
    return Plan(
        Preview(spec.upgrade, SHELLS, castle.cells, overlays, deltas(*spec.stats)), carry_out
    )


def _sell(level: SeasideLevel, state: SeasideState, at: Cell, to: Cell) -> Plan | Refusal:
    if at == to:
        sold = [castle] if (castle := state.castle_at(at)) else []
    else:
        sold = [c for c in state.castles if any(in_rectangle(tile, at, to) for tile in c.cells)]
    if not sold:
        return _NO_CASTLE
    tiles = [tile for castle in sold for tile in castle.cells]
    sale = plan_sale(state, state, sold, tiles, SAND, level.refund)
    return Refusal("Selling is for between waves.", sale.preview) if state.phase == "wave" else sale


def _aim(state: SeasideState, castle: Castle, to: Cell) -> Plan | Refusal:
    if castle.aim is None:
        return Refusal("Only a trebuchet can be aimed.")
    if state.phase == "wave":
        return Refusal("Aiming is for between waves.")
    if not state.on_beach(to):
        return Refusal("That tile is off the beach.")

    def carry_out() -> Iterator[Event]:
        state.index.stop_watching(castle)
        castle.aim = to
        state.index.start_watching(castle)
        yield Aimed(state.tick, castle.id, *to)

    return Plan(Preview(footprint=(to,), overlays=(Area("aim", (to,)),)), carry_out)
