"""A replay laid out so that any moment of it can be reached at once.

It is played through once, under today's rules. A step is one command or one tick, and a moment is
the number of steps taken. Bookmarks along the way leave a seek only a few steps to play.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable

from td_rules.events import Event
from td_rules.game import AnyCommand
from td_rules.levels.level import Level
from td_rules.plans import Refusal
from td_rules.replay.playback import Refused, play
from td_rules.replay.reader import Replay
from td_rules.replay.recording import Bookmark, RecordedGame
from td_rules.replay.verify import level_for

_MOST_BOOKMARKS = 4096
_MOST_BOOKMARK_BYTES = 100_000_000  # A crowd of thousands makes each one large.


class _Tracked(RecordedGame):
    def __init__(self, level: Level, seed: int, assists: tuple[str, ...]) -> None:
        super().__init__(level, seed, assists)
        self.ticks_by, self.events_by = array("q", [0]), array("q", [0])  # For each moment.
        self.bookmarks: list[Bookmark] = [self.bookmark()]
        self.spacing = 16
        self._weight = 0

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        result = super().apply(command)
        if not isinstance(result, Refusal):
            self._stepped()
        return result

    def tick(self) -> list[Event]:
        events = super().tick()
        self._stepped()
        return events

    def _stepped(self) -> None:
        if len(self.ticks_by) % self.spacing == 0:
            self.bookmarks.append(self.bookmark())
            self._weight += len(self.bookmarks[-1].snapshot.state)
            if len(self.bookmarks) > _MOST_BOOKMARKS or self._weight > _MOST_BOOKMARK_BYTES:
                self.bookmarks, self.spacing = self.bookmarks[::2], 2 * self.spacing
                self._weight = sum(len(mark.snapshot.state) for mark in self.bookmarks)
        self.ticks_by.append(self.ticks)
        self.events_by.append(len(self.events))


class Timeline:
    def __init__(self, replay: Replay, level: Level | None = None) -> None:
        header = replay.header
        self._whole = whole = _Tracked(level_for(replay, level), header.seed, header.assists)
        self.refused = [step for step in play(replay, whole) if isinstance(step, Refused)]
        self.end = len(whole.ticks_by) - 1
        self.ticks = whole.ticks
        self.events = whole.events
        self.ledger = whole.ledger
        # The moment before each wave is started.
        starts = (n for n, event in enumerate(self.events) if event.type == "wave_start")
        self.waves = [self._moment_of(n) - 1 for n in starts]

    def new_game(self) -> RecordedGame:
        return RecordedGame(self._whole.level, self._whole.seed, self._whole.assists)

    def seek(self, game: RecordedGame, moment: int) -> None:
        whole = self._whole
        marks, past = divmod(max(0, min(self.end, moment)), whole.spacing)
        game.go_to(whole.bookmarks[marks], whole)
        for _ in range(past):
            self.step(game)

    def moment(self, game: RecordedGame) -> int:
        return game.ticks + len(game.orders)

    def is_command(self, moment: int) -> bool:
        """Whether the step after this moment is a command, and not a tick."""
        ticks_by = self._whole.ticks_by
        return moment < self.end and ticks_by[moment] == ticks_by[moment + 1]

    def step(self, game: RecordedGame) -> list[Event]:
        """Takes a game of this timeline on by one step, which must not be past the end."""
        if not self.is_command(self.moment(game)):
            return game.tick()
        result = game.apply(self._whole.orders[len(game.orders)].command)
        assert not isinstance(result, Refusal), "it was accepted in this same state"
        return result

    def at_tick(self, tick: int) -> int:
        """Just after that tick has run, before any command that follows it."""
        return min(self.end, bisect_left(self._whole.ticks_by, tick))

    def next_event(self, moment: int, way: int, wanted: Callable[[Event], bool]) -> int | None:
        """The nearest moment that way, -1 or 1, whose step had such an event."""
        events_by = self._whole.events_by
        later = range(events_by[moment], len(self.events))
        indexes = later if way > 0 else reversed(range(events_by[max(0, moment - 1)]))
        return next((self._moment_of(n) for n in indexes if wanted(self.events[n])), None)

    def next_wave(self, moment: int, way: int) -> int:
        stops = [0, *self.waves, self.end]
        if way > 0:
            return stops[min(len(stops) - 1, bisect_right(stops, moment))]
        return stops[max(0, bisect_left(stops, moment) - 1)]

    def _moment_of(self, event: int) -> int:
        return bisect_right(self._whole.events_by, event)
