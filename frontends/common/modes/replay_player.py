"""Gives a recording's commands to a game, each at its time."""

from td_rules.events import Event
from td_rules.levels.level import Level
from td_rules.progress import Progress
from td_rules.replay.checking.verify import Divergence, verify
from td_rules.replay.file.reader import Replay
from td_rules.replay.recording import RecordedGame
from td_rules.replay.timeline import Timeline

_BETWEEN_COMMANDS = 0.4  # Seconds at 1x. A build phase has no recorded pace.


class ReplayPlayer:
    def __init__(
        self,
        replay: Replay,
        level: Level | None,
        *,
        find_divergence: bool,
        progress: Progress | None = None,
    ) -> None:
        """A divergence takes a second pass to find, so only the debugger asks for it."""
        self.timeline = Timeline(replay, level, progress=progress)
        fault = verify(replay, level, progress=progress).fault if find_divergence else None
        self.divergence = fault if isinstance(fault, Divergence) else None
        self._waited = 0.0

    def moment_at(self, tick: int) -> int:
        """At the tick of a divergence, this is just after the event that differs."""
        moment, fault = self.timeline.at_tick(tick), self.divergence
        if not fault or fault.tick != tick:
            return moment
        # The event may be a command's, and those come after the tick itself.
        start = max(0, moment - 1)
        return self.timeline.next_event(start, 1, lambda e: e.to_json() == fault.actual) or moment

    def ended(self, game: RecordedGame) -> bool:
        return self.timeline.moment(game) == self.timeline.end

    def tick(self, game: RecordedGame) -> list[Event]:
        """Runs one tick, and the commands that come before it. At the end it does nothing."""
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
