"""The island's rules, with what a search needs besides."""

from collections.abc import Iterator, Mapping, Sequence

from td_rules import Refusal
from td_rules.plugin import Build, Command, Plan, Sell, Shortcuts, Tactics, Upgrade, cannot_pay
from td_rules.worlds.island.bots import tactics
from td_rules.worlds.island.rules import IslandRules
from td_rules.worlds.island.state import IslandState
from td_rules.worlds.island.systems.targeting import MODES, Target


class IslandSearchRules(IslandRules, Shortcuts[IslandState], Tactics[IslandState, tactics.Style]):
    def styles(self) -> Sequence[tactics.Style]:
        return tactics.styles(self._level)

    def options(self) -> Mapping[str, Sequence[object]]:
        return tactics.options(self._level)

    def moves(self, state: IslandState, style: tactics.Style) -> Iterator[Command]:
        return tactics.moves(self._level, state, style)

    def at_once(self, style: tactics.Style) -> tactics.Style:
        return tactics.at_once(style)

    def bare_plan(self, state: IslandState, command: Command) -> Plan | Refusal:
        """A preview here holds one disc, so there is nothing worth leaving out."""
        return self.plan(state, command)

    def legal_commands(self, state: IslandState) -> Iterator[Command]:
        """The rules treat all free pads alike, and all towers of one kind and tier."""
        taken = {tower.cell for tower in state.towers.values()}
        if free := [pad for pad in self._level.board.stops if pad not in taken]:
            for kind in self._level.towers:
                if self._allows(state, Build(kind, free[0])):
                    yield from (Build(kind, pad) for pad in free)
        allowed: dict[tuple[str, int], tuple[bool, bool]] = {}
        for tower in state.towers.values():
            cell, version = tower.cell, (tower.kind, tower.tier)
            if version not in allowed:
                upgrades = self._allows(state, Upgrade(cell))
                allowed[version] = upgrades, self._allows(state, Target(cell, tower.mode))
            upgrades, targets = allowed[version]
            if upgrades:
                yield Upgrade(cell)
            if targets:
                yield from (Target(cell, mode) for mode in MODES)
            yield Sell(cell)

    def _allows(self, state: IslandState, command: Command) -> bool:
        plan = self.plan(state, command)
        return isinstance(plan, Plan) and not cannot_pay(state, plan.preview)
