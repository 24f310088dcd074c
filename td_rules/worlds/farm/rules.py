"""The farm's rules for one level, and the order of a tick."""

from collections.abc import Iterable, Iterator, Sequence

from td_rules import Refusal, View
from td_rules.events import Event
from td_rules.plugin import (
    Build,
    Cause,
    Cell,
    Choice,
    Command,
    Entry,
    Explanations,
    Plan,
    Sell,
    Table,
    Upgrade,
    counted,
)
from td_rules.worlds.farm import almanac, causes, view
from td_rules.worlds.farm.board.layout import board_changed, survey
from td_rules.worlds.farm.commands import offers, unlocks
from td_rules.worlds.farm.commands.building import plan_build, put_up
from td_rules.worlds.farm.commands.expansion import Expand, plan_expansion
from td_rules.worlds.farm.commands.repairs import RepairAll, plan_repairs
from td_rules.worlds.farm.commands.selling import plan_sale
from td_rules.worlds.farm.kinds import CROPS
from td_rules.worlds.farm.level import read_farm
from td_rules.worlds.farm.piece_views import PieceViews
from td_rules.worlds.farm.state import COINS, Farmer, FarmState, Piece
from td_rules.worlds.farm.systems import bugs, crops, defences, farmer, termites
from td_rules.worlds.farm.systems.hives import Feed, plan_feed


class FarmRules(Explanations[FarmState]):
    def __init__(self, top: Table) -> None:
        self._level = level = read_farm(top)
        self._forecast = view.forecast(level)
        self._piece_views = PieceViews(level)
        self.wave_count = len(level.waves)
        self.goal = (
            f"Keep a crop alive for {counted(self.wave_count, 'wave')}. "
            "Bugs take the shortest way: make it long."
        )

    def set_up(self, seed: int) -> FarmState:
        level, door = self._level, self._level.land.tile(self._level.land.door)
        state = FarmState(
            purse={COINS: level.coins},
            lives=sum(gift.kind in CROPS for gift in level.gifts),
            seed=seed % 2**64,
            farmer=Farmer(tile=door, to=door),
        )
        for kind, cell in level.gifts:
            put_up(level, state, Piece(0, kind, cell, hp=level.pieces[kind][0].hp))
        return state

    def choices(self, state: FarmState, cell: Cell | None) -> Iterable[Choice]:
        level = self._level
        return offers.anywhere(level, state) if cell is None else offers.at_tile(level, state, cell)

    def plan(self, state: FarmState, command: Command) -> Plan | Refusal:
        plan = self._plan(state, command)
        if isinstance(plan, Refusal):
            return plan

        def carry_out() -> Iterator[Event]:
            if state.phase == "wave":
                termites.fix_road(self._level, state)
            last_id = state.last_id
            yield from plan.carry_out()
            board_changed(self._level, state)
            termites.mend_road(self._level, state, built_after=last_id)

        return Plan(plan.preview, carry_out)

    def tick(self, state: FarmState, events: list[Event]) -> bool:
        level, wave_tick = self._level, state.wave_tick
        farm, wave = survey(level, state), level.waves[state.wave - 1]
        if wave_tick == 1:
            termites.fix_road(level, state)
        if due := wave.timetable.get(wave_tick):
            bugs.spawn(level, state, due, events)
        farmer.work(level, state, farm, events)
        bugs.move(level, state, farm, events)
        if state.lives:
            defences.fire(level, state, farm, events)
        if events:  # No bug dies without one.
            defences.pay(level, state, farm, events)
        if state.lives and (state.bugs or wave_tick < wave.spawn_ticks[-1]):
            return False
        self._end_wave(state, events)
        return True

    def almanac(self) -> Iterator[Entry]:
        return almanac.entries(self._level)

    def causes(
        self, state: FarmState, events: Sequence[Event], general: Sequence[Cause]
    ) -> Iterator[Cause]:
        return causes.causes(self._level, state, events, general)

    def view(self, state: FarmState) -> View:
        return view.view(self._level, state, self._forecast, self._piece_views.of(state))

    def _plan(self, state: FarmState, command: Command) -> Plan | Refusal:
        level = self._level
        match command:
            case Build():
                return plan_build(level, state, command)
            case Sell(at, to):
                return plan_sale(level, state, at, to or at)
            case Upgrade(at):
                return unlocks.plan_upgrade(level, state, at)
            case unlocks.Unlock():
                return unlocks.plan_unlock(level, state, command)
            case farmer.Send(to):
                return farmer.plan_order(level, state, to)
            case Feed():
                return plan_feed(level, state)
            case RepairAll():
                return plan_repairs(level, state)
            case Expand():
                return plan_expansion(level, state)
        return Refusal("That cannot be done on the farm.")

    def _end_wave(self, state: FarmState, events: list[Event]) -> None:
        state.sprays.clear()
        farmer.end_wave(state)
        if state.lives:
            events += crops.harvest(self._level, state)
            for piece in state.pieces:
                piece.ready_at, piece.carried, piece.fed = 0, 0, False
            state.sent, state.road = 0, []
            board_changed(self._level, state)
