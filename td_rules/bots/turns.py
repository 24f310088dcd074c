"""Makes a bot from a function that says what to do before one wave."""

from collections.abc import Callable, Iterator

from td_rules.commands import Command
from td_rules.mechanics.rng import Rng
from td_rules.world import Seat

type Turn = Callable[[Seat, Rng], Iterator[Command]]


class BetweenWaves:
    """This bot takes one turn before each wave, and passes over what the rules refuse."""

    def __init__(self, turn: Turn, seed: int) -> None:
        self._turn, self._rng = turn, Rng(seed)
        self._taken_for: tuple[Seat, int] | None = None
        self._wishes: Iterator[Command] = iter(())

    def __call__(self, seat: Seat) -> Command | None:
        view = seat.view()
        if view.phase != "build":
            return None
        if self._taken_for != (seat, view.wave):
            self._taken_for, self._wishes = (seat, view.wave), self._turn(seat, self._rng)
        return next(filter(seat.accepts, self._wishes), None)
