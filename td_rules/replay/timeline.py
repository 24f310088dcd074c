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
from td_rules.progress import Progress
from td_rules.replay.checking.rerun import rerun
from td_rules.replay.checking.verify import level_for
from td_rules.replay.file.reader import Replay
from td_rules.replay.playback import Refused
from td_rules.replay.recording import Bookmark, RecordedGame

_MOST_BOOKMARKS = 4096
_MOST_BOOKMARK_BYTES = 100_000_000
# Thousands of pieces or enemies make a bookmark large, so each step earns only a part of the next.
_BYTES_PER_TICK, _BYTES_PER_COMMAND = 2000, 200


class _BookmarkedGame(RecordedGame):
    def __init__(self, level: Level, seed: int, assists: tuple[str, ...]) -> None:
        super().__init__(level, seed, assists)
        self.ticks_by, self.events_by = array("q", [0]), array("q", [0])  # Both are by moment.
        self.bookmarks: list[Bookmark] = [self.bookmark()]
        self._spacing = 16  # The fewest steps between bookmarks.
        self._weight = self._earned = 0

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        result = super().apply(command)
        if not isinstance(result, Refusal):
            self._stepped(_BYTES_PER_COMMAND)
        return result

    def tick(self) -> list[Event]:
        events = super().tick()
        self._stepped(_BYTES_PER_TICK)
        return events

    def _stepped(self, earned: int) -> None:
        self._earned += earned
        due = len(self.ticks_by) % self._spacing == 0
        if due and self._earned >= len(self.bookmarks[-1].snapshot.state):
            self._add_bookmark()
        self.ticks_by.append(self.ticks)
        self.events_by.append(len(self.events))

    def _add_bookmark(self) -> None:
        self.bookmarks.append(mark := self.bookmark())
        self._weight, self._earned = self._weight + len(mark.snapshot.state), 0
        if len(self.bookmarks) > _MOST_BOOKMARKS or self._weight > _MOST_BOOKMARK_BYTES:
            self.bookmarks = self.bookmarks[::2]
            self._spacing = max(self._spacing, len(self.ticks_by) // len(self.bookmarks))
            self._weight = sum(len(kept.snapshot.state) for kept in self.bookmarks)


def _moment_at(mark: Bookmark) -> int:
    return mark.ticks + mark.orders


class Timeline:
    def __init__(
        self, replay: Replay, level: Level | None = None, *, progress: Progress | None = None
    ) -> None:
        header = replay.header
        self._whole = whole = _BookmarkedGame(level_for(replay, level), header.seed, header.assists)
        steps = rerun(replay, whole, progress=progress)  # A run may now last longer than it did.
        self.refused = [step for step in steps if isinstance(step, Refused)]
        self.end = len(whole.ticks_by) - 1
        self.ticks = whole.ticks
        self.events = whole.events
        self.ledger = whole.ledger
        # Each entry is the moment before a wave is started.
        starts = (n for n, event in enumerate(self.events) if event.type == "wave_start")
        self.waves = [self._moment_of(n) - 1 for n in starts]

    def new_game(self) -> RecordedGame:
        return RecordedGame(self._whole.level, self._whole.seed, self._whole.assists)

    def seek(self, game: RecordedGame, moment: int) -> None:
        whole, moment = self._whole, max(0, min(self.end, moment))
        mark = whole.bookmarks[bisect_right(whole.bookmarks, moment, key=_moment_at) - 1]
        game.go_to(mark, whole)
        for _ in range(moment - _moment_at(mark)):
            self.step(game)

    def moment(self, game: RecordedGame) -> int:
        return game.ticks + len(game.orders)

    def is_command(self, moment: int) -> bool:
        """Tells whether the step after this moment is a command, and not a tick."""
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
        """Returns the moment just after that tick has run, before any command that follows it."""
        return min(self.end, bisect_left(self._whole.ticks_by, tick))

    def next_event(self, moment: int, way: int, wanted: Callable[[Event], bool]) -> int | None:
        """Returns the nearest moment that way, -1 or 1, whose step had such an event."""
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
