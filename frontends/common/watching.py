"""Plays a recording through the controller, so that any front end can show it. Stores nothing."""

from collections import deque

from frontends.common.controller import Controller
from frontends.common.lobby import Setup
from frontends.common.log import Line
from td_rules.errors import BadInput
from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.grid import Cell
from td_rules.plans import Offer, Refusal
from td_rules.replay.reader import Replay
from td_rules.units import TICKS_PER_SECOND

_BETWEEN_COMMANDS = 0.4  # Seconds at 1x. A build phase has no recorded pace.


class Spectator(Controller):
    watching = True

    def __init__(self, replay: Replay, reduced_motion: bool = False) -> None:
        header = replay.header
        super().__init__(Setup(header.level, header.seed, reduced_motion=reduced_motion))
        self._replay = replay
        self.start()

    def start(self) -> None:
        super().start()
        self._orders = deque(self._replay.orders)
        self._waited = 0.0
        self._trouble: Line | None = None
        self._say()

    def first_screen(self, turn: int = 0) -> None:
        self.start()

    @property
    def ended(self) -> bool:
        """As in `playback.play`: at the last mark or command; typed, once no wave is running."""
        if self._orders or self.phase != "wave":
            return self.view.over or not self._orders
        mark = self._replay.last_mark
        return not self._replay.typed and (mark is None or self.game.ticks >= mark.tick)

    @property
    def moving(self) -> bool:
        return super().moving or not (self.ended or self.halted)

    def offers(self, cell: Cell | None = None) -> tuple[Offer, ...]:
        return ()

    def command(self, command: AnyCommand) -> list[Event] | Refusal:
        return Refusal("This is a recording.")

    def seek(self, tick: int) -> None:
        """Forward only."""
        while self.game.ticks < tick:
            if self.ended:
                raise BadInput(
                    f"{self._replay.source} ends at tick {self.game.ticks}, before tick {tick}"
                )
            if self.phase == "build":
                self._give_order()
            self.effects.age(1 / TICKS_PER_SECOND)
            self.step(1)
        self._say()

    def step(self, ticks: int) -> None:
        for _ in range(0 if self.pace.paused else ticks):
            while self._is_due():
                self._give_order()
            if self.phase != "wave" or self.ended:
                break
            super().step(1)

    def advance(self, seconds: float) -> None:
        between_waves = self.phase == "build" and not self.halted
        super().advance(seconds)
        if between_waves and not any(effect.kind == "sweep" for effect in self.effects.live):
            self._waited += seconds * self.pace.speed
            while self._waited >= _BETWEEN_COMMANDS and self._orders and self.phase == "build":
                self._waited -= _BETWEEN_COMMANDS
                self._give_order()
        if self.ended and self.phase == "wave":
            self.pace.paused = True
        self._say()

    def _is_due(self) -> bool:
        after = self._orders[0].after if self._orders and self.phase == "wave" else None
        return after is not None and self.game.wave_ticks >= after

    def _give_order(self) -> None:
        order = self._orders.popleft()
        result = super().command(order.command)
        if isinstance(result, Refusal):
            self._trouble = Line(f"Line {order.line} is now refused: {result.reason}", "bad")

    def _say(self) -> None:
        key = self.keys.label
        if self.view.over:
            self.notice = self._trouble
        elif self.ended:
            self.notice = self._trouble or Line("The recording ends here.", "warning")
        else:
            keys = (
                f"{key('pause')} pauses, and {key('faster')} and {key('slower')} change the speed"
            )
            self.notice = self._trouble or Line(f"This is a recording. {keys}.")
