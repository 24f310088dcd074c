"""A run of a level whose HP is not settled yet: each wave is given its HP as it starts."""

from collections.abc import Generator, Mapping
from copy import copy
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from td_rules import Refusal
from td_rules.plugin import MILLI, Command, StartWave, Table, cannot_pay, settle
from td_rules.worlds.farm.board.layout import Survey, survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.rules import FarmRules
from td_rules.worlds.farm.state import COINS, FarmState

type Work[T] = Generator[None, None, T]  # It yields after every few milliseconds.

_PLAY_SEED = 1  # A level with a code is always played with this seed.
_TICKS_A_SLICE = 100


class TrialRules(FarmRules):
    """These rules preview no routes, which nobody would look at."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(Table({**data, "format": 2, "preview_routes": False}, "", []))

    @property
    def level(self) -> FarmLevel:
        return self._level

    def with_hp(self, hp: int) -> Self:
        rules = copy(self)
        rules._level = replace(self._level, hp=(hp * MILLI,) * self.wave_count)
        return rules


class Trial:
    """Unlike a `Game`, it shows its state, so that a player need not pay for a view."""

    def __init__(self, rules: TrialRules) -> None:
        self._rules, self.level = rules, rules.level
        self.state = rules.set_up(_PLAY_SEED)
        self.commands: tuple[Command, ...] = ()
        self.eaten = 0  # This counts the crops of the whole run.

    @property
    def coins(self) -> int:
        return self.state.purse[COINS]

    @property
    def farm(self) -> Survey:
        return survey(self.level, self.state)

    def apply(self, command: Command) -> bool:
        """Says whether the command was accepted."""
        plan = self._rules.plan(self.state, command)
        if isinstance(plan, Refusal) or cannot_pay(self.state, plan.preview):
            return False
        list(plan.carry_out())
        settle(self.state, plan.preview)
        self.commands += (command,)
        return True

    def after_wave(self, hp: int, spare: int | None = None) -> Work[Self | None]:
        """Plays the next wave on a copy. Gives nothing if over `spare` crops, or all, are eaten."""
        then, rules = copy(self), self._rules.with_hp(hp)
        then.state = state = msgspec.msgpack.decode(
            msgspec.msgpack.encode(self.state), type=FarmState
        )
        fewest = 1 if spare is None else max(1, state.lives - spare)
        state.phase, state.wave_tick, over = "wave", 0, False
        while not over:
            state.tick += 1
            state.wave_tick += 1
            over = rules.tick(state, [])
            if state.lives < fewest:
                return None
            if state.wave_tick % _TICKS_A_SLICE == 0:
                yield
        state.phase, state.wave = "build", state.wave + 1
        then.commands += (StartWave(),)
        then.eaten += self.state.lives - state.lives
        return then
