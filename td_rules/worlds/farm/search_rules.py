"""The farm's rules, with what a search needs besides."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import compress

from msgspec.structs import replace

from td_rules import Refusal
from td_rules.plugin import (
    Build,
    Cell,
    Command,
    Plan,
    Sell,
    Shortcuts,
    Tactics,
    Upgrade,
    cannot_pay,
    rectangle,
)
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.bots import tactics
from td_rules.worlds.farm.commands import placement, unlocks
from td_rules.worlds.farm.commands.expansion import Expand
from td_rules.worlds.farm.commands.repairs import RepairAll
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.rules import FarmRules
from td_rules.worlds.farm.state import COINS, FarmState, Piece, footprint
from td_rules.worlds.farm.systems.farmer import Send
from td_rules.worlds.farm.systems.hives import Feed


class FarmSearchRules(FarmRules, Shortcuts[FarmState], Tactics[FarmState, tactics.Style]):
    def styles(self) -> Sequence[tactics.Style]:
        return tactics.styles(self._level)

    def options(self) -> Mapping[str, Sequence[object]]:
        return tactics.options(self._level)

    def moves(self, state: FarmState, style: tactics.Style) -> Iterator[Command]:
        return tactics.moves(self._level, state, style)

    @cached_property
    def _without_routes(self) -> FarmRules:
        """These are the same rules, for a level that previews no routes."""
        rules = copy(self)
        rules._level = replace(self._level, previews=False)
        return rules

    def bare_plan(self, state: FarmState, command: Command) -> Plan | Refusal:
        return self._without_routes.plan(state, command)

    def legal_commands(self, state: FarmState) -> Iterator[Command]:
        level = self._level
        yield from _Sites(self, state).builds()
        yield from self._legal_on_pieces(state)
        yield from self._legal_orders(state)
        locked = [(k, tier) for k in level.pieces for tier in unlocks.locked_tiers(level, state, k)]
        others = (*(unlocks.Unlock(*version) for version in locked), RepairAll(), Feed(), Expand())
        yield from (command for command in others if self.allows(state, command))

    def allows(self, state: FarmState, command: Command) -> bool:
        plan = self.bare_plan(state, command)
        return isinstance(plan, Plan) and not cannot_pay(state, plan.preview)

    def _legal_on_pieces(self, state: FarmState) -> Iterator[Command]:
        """The rules treat all pieces of one kind and tier alike."""
        allowed: dict[tuple[str, int], list[type[Upgrade | Sell]]] = {}
        for piece in state.pieces:
            if (version := (piece.kind, piece.tier)) not in allowed:
                allowed[version] = [v for v in (Upgrade, Sell) if self.allows(state, v(piece.cell))]
            for verb in allowed[version]:
                yield from map(verb, piece.cells)

    def _legal_orders(self, state: FarmState) -> Iterator[Send]:
        """The farmer can go to all open tiles outside the buildings, or to none."""
        land = self._level.land
        landmarks = land.rain_circle, land.rune_stone
        if self.allows(state, Send((0, 0))):
            buildings = (piece for piece in state.pieces if piece.family == "building")
            barred = {*landmarks, *(cell for piece in buildings for cell in piece.cells)}
            cells = rectangle((0, 0), (land.width - 1, land.height - 1))
            dry = compress(cells, (not obstacle for obstacle in self._level.map.barred))
            yield from (Send(cell) for cell in dry if cell not in barred)
            yield from (Send(cell) for cell in landmarks if self.allows(state, Send(cell)))


class _Sites:
    """This finds where each kind can be built, and asks each rule once for a whole family."""

    def __init__(self, rules: FarmSearchRules, state: FarmState) -> None:
        self._rules, self._level, self._state = rules, rules._level, state
        self._farm, land = survey(self._level, state), self._level.land
        # A piece that stands off all these ways leaves them open, so it shuts nothing in.
        self._walked: set[int] = set()
        for start in (*self._level.map.entries, *(bug.to for bug in state.bugs)):
            if start not in self._walked:
                self._walked.update(route(land, self._farm.field, start))

    def builds(self) -> Iterator[Build]:
        level, state = self._level, self._state
        sites: dict[str, list[Cell]] = {}
        for kind, (base, *_) in level.pieces.items():
            family = KINDS[kind].family
            if kind == "house" or unlocks.locked(level, state, kind, 0):
                continue
            if base.cost <= state.purse[COINS]:
                if family not in sites:
                    sites[family] = list(self._empty_sites(kind))
                # What refuses a kind as a whole refuses it at its first site.
                if sites[family] and self._rules.allows(state, Build(kind, sites[family][0])):
                    yield from (Build(kind, at) for at in sites[family])
            if family == "wall":
                yield from self._over_walls(kind)

    def _empty_sites(self, kind: str) -> Iterator[Cell]:
        level, state, farm, what = self._level, self._state, self._farm, KINDS[kind]
        zone = cells_of(level.land, what.zone, state.expanded)
        pieces = ((cell, farm.piece_at(cell)) for cell in zone if cell not in level.map.features)
        empty = [
            cell
            for cell, piece in pieces
            if not piece or (piece.rubble and not placement.taken(level, state, kind, cell))
        ]
        fits = set(empty).issuperset
        for at in empty:
            if fits(footprint(kind, at)) and not self._is_refused(Piece(0, kind, at)):
                yield at

    def _is_refused(self, new: Piece) -> bool:
        level, state, farm = self._level, self._state, self._farm
        if (
            placement.needless(level, state, new.kind, new.cell)
            or placement.in_the_way(level, state, [new])
            or placement.too_close(level, state, new.kind, new.cell)
        ):
            return True
        if not KINDS[new.kind].blocks or self._walked.isdisjoint(map(level.land.tile, new.cells)):
            return False
        field = farm.field_with(farm.barring([new], farm.blocked))
        return bool(placement.shuts(level, state, field))

    def _over_walls(self, kind: str) -> Iterator[Build]:
        """A weaker wall is traded in, so the price depends on its kind, its cost and its HP."""
        allowed: dict[tuple[str, int, int], bool] = {}
        weaker = WALLS[: WALLS.index(kind)]
        for wall in self._state.pieces:
            if wall.kind in weaker and not wall.rubble:
                if (worth := (wall.kind, wall.spent, wall.hp)) not in allowed:
                    allowed[worth] = self._rules.allows(self._state, Build(kind, wall.cell))
                if allowed[worth]:
                    yield Build(kind, wall.cell)
