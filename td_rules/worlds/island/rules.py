"""The island's rules for one level, and the order of a tick."""

from collections.abc import Iterable, Iterator, Sequence

from td_rules import Refusal, View
from td_rules.events import Event
from td_rules.plugin import Cause, Cell, Choice, Command, Entry, Explanations, Plan, Table, counted
from td_rules.worlds.island import almanac, building, causes, view
from td_rules.worlds.island.level import read_island
from td_rules.worlds.island.state import GOLD, IslandState
from td_rules.worlds.island.systems import combat, movement, traits


class IslandRules(Explanations[IslandState]):
    def __init__(self, top: Table) -> None:
        self._level = level = read_island(top)
        self._forecast = view.forecast(level)
        self.wave_count = len(level.waves)
        self.goal = (
            f"Stop {counted(self.wave_count, 'wave')}. "
            f"Don't lose {counted(level.lives, 'life', 'lives')}."
        )

    def set_up(self, seed: int) -> IslandState:
        """Nothing on the island is left to chance, so every seed plays alike."""
        return IslandState(purse={GOLD: self._level.gold}, lives=self._level.lives)

    def choices(self, state: IslandState, cell: Cell | None) -> Iterable[Choice]:
        return building.choices(self._level, state, cell)

    def plan(self, state: IslandState, command: Command) -> Plan | Refusal:
        return building.plan(self._level, state, command)

    def tick(self, state: IslandState, events: list[Event]) -> bool:
        level = self._level
        movement.spawn(level, state, events)
        if arrivals := movement.move(level, state, events):
            events += movement.leak(level, state, arrivals)
        if level.healers:
            traits.heal(level, state, events)
        foes = combat.fire(level, state, events)
        if state.shots and (slain := combat.land(level, state, foes, events)):
            combat.pay(level, state, slain, events)
        wave = level.waves[state.wave - 1]
        if state.lives and (state.enemies or state.wave_tick < wave.spawn_ticks[-1]):
            return False
        state.end_wave()
        return True

    def almanac(self) -> Iterator[Entry]:
        return almanac.entries(self._level)

    def causes(
        self, state: IslandState, events: Sequence[Event], general: Sequence[Cause]
    ) -> Iterator[Cause]:
        return causes.causes(self._level, state, events, general)

    def view(self, state: IslandState) -> View:
        return view.view(self._level, state, self._forecast)
