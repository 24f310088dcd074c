"""Limits on a run that nobody is steering, so that no level or replay plays for ever."""

from td_rules.errors import BadInput
from td_rules.events import Event, Kill, Leak, Retreat, Spawn
from td_rules.units import MAX_TICKS

MAX_EVENTS = 4_000_000  # This is more than a replay of 64 MB holds.
MAX_STEPS = 100_000_000  # Each enemy takes one a tick.
_CROWD_CHANGES: dict[type[Event], int] = {Spawn: 1, Kill: -1, Leak: -1, Retreat: -1}


class RunLimits:
    """Counts one run's ticks, events and steps. `source` names the run in errors.

    No steps count in the first `played` ticks. A game has played those and saved them, so they
    must play again however crowded they were.
    """

    def __init__(self, source: str, played: int = 0) -> None:
        self._source, self._played = source, played
        self._ticks = self._events = self._steps = 0
        self.crowd = 0  # How many enemies are on the board.

    def count(self, events: list[Event]) -> list[Event]:
        """Takes a tick's events and gives them back, unless the tick was one too many."""
        for event in events:
            self.crowd += _CROWD_CHANGES.get(type(event), 0)
        self._ticks += 1
        self._events += len(events)
        if self._ticks > self._played:
            self._steps += self.crowd
        if self._ticks > MAX_TICKS:
            raise self._past(f"{MAX_TICKS:,} ticks")
        if self._events > MAX_EVENTS:
            raise self._past(f"{MAX_EVENTS:,} events")
        if self._steps > MAX_STEPS:
            raise self._past(f"{MAX_STEPS:,} steps (each enemy takes one a tick)")
        return events

    def _past(self, limit: str) -> BadInput:
        return BadInput(f"{self._source}: runs past the limit of {limit}")
