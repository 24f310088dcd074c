"""The last wave is played again from just before its first loss. The run itself waits."""

from collections import deque
from itertools import takewhile

from frontends.common.input.offers import Offers
from frontends.common.modes.mode import Outcome, Switch
from frontends.common.modes.options import Setup
from frontends.common.modes.running import RunningMode
from td_rules.events import Event
from td_rules.replay.results.causes import Explained, WaveReport, game_at
from td_rules.replay.results.ledger import Ledger
from td_rules.units import TICKS_PER_SECOND

_LEAD_TICKS = 3 * TICKS_PER_SECOND
_LINGER_SECONDS = 2.0  # The last moment stays so long, which lets a tide come in.


class ReviewMode(RunningMode):
    no_commands = "The last wave is being shown again."

    def __init__(self, run: RunningMode, report: WaveReport, setup: Setup) -> None:
        """Subscribers hear nothing of it, since they have had these events."""
        self.run = run
        self._losses = sorted(report.losses, key=lambda loss: loss.cause.tick)
        game = game_at(report.start, run.game)
        start, *later = run.game.orders[report.start.orders :]
        self._orders = deque(takewhile(lambda order: order.after is not None, later))
        # The last tick of a run would bring the end screen, so it stops just short of that.
        self._last_tick = run.game.ticks - 1 if run.view.over else None
        self._lingered = 0.0
        super().__init__(game, setup, (), None)
        game.apply(start.command)
        while game.ticks < self._losses[0].cause.tick - _LEAD_TICKS:
            self._tick()
        self._jumped()
        self.offers = Offers(game, closed=True)
        self.cursor.go(next(iter(self._losses[0].cells), run.cursor.cell))

    @property
    def loss(self) -> Explained:
        """This is the loss that is about to come, or else the one that came last."""
        due = [each for each in self._losses if each.cause.tick - _LEAD_TICKS <= self.game.ticks]
        return next((each for each in due if each.cause.tick > self.game.ticks), due[-1])

    @property
    def ended(self) -> bool:
        return self.phase != "wave" or self.game.ticks == self._last_tick

    def toolbar_actions(self) -> list[str]:
        return ["end_review", "speed", "pause", "help", "quit"]

    def take_events(self) -> list[Event]:
        return self.run.take_events()

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if self.ended and not self.halted:
            self._lingered += seconds
            self.due = Switch.BACK if self._lingered >= _LINGER_SECONDS else None

    def _handle(self, action: str) -> Outcome:
        if action in ("review", "end_review", "cancel", "confirm"):
            return Switch.BACK
        return self._steer(action) or self._set_pace(action)

    def _end_actions(self) -> list[str]:
        return ["end_review"]

    def _under_way(self) -> bool:
        return True

    def _tick(self) -> list[Event]:
        game, events = self.game, list[Event]()
        if self.ended:
            return events
        while self._orders and self._orders[0].after == game.wave_ticks:
            result = game.apply(self._orders.popleft().command)
            assert isinstance(result, list), "it was accepted in this same state"
            events += result
        return events + game.tick()

    def _ledger(self) -> Ledger:
        return self.run.game.ledger
