"""A player's run, kept between waves so that one wave can be tried at many strengths."""

from collections.abc import Generator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from td_rules.events import Event
from td_rules.plugin import Build, Cell, Command, Plan, StartWave, Table, Upgrade, settle
from td_rules.worlds.island.generator.v1.towers import COSTS
from td_rules.worlds.island.rules import IslandRules
from td_rules.worlds.island.state import GOLD, IslandState

type Work[T] = Generator[None, None, T]  # It yields after every few milliseconds.
type Order = tuple[int | None, Command]

_TICKS_A_SLICE = 200


class Purchase(Struct, frozen=True):
    kind: str
    pad: Cell
    tier: int

    @property
    def cost(self) -> int:
        return COSTS[self.kind][self.tier]

    @property
    def command(self) -> Command:
        return Upgrade(self.pad) if self.tier else Build(self.kind, self.pad)


class Outcome(Struct, frozen=True):
    state: IslandState
    orders: list[Order]


def rules_for(data: dict[str, Any]) -> IslandRules:
    """A trial's level holds one wave, so that reading it is quick. Its run stays in wave 1."""
    return IslandRules(Table({"format": 2, **data}, "", []))


def play_wave(
    rules: IslandRules, before: IslandState, purchases: Sequence[Purchase], least_lives: int = 1
) -> Work[Outcome]:
    """Makes each purchase as soon as there is gold for it. Stops early below `least_lives`."""
    state = msgspec.msgpack.decode(msgspec.msgpack.encode(before), type=IslandState)
    waiting = list(purchases)
    orders: list[Order] = [(None, command) for command in _buy(rules, state, waiting)]
    orders.append((None, StartWave()))
    state.wave_tick, is_over = 0, False
    while not is_over and state.lives >= least_lives:
        if waiting and state.wave_tick:
            orders += [(state.wave_tick, command) for command in _buy(rules, state, waiting)]
        state.tick += 1
        state.wave_tick += 1
        events: list[Event] = []
        is_over = rules.tick(state, events)
        if state.wave_tick % _TICKS_A_SLICE == 0:
            yield
    orders += [(None, command) for command in _buy(rules, state, waiting)]
    yield
    return Outcome(state, orders)


def _buy(rules: IslandRules, state: IslandState, waiting: list[Purchase]) -> list[Command]:
    commands = []
    while waiting and waiting[0].cost <= state.purse[GOLD]:
        command = waiting.pop(0).command
        plan = rules.plan(state, command)
        assert isinstance(plan, Plan), plan
        list(plan.carry_out())
        settle(state, plan.preview)
        commands.append(command)
    return commands
