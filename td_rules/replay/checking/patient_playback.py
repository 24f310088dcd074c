"""Plays a replay's commands, and holds back any that cannot be paid for until it can."""

from collections import deque
from collections.abc import Iterator

from td_rules.commands import StartWave
from td_rules.events import Event
from td_rules.game import Game, lacks_only_money
from td_rules.plans import Refusal
from td_rules.progress import Progress
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Order
from td_rules.replay.playback import Checker, Playback, Refused


class PatientPlayback(Playback):
    """Later commands wait behind one that is held back, since they may build on it.

    Starting a wave never waits, and nor does a command that pays.
    """

    def __init__(
        self, replay: Replay, game: Game, progress: Progress | None, checker: Checker | None = None
    ) -> None:
        super().__init__(replay, game, progress, checker)
        self._held: deque[Order] = deque()

    def give_up(self) -> Iterator[Event | Refused]:
        """The run has come to its end, so what is still held is tried for the last time."""
        while self._held:
            yield from super()._give(self._held.popleft())

    def _give(self, order: Order) -> Iterator[Event | Refused]:
        if isinstance(order.command, StartWave) or (self._held and self._pays(order)):
            yield from super()._give(order)
        else:
            self._held.append(order)
        yield from self._give_held()

    def _after_tick(self, events: list[Event]) -> Iterator[Event | Refused]:
        """Money comes only with an event, so a quiet tick needs no look at the price."""
        return self._give_held() if events else iter(())

    def _give_held(self) -> Iterator[Event | Refused]:
        while self._held and not lacks_only_money(self._game, self._held[0].command):
            yield from super()._give(self._held.popleft())

    def _pays(self, order: Order) -> bool:
        preview = self._game.preview(order.command)
        return not isinstance(preview, Refusal) and preview.price < 0
