"""An attempt is a run played by one script for each wave. It can be played again from any wave."""

from collections import deque

from msgspec import Struct

from td_rules.bots.rollout import Outcome, Script
from td_rules.commands import Command
from td_rules.game import Game
from td_rules.replay.file.records import Order
from td_rules.world import Seat


class PlayedWave(Struct, frozen=True):
    """Nothing is played on its two games, but only on their copies."""

    start: Game
    script: Script
    outcome: Outcome
    end: Game


class Attempt(Struct, frozen=True):
    """It ends at a defeat, or else at the last wave that was asked for."""

    waves: tuple[PlayedWave, ...]

    @property
    def won(self) -> bool:
        return not self.waves[-1].outcome.defeat

    @property
    def lives_lost(self) -> int:
        return sum(wave.outcome.lives_lost for wave in self.waves)

    @property
    def score(self) -> tuple[int, ...]:
        """A higher score is better. A defeat is the better, the fewer enemies were left."""
        *earlier, last = (wave.outcome for wave in self.waves)
        harm = sum(outcome.harm for outcome in earlier)
        if self.won:
            return 1, -self.lives_lost, -harm - last.harm
        worth = earlier[-1].worth if earlier else 0
        return 0, len(self.waves), -last.badness[1], -harm, worth


class Follower:
    """A follower is a bot that gives an attempt's commands, in the game that it was made for."""

    def __init__(self, attempt: Attempt) -> None:
        self._orders = deque[tuple[int, Order]]()
        for wave in attempt.waves:
            self._orders += ((wave.start.view().wave, order) for order in wave.outcome.given)

    def __call__(self, seat: Seat) -> Command | None:
        """It must be asked before each wave, and at each tick of one at which a script acts."""
        view = seat.view()
        now = view.wave, view.wave_tick if view.phase == "wave" else None
        if self._orders and (self._orders[0][0], self._orders[0][1].after) == now:
            return self._orders.popleft()[1].command
        return None
