"""The seaside's rules, with what a search needs besides."""

from collections.abc import Iterator, Mapping, Sequence

from td_rules import Refusal
from td_rules.plugin import (
    Build,
    Command,
    Plan,
    Sell,
    Shortcuts,
    Tactics,
    Upgrade,
    cannot_pay,
    rectangle,
)
from td_rules.worlds.seaside.bots import tactics
from td_rules.worlds.seaside.bots.style import Style, options, styles
from td_rules.worlds.seaside.commands import building, digging
from td_rules.worlds.seaside.rules import SeasideRules
from td_rules.worlds.seaside.state import SAND, SeasideState
from td_rules.worlds.seaside.systems.eyes import is_unseen


class SeasideSearchRules(SeasideRules, Shortcuts[SeasideState], Tactics[SeasideState, Style]):
    def styles(self) -> Sequence[Style]:
        return styles(self._level)

    def options(self) -> Mapping[str, Sequence[object]]:
        return options(self._level)

    def moves(self, state: SeasideState, style: Style) -> Iterator[Command]:
        return tactics.moves(self._level, state, style)

    def bare_plan(self, state: SeasideState, command: Command) -> Plan | Refusal:
        """A preview here holds a few tiles, so there is nothing worth leaving out."""
        return self.plan(state, command)

    def legal_commands(self, state: SeasideState) -> Iterator[Command]:
        yield from self._legal_builds(state)
        if (wet := digging._diggable(state)) and self._allows(state, digging.Dig(wet[0])):
            yield from map(digging.Dig, wet)
        for castle in state.castles:
            first = castle.cells[0]
            if self._allows(state, Upgrade(first)):
                yield from map(Upgrade, castle.cells)
            if castle.aim and self._allows(state, building.Aim(first, castle.aim)):
                yield from (building.Aim(cell, castle.aim) for cell in castle.cells)
        if state.castles and self._allows(state, Sell(state.castles[0].cells[0])):
            yield from (Sell(cell) for castle in state.castles for cell in castle.cells)

    def _legal_builds(self, state: SeasideState) -> Iterator[Build]:
        """Only a critter that the player sees keeps a tile off the list."""
        level = self._level
        walkers = (critter for critter in state.critters if not critter.leaps_at)
        trodden = {critter.cell for critter in walkers if not is_unseen(level, state, critter)}
        beach = rectangle((1, 0), (level.columns, level.lanes - 1))
        tiles = [t for t in beach if t not in trodden and not building._obstacle(state, (t,))]
        free = set(tiles)
        for kind, castle in level.castles.items():
            if castle.cost <= state.purse[SAND]:
                for at in tiles:
                    if free.issuperset(building._footprint(at, castle.size)):
                        yield Build(kind, at)

    def _allows(self, state: SeasideState, command: Command) -> bool:
        plan = self.plan(state, command)
        return isinstance(plan, Plan) and not cannot_pay(state, plan.preview)
