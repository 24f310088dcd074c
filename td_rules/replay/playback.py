"""Plays a replay's commands into a game."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from td_rules.events import Event, WaveStart
from td_rules.game import Game
from td_rules.plans import Refusal
from td_rules.progress import Progress, ProgressMeter
from td_rules.replay.file.reader import Replay
from td_rules.replay.file.records import Assertion, MustRefuse, Order
from td_rules.run_limits import RunLimits
from td_rules.units import MAX_TICKS

_COMMAND_WORK = 50  # A command may search the whole board, which is worth this many quiet ticks.
_STEPS_PER_WORK = 16


type Checker = Callable[[Assertion], None]  # It is called when an assertion's moment has come.


class Refused(Struct, frozen=True):
    order: Order
    reason: str
    tick: int
    wave: int


def play(
    replay: Replay, game: Game, *, progress: Progress | None = None, checker: Checker | None = None
) -> Iterator[Event | Refused]:
    """A recording plays to its last mark or command; a typed file until no wave is running."""
    playback = Playback(replay, game, progress, checker)
    yield from playback.give_orders()
    if replay.typed:
        yield from playback.run_wave()
    elif replay.last_mark:
        yield from playback.run_wave(until=replay.last_mark.tick)


class Playback:
    """Takes a new game through a replay, within the limits of a run.

    Progress is told in ticks. A typed file does not say how long it is, so its total is the limit.
    """

    def __init__(
        self, replay: Replay, game: Game, progress: Progress | None, checker: Checker | None = None
    ) -> None:
        self._replay, self._game, self._checker = replay, game, checker
        self._limits = RunLimits(replay.source, replay.played)
        self._meter = ProgressMeter(progress, replay.ticks or MAX_TICKS)
        self._started = 0  # How many waves have started.

    def give_orders(self, until: int | None = None) -> Iterator[Event | Refused]:
        """Gives each command at its time, but stops short at the run's tick `until`."""
        game = self._game
        for order in self._lines():
            after = order.after if isinstance(order, Order | MustRefuse) else None
            yield from self.run_wave(after, until)
            if self._waits(after):
                return
            if not isinstance(order, Order):
                self._meter.advance(game.ticks, _COMMAND_WORK)
                if self._checker:
                    self._checker(order)
                continue
            yield from self._give(order)

    def run_wave(
        self, after: int | None = None, until: int | None = None
    ) -> Iterator[Event | Refused]:
        """Ticks to the wave's end, to `after` ticks into it, or to the run's tick `until`."""
        game, limits, meter = self._game, self._limits, self._meter
        while self._waits(after) and (until is None or game.ticks < until):
            events = limits.count(game.tick())
            meter.advance(game.ticks, 1 + len(events) + limits.crowd // _STEPS_PER_WORK)
            yield from events
            yield from self._after_tick(events)

    def give_up(self) -> Iterator[Event | Refused]:
        """Ends the playback. Only a patient one has anything left to do."""
        return iter(())

    def _give(self, order: Order) -> Iterator[Event | Refused]:
        game = self._game
        result = game.apply(order.command)
        self._meter.advance(game.ticks, _COMMAND_WORK)
        if isinstance(result, Refusal):
            wave = self._started + 1 if game.phase == "build" else self._started
            yield Refused(order, result.reason, game.ticks, wave)
        else:
            self._started += sum(isinstance(event, WaveStart) for event in result)
            yield from result

    def _after_tick(self, events: list[Event]) -> Iterable[Event | Refused]:
        return ()

    def _lines(self) -> Iterator[Order | Assertion]:
        orders, assertions = self._replay.orders, self._replay.assertions
        for number, order in enumerate(orders):
            yield from assertions.get(number, ())
            yield order
        yield from assertions.get(len(orders), ())

    def _waits(self, after: int | None) -> bool:
        return self._game.phase == "wave" and (after is None or self._game.wave_ticks < after)
