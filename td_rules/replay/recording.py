"""A game that writes down what it accepts and what comes of it, and can go back over that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from td_rules.commands import Command, StartWave
from td_rules.events import Event
from td_rules.game import AnyCommand, Game, Snapshot
from td_rules.levels.level import Level
from td_rules.plans import Refusal
from td_rules.replay.file.records import Assertion, Header, Mark, Order, fields_of, row_of, to_line
from td_rules.replay.results.ledger import Ledger
from td_rules.units import TICKS_PER_SECOND

# A snapshot grows with the pieces, so one before every command would take memory by their square.
# A new one is taken only once the lines written since the last have earned its size.
_SNAPSHOT_BYTES_PER_LINE = 200


class Bookmark(NamedTuple):
    """A moment of a recorded game: how to reach its state, and how much was written by then."""

    snapshot: Snapshot  # It holds the state at this moment, or at an earlier one.
    snapshot_orders: int  # How many commands came before the snapshot.
    ticks: int
    lines: int
    settled: int
    events: int
    orders: int
    marked: int


class RecordedGame(Game):
    """The first `settled` lines end in a mark or a command's events, so they replay whole."""

    def __init__(self, level: Level, seed: int = 1, assists: tuple[str, ...] = ()) -> None:
        super().__init__(level, seed)
        self._fields = fields_of(level.world)
        self.assists = assists
        self.lines = [self._header()]
        self.settled = 1
        self.edition = 0  # This goes up whenever lines that were written change.
        self.events: list[Event] = []
        self.orders: list[Order] = []
        self._turns: list[Bookmark] = []  # One precedes each step taken between waves.
        self._checkpoint: Bookmark | None = None  # The latest turn with a snapshot of its own.
        self._marked = 0
        self._ledger: Ledger | None = None
        self._entered = 0

    @property
    def ledger(self) -> Ledger:
        """The ledger is brought up to date only here, so that seeking need not wait for it."""
        self._ledger = self._ledger or Ledger(Game(self.level, self.seed))
        for event in self.events[self._entered :]:
            self._ledger.enter(event)
        self._entered = len(self.events)
        return self._ledger

    @property
    def verbs(self) -> set[str]:
        """These are the verbs of the commands given so far."""
        return {order.command.verb for order in self.orders}

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        order = Order(self._read(command), self.wave_ticks if self.phase == "wave" else None)
        before = self._turn() if self.phase == "build" else None
        result = super().apply(order.command)
        if not isinstance(result, Refusal):
            if before:
                self._turns.append(before)
            self.orders.append(order)
            self.lines.append(to_line(order))
            self._write(result)
            self.settled = len(self.lines)
        return result

    def apply_all(self, commands: Sequence[Command]) -> list[Event] | Refusal:
        """Gives all of the commands or none. They are written singly, and are one turn to undo."""
        trial = Game.restore(self.snapshot())
        for command in commands:
            if isinstance(refusal := trial.apply(command), Refusal):
                return refusal
        turns, events = len(self._turns), len(self.events)
        for command in commands:
            self.apply(command)
        del self._turns[turns + 1 :]
        return self.events[events:]

    def tick(self) -> list[Event]:
        events = super().tick()
        if events:
            self._write(events)
        if self.phase != "wave" or self.ticks % TICKS_PER_SECOND == 0:
            self.mark()
        return events

    def mark(self) -> None:
        if self._marked != self.ticks:
            self._marked = self.ticks
            self.lines.append(to_line(Mark(self.ticks)))
            self.settled = len(self.lines)

    def write_assertion(self, assertion: Assertion) -> None:
        self.mark()
        self.lines.append(to_line(assertion))
        self.settled = len(self.lines)

    def __getstate__(self) -> dict[str, Any]:
        """A copy writes to lists of its own, and works its ledger out again."""
        lists = {name: list(value) for name, value in vars(self).items() if isinstance(value, list)}
        return {**super().__getstate__(), **lists, "_ledger": None, "_entered": 0}

    def content(self) -> bytes:
        return b"".join(self.lines[: self.settled])

    def note_assist(self, name: str) -> None:
        if name not in self.assists:
            self.assists = tuple(sorted((*self.assists, name)))
            self.lines[0] = self._header()
            self.edition += 1

    def bookmark(self) -> Bookmark:
        return self._bookmark(self.snapshot(), len(self.orders))

    def go_to(self, mark: Bookmark, source: "RecordedGame | None" = None) -> None:
        """Becomes what it was then, or what `source` was. The assists used are not forgotten."""
        source = source or self
        self._reach(mark, source.orders)
        self._checkpoint = None
        self.lines[1:] = source.lines[1 : mark.lines]
        self.events, self.orders = source.events[: mark.events], source.orders[: mark.orders]
        self._turns = [turn for turn in source._turns if turn.orders < mark.orders]
        self.settled, self._marked = mark.settled, mark.marked
        self._ledger, self._entered = None, 0
        self.edition += 1

    def last_turn(self) -> tuple[Bookmark, Command] | None:
        """Returns the moment before the last turn of this build phase, and its first command."""
        if self.phase != "build" or not self._turns:
            return None
        command = self.orders[self._turns[-1].orders].command
        return None if isinstance(command, StartWave) else (self._turns[-1], command)

    def before_wave(self) -> Bookmark | None:
        """Returns the moment before the running wave, or else the last one, was started."""
        turns = reversed(self._turns)
        return next(
            (t for t in turns if isinstance(self.orders[t.orders].command, StartWave)), None
        )

    def _bookmark(self, snapshot: Snapshot, snapshot_orders: int) -> Bookmark:
        counts = len(self.lines), self.settled, len(self.events), len(self.orders)
        return Bookmark(snapshot, snapshot_orders, self.ticks, *counts, self._marked)

    def _turn(self) -> Bookmark:
        """Marks this moment, with the last snapshot if too little has happened for a new one."""
        if last := self._checkpoint:
            earned = (len(self.lines) - last.lines) * _SNAPSHOT_BYTES_PER_LINE
            if earned < len(last.snapshot.state):
                return self._bookmark(last.snapshot, last.snapshot_orders)
        self._checkpoint = self.bookmark()
        return self._checkpoint

    def _reach(self, mark: Bookmark, orders: list[Order]) -> None:
        """Loads the mark's snapshot, and plays on from it without writing anything."""
        self._load(mark.snapshot)
        for order in orders[mark.snapshot_orders : mark.orders]:
            while self.phase == "wave" and self.wave_ticks != order.after:
                super().tick()
            super().apply(order.command)
        for _ in range(mark.ticks - self.ticks):
            super().tick()

    def _header(self) -> bytes:
        level = self.level
        return to_line(Header(level, self.seed, level.world.revision, self._fields, self.assists))

    def _write(self, events: list[Event]) -> None:
        self.events += events
        for event in events:
            self.lines.append(to_line(row_of(event, self._fields)))
