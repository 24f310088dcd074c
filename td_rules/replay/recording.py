"""A game that writes down what it accepts and what comes of it, and can go back over that."""

from typing import NamedTuple

from td_rules.commands import Command, StartWave
from td_rules.events import Event
from td_rules.game import AnyCommand, Game, Snapshot
from td_rules.levels.level import Level
from td_rules.plans import Refusal
from td_rules.replay.ledger import Ledger
from td_rules.replay.records import Header, Mark, Order, fields_of, row_of, to_line
from td_rules.units import TICKS_PER_SECOND


class Bookmark(NamedTuple):
    """A moment of a recorded game: its state, and how much had been written by then."""

    snapshot: Snapshot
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
        self.edition = 0  # Raised whenever lines that were written change.
        self.events: list[Event] = []
        self.orders: list[Order] = []
        self._turns: list[Bookmark] = []  # Before each command that was given between waves.
        self._marked = 0
        self._ledger: Ledger | None = None
        self._entered = 0

    @property
    def ledger(self) -> Ledger:
        """Brought up to date when it is asked for, so that seeking need not wait for it."""
        self._ledger = self._ledger or Ledger(Game(self.level, self.seed))
        for event in self.events[self._entered :]:
            self._ledger.enter(event)
        self._entered = len(self.events)
        return self._ledger

    @property
    def verbs(self) -> set[str]:
        """Of the commands given so far."""
        return {order.command.verb for order in self.orders}

    def apply(self, command: AnyCommand) -> list[Event] | Refusal:
        order = Order(self._read(command), self.wave_ticks if self.phase == "wave" else None)
        before = self.bookmark() if self.phase == "build" else None
        result = super().apply(order.command)
        if not isinstance(result, Refusal):
            self._turns += [before] if before else []
            self.orders.append(order)
            self.lines.append(to_line(order))
            self._write(result)
            self.settled = len(self.lines)
        return result

    def tick(self) -> list[Event]:
        events = super().tick()
        self._write(events)
        if self.phase != "wave" or self.ticks % TICKS_PER_SECOND == 0:
            self.mark()
        return events

    def mark(self) -> None:
        if self._marked != self.ticks:
            self._marked = self.ticks
            self.lines.append(to_line(Mark(self.ticks)))
            self.settled = len(self.lines)

    def content(self) -> bytes:
        return b"".join(self.lines[: self.settled])

    def note_assist(self, name: str) -> None:
        if name not in self.assists:
            self.assists = tuple(sorted((*self.assists, name)))
            self.lines[0] = self._header()
            self.edition += 1

    def bookmark(self) -> Bookmark:
        counts = len(self.lines), self.settled, len(self.events), len(self.orders)
        return Bookmark(self.snapshot(), *counts, self._marked)

    def go_to(self, mark: Bookmark, source: "RecordedGame | None" = None) -> None:
        """Becomes what it was then, or what `source` was. The assists used are not forgotten."""
        source = source or self
        self._load(mark.snapshot)
        self.lines[1:] = source.lines[1 : mark.lines]
        self.events, self.orders = source.events[: mark.events], source.orders[: mark.orders]
        self._turns = [turn for turn in source._turns if turn.orders < mark.orders]
        self.settled, self._marked = mark.settled, mark.marked
        self._ledger, self._entered = None, 0
        self.edition += 1

    def last_turn(self) -> tuple[Bookmark, Command] | None:
        """The last command of this build phase, and the moment before it."""
        if self.phase != "build" or not self._turns:
            return None
        command = self.orders[self._turns[-1].orders].command
        return None if isinstance(command, StartWave) else (self._turns[-1], command)

    def before_wave(self) -> Bookmark | None:
        """The moment before the running wave, or else the last one, was started."""
        turns = reversed(self._turns)
        return next(
            (t for t in turns if isinstance(self.orders[t.orders].command, StartWave)), None
        )

    def _header(self) -> bytes:
        level = self.level
        return to_line(Header(level, self.seed, level.world.revision, self._fields, self.assists))

    def _write(self, events: list[Event]) -> None:
        self.events += events
        for event in events:
            self.lines.append(to_line(row_of(event, self._fields)))
