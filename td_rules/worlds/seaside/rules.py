"""The seaside's rules for one level, and the order of a tick."""

from collections.abc import Iterator, Sequence

from td_rules import Refusal, View
from td_rules.events import Event, Spawn
from td_rules.plugin import (
    MILLI,
    Cause,
    Cell,
    Choice,
    Command,
    Entry,
    Explanations,
    Plan,
    Table,
    counted,
)
from td_rules.worlds.seaside import almanac, causes, view
from td_rules.worlds.seaside.commands import building, digging
from td_rules.worlds.seaside.ground import (
    soaked,
)
from td_rules.worlds.seaside.level import read_seaside
from td_rules.worlds.seaside.state import SAND, SHELLS, Critter, SeasideState
from td_rules.worlds.seaside.systems import bursts, castles, critters, fish, tide
from td_rules.worlds.seaside.systems.eyes import is_unseen


class SeasideRules(Explanations[SeasideState]):
    def __init__(self, top: Table) -> None:
        self._level = level = read_seaside(top)
        self._forecast = tuple(view.arrivals(level, wave) for wave in level.waves)
        self.wave_count = len(level.waves)
        self.goal = (
            f"Hold the beach for {counted(self.wave_count, 'tide')}. Everything dies in one hit."
        )

    def set_up(self, seed: int) -> SeasideState:
        level = self._level
        return SeasideState(
            purse={SAND: level.sand, SHELLS: level.shells},
            lives=level.lives,
            seed=seed % 2**64,
            ground=soaked(level.layout, level.wet),
        )

    def choices(self, state: SeasideState, cell: Cell | None) -> Iterator[Choice]:
        yield from building.choices(self._level, state, cell)
        if cell is None:
            yield digging.choice(state)

    def plan(self, state: SeasideState, command: Command) -> Plan | Refusal:
        if isinstance(command, digging.Dig):
            return digging.plan(self._level, state, command)
        return building.plan(self._level, state, command)

    def tick(self, state: SeasideState, events: list[Event]) -> bool:
        level = self._level
        timetable = state.timetables.get(state.wave) or self._timetable(state)
        for due in timetable.by_tick.get(state.wave_tick, ()):
            events.extend(self._spawn(state, due))
        if state.critters:
            critters.move(level, state, events)
            castles.fire(level, state, events)
        if state.bullets or state.boulders:
            castles.land(level, state, events)
        if state.lives and (state.critters or state.wave_tick < timetable.last_tick):
            return False
        if state.lives:
            events.extend(tide.come_in(level, state))
        state.bullets.clear()
        state.boulders.clear()
        for castle in state.castles:
            castle.ready_at = castle.second_at = 0
        return True

    def almanac(self) -> Iterator[Entry]:
        return almanac.entries(self._level)

    def causes(
        self, state: SeasideState, events: Sequence[Event], general: Sequence[Cause]
    ) -> Iterator[Cause]:
        return causes.causes(self._level, state, events, self._to_come(state))

    def view(self, state: SeasideState) -> View:
        return view.view(self._level, state, self._forecast, self._to_come(state))

    def drop_hidden(self, state: SeasideState) -> int:
        """A sand crab that has yet to come is hidden too, since its lane is a secret."""
        before = len(state.critters) + len(self._to_come(state))
        state.critters = [c for c in state.critters if not is_unseen(self._level, state, c)]
        state.as_seen = True
        return before - len(state.critters) - len(self._to_come(state))

    def _to_come(self, state: SeasideState) -> tuple[bursts.Due, ...]:
        return self._timetable(state).after(0 if state.phase == "build" else state.wave_tick)

    def _timetable(self, state: SeasideState) -> bursts.Timetable:
        level, number = self._level, state.wave
        without = "sand_crab" if state.as_seen else ""
        found = bursts.timetable(level.waves[number - 1], number, state.seed, level.lanes, without)
        state.timetables.clear()
        state.timetables[number] = found
        return found

    def _spawn(self, state: SeasideState, due: bursts.Due) -> Iterator[Event]:
        level = self._level
        critter = Critter(state.new_id(), due.kind, due.lane, (level.width - 1) * MILLI)
        state.critters.append(critter)
        yield Spawn(state.tick, critter.id, critter.kind, hidden=is_unseen(level, state, critter))
        if critter.kind == "flying_fish":
            yield fish.surface(level, state, critter)
