"""Gives a recording's commands to a game, each at its time."""

from msgspec import Struct

from td_rules.events import Event, Leak, Loss, WaveStart
from td_rules.replay.recording import RecordedGame
from td_rules.replay.timeline import Timeline
from td_rules.replay.verify import Divergence

_BETWEEN_COMMANDS = 0.4  # Seconds at 1x. A build phase has no recorded pace.


class Reel(Struct, frozen=True):
    """What a timeline is drawn from, in ticks."""

    length: int
    waves: tuple[int, ...]
    leaks: tuple[int, ...]
    faults: tuple[int, ...]  # Where today's rules disagree with the recording.


class Projector:
    def __init__(self, timeline: Timeline, divergence: Divergence | None = None) -> None:
        self.timeline, self.divergence = timeline, divergence
        faults = [refused.tick for refused in timeline.refused]
        faults += [divergence.tick] if divergence else []
        self.reel = Reel(
            timeline.ticks,
            tuple(event.tick for event in timeline.events if isinstance(event, WaveStart)),
            tuple(event.tick for event in timeline.events if isinstance(event, Leak | Loss)),
            tuple(faults),
        )
        self._waited = 0.0

    def ended(self, game: RecordedGame) -> bool:
        return self.timeline.moment(game) == self.timeline.end

    def tick(self, game: RecordedGame) -> list[Event]:
        """With the commands that come before it; nothing at the end."""
        timeline, tick, events = self.timeline, game.ticks, []
        while game.ticks == tick and not self.ended(game):
            events += timeline.step(game)
        return events

    def build(self, game: RecordedGame, seconds: float) -> list[Event]:
        """Between waves, commands are given one by one."""
        self._waited += seconds
        events: list[Event] = []
        while self._waited >= _BETWEEN_COMMANDS:
            self._waited -= _BETWEEN_COMMANDS
            if game.phase == "build" and not self.ended(game):
                events += self.timeline.step(game)
        return events
