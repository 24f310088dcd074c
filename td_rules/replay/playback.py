"""Plays a replay's commands into a game."""

from collections.abc import Iterator

from msgspec import Struct

from td_rules.events import Event
from td_rules.game import Game
from td_rules.plans import Refusal
from td_rules.replay.reader import Replay
from td_rules.replay.records import Order
from td_rules.run_limits import RunLimits


class Refused(Struct, frozen=True):
    order: Order
    reason: str
    tick: int
    wave: int


def play(replay: Replay, game: Game) -> Iterator[Event | Refused]:
    """A recording plays to its last mark or command; a typed file until no wave is running."""
    limits = RunLimits(replay.source)
    yield from give_orders(replay, game, limits)
    if replay.typed:
        yield from run_wave(game, limits)
    elif replay.last_mark:
        yield from run_wave(game, limits, until=replay.last_mark.tick)


def give_orders(
    replay: Replay, game: Game, limits: RunLimits, until: int | None = None
) -> Iterator[Event | Refused]:
    for order in replay.orders:
        yield from run_wave(game, limits, order.after, until)
        if _waits(game, order.after):
            return  # Stopped by `until`.
        result = game.apply(order.command)
        if isinstance(result, Refusal):
            yield Refused(order, result.reason, game.ticks, game.view().wave)
        else:
            yield from result


def run_wave(
    game: Game, limits: RunLimits, after: int | None = None, until: int | None = None
) -> Iterator[Event]:
    """Ticks to the wave's end, to `after` ticks into it, or to the run's tick `until`."""
    while _waits(game, after) and (until is None or game.ticks < until):
        yield from limits.count(game.tick())


def _waits(game: Game, after: int | None) -> bool:
    return game.phase == "wave" and (after is None or game.wave_ticks < after)
