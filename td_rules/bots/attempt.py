"""An attempt is a run played by one script for each wave. It can be played again from any wave."""

from collections.abc import Iterable

from msgspec import Struct

from td_rules.bots.rollout import Outcome, Script
from td_rules.game import Game
from td_rules.replay.records import Order


class PlayedWave(Struct, frozen=True):
    start: Game  # Nothing is played on this, but only on its copies.
    script: Script
    outcome: Outcome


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

    @property
    def orders(self) -> Iterable[tuple[Order, ...]]:
        """These are the commands that were accepted, wave by wave."""
        return (wave.outcome.given for wave in self.waves)
